#include "core/paths.hpp"

#include "core/error.hpp"

#include <cstdlib>

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// The folder with `assets/` and `mods/base/`.
Path find_data() {
    std::error_code ignored;
    const Path program = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const Path& place :
         {program / "../share/ochre", program / "../..", Path(OCHRE_SOURCE_DIR)}) {
        if (fs::exists(place / "mods/base/mod.toml", ignored)) {
            return fs::canonical(place);
        }
    }
    throw Error("cannot find mods/base beside the program; run it from its checkout");
}

Path xdg_folder(const char* variable, const char* below_home) {
    if (const char* set = std::getenv(variable); set != nullptr && Path(set).is_absolute()) {
        return Path(set) / "ochre";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr) {
        throw Error("HOME is not set; name a folder for saves and settings with --user-dir");
    }
    return Path(home) / below_home / "ochre";
}

} // namespace

Paths find_paths(const std::optional<Path>& user_dir) {
    const Path data = find_data();
    const bool one_folder = user_dir || fs::exists(data / "CMakeLists.txt");
    const auto folder = [&](const char* variable, const char* below_home) {
        const Path path = one_folder ? user_dir.value_or(data) : xdg_folder(variable, below_home);
        make_folder(path);
        return fs::absolute(path);
    };
    const Path user = folder("XDG_DATA_HOME", ".local/share");
    return {.assets = data / "assets",
            .shipped_mods = data / "mods",
            .user_mods = user / "mods",
            .saves = user / "saves",
            .settings = folder("XDG_CONFIG_HOME", ".config") / "settings.ini",
            .log = folder("XDG_STATE_HOME", ".local/state") / "ochre.log"};
}

} // namespace ochre
