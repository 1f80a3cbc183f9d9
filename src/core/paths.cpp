#include "core/paths.hpp"

#include "core/error.hpp"
#include "system/process.hpp"

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// The folder with `assets/` and `mods/base/`.
Path find_data() {
    std::error_code ignored;
    const Path program = os::program_path().parent_path();
    for (const Path& place :
         {program / "../share/ochre", program / "../..", Path(OCHRE_SOURCE_DIR)}) {
        if (fs::exists(place / "mods/base/mod.toml", ignored)) {
            return fs::canonical(place);
        }
    }
    throw Error("cannot find mods/base beside the program; run it from its checkout");
}

Path installed_folder(os::UserFolder which) {
    const std::optional<Path> folder = os::user_folder(which);
    if (!folder) {
        throw Error("HOME is not set; name a folder for saves and settings with --user-dir");
    }
    return *folder / "ochre";
}

} // namespace

Paths find_paths(const std::optional<Path>& user_dir) {
    const Path data = find_data();
    const bool one_folder = user_dir || fs::exists(data / "CMakeLists.txt");
    const auto folder = [&](os::UserFolder which) {
        const Path path = one_folder ? user_dir.value_or(data) : installed_folder(which);
        make_folder(path);
        return fs::absolute(path);
    };
    const Path user = folder(os::UserFolder::data);
    return {.assets = data / "assets",
            .shipped_mods = data / "mods",
            .user_mods = user / "mods",
            .saves = user / "saves",
            .settings = folder(os::UserFolder::settings) / "settings.ini",
            .log = folder(os::UserFolder::logs) / "ochre.log"};
}

} // namespace ochre
