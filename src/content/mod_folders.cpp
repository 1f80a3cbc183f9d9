#include "content/mod_folders.hpp"

#include "content/formats/assets.hpp"
#include "content/mod_zip.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = "order.txt";

bool is_zip(const Path& path) {
    std::error_code ignored;
    return lower_case(path.extension().string()) == ".zip" && fs::is_regular_file(path, ignored);
}

std::vector<Path> children_of(const Path& folder) {
    std::vector<Path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!is_hidden(entry->path())) {
            found.push_back(entry->path());
        }
    }
    std::ranges::sort(found);
    return found;
}

/// Unzipping by hand often leaves a mod one folder down.
Path mod_within(const Path& folder) {
    const std::vector<Path> inside =
        manifest_in(folder) ? std::vector<Path>() : children_of(folder);
    return inside.size() == 1 && manifest_in(inside.front()) ? inside.front() : folder;
}

/// The ids of what it depends on, however indirectly.
std::set<std::string> needed_by(const Mod& mod, const std::vector<ListedMod>& installed) {
    std::set<std::string> ids;
    for (std::vector<Dependency> open = mod.dependencies(); !open.empty();) {
        const std::string id = open.back().id;
        open.pop_back();
        for (const ListedMod& other :
             ids.insert(id).second ? std::span(installed) : std::span<const ListedMod>()) {
            if (other.mod.stamp.id == id) {
                std::ranges::copy(other.mod.dependencies(), std::back_inserter(open));
            }
        }
    }
    return ids;
}

/// Gives it a hidden name, if it is there.
void put_away(const Path& mod) {
    const auto kept = [&](int number) {
        return mod.parent_path() / fmt::format(".{}-replaced-{}", mod.filename().string(), number);
    };
    std::error_code ignored;
    int number = 1;
    while (fs::exists(kept(number), ignored)) {
        ++number;
    }
    fs::rename(mod, kept(number), ignored);
}

} // namespace

bool is_plain_id(std::string_view id) {
    return !id.empty() && id.size() <= 64 && id.front() != '-' &&
           id.find_first_not_of(
               "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") ==
               std::string_view::npos;
}

Path ModFolders::folder_of(const Path& mod) const {
    if (!is_zip(mod)) {
        return mod_within(mod);
    }
    Path folder = paths_.user_mods / ".unpacked" /
                  fmt::format("{}-{:016x}", mod.stem().string(),
                              hash_text(read_bytes(mod, largest_unpacked_mod)));
    if (!manifest_in(folder)) {
        unpack_mod(mod, folder);
    }
    return folder;
}

ListedMod ModFolders::examine(const Path& path, std::string key, bool shipped) const {
    ListedMod listed{.mod = {.folder = path},
                     .key = std::move(key),
                     .on = !shipped,
                     .shipped = shipped,
                     .zipped = is_zip(path)};
    try {
        Problems problems;
        listed.mod = read_mod(folder_of(path), problems).value_or(listed.mod);
        problems.throw_if_any();
    } catch (const Error& error) {
        listed.problem = error.what();
    }
    return listed;
}

std::vector<ListedMod> ModFolders::list() const {
    std::vector<ListedMod> found;
    for (const Path& path : children_of(paths_.shipped_mods / "examples")) {
        found.push_back(examine(path, "examples/" + path.filename().string(), true));
    }
    std::error_code ignored;
    for (const Path& path : children_of(paths_.user_mods)) {
        const bool shipped = fs::equivalent(path, paths_.shipped_mods / "base", ignored) ||
                             fs::equivalent(path, paths_.shipped_mods / "examples", ignored);
        if (!shipped && (is_zip(path) || manifest_in(mod_within(path)))) {
            found.push_back(examine(path, path.filename().string(), false));
        }
    }
    std::vector<ListedMod> mods{examine(paths_.shipped_mods / "base", "base", true)};
    mods.front().on = true;
    const Path order = paths_.user_mods / list_name;
    for (const std::string& line :
         split(fs::is_regular_file(order, ignored) ? read_text(order) : "", '\n')) {
        const bool off = line.starts_with('-');
        const auto mod = std::ranges::find(
            found, trimmed(std::string_view(line).substr(off || line.starts_with('+') ? 1 : 0)),
            &ListedMod::key);
        if (mod != found.end()) {
            mod->on = !off;
            mods.push_back(std::move(*mod));
            found.erase(mod);
        }
    }
    mods.insert(mods.end(), found.begin(), found.end());
    return mods;
}

void ModFolders::arrange(const std::vector<ListedMod>& mods) const {
    std::string text = "# The order in which mods load after base. A + marks one that is on, a - "
                       "one that is off.\n";
    for (const ListedMod& mod : std::span(mods).subspan(1)) {
        text += fmt::format("{} {}\n", mod.on ? '+' : '-', mod.key);
    }
    make_folder(paths_.user_mods);
    write_atomically(paths_.user_mods / list_name, text);
}

std::vector<Path> ModFolders::folders(const std::vector<Path>& extra) const {
    std::vector<Path> all;
    const auto add = [&](const Path& mod) {
        const Path folder = folder_of(mod);
        std::error_code ignored;
        if (std::ranges::none_of(
                all, [&](const Path& other) { return fs::equivalent(folder, other, ignored); })) {
            all.push_back(folder);
        }
    };
    for (const ListedMod& listed : list()) {
        if (listed.on) {
            add(listed.mod.folder);
        }
    }
    std::ranges::for_each(extra, add);
    return all;
}

Path ModFolders::make(const std::string& id) const {
    if (!is_plain_id(id)) {
        throw Error(fmt::format(
            "'{}' won't do as a mod's id; use up to 64 of a to z, digits, _ and -", id));
    }
    Path folder = paths_.user_mods / id;
    std::error_code ignored;
    if (fs::exists(folder, ignored) || std::ranges::any_of(list(), [&](const ListedMod& other) {
            return other.mod.stamp.id == id;
        })) {
        throw Error(fmt::format("there is a mod '{}' already; choose another id", id));
    }
    make_folder(folder);
    write_atomically(
        folder / "mod.toml",
        fmt::format("id = \"{0}\"\nname = \"{0}\"\nversion = \"1.0\"\ndepends = [\"base\"]\n", id));
    return folder;
}

Path ModFolders::install(const Path& zip,
                         const std::function<void(const std::vector<Path>&)>& check) const {
    if (!is_zip(zip)) {
        throw Error(fmt::format("{}: there is no such zip file", zip.string()));
    }
    const ListedMod packed = examine(zip, "", false);
    if (!packed.problem.empty()) {
        throw Error(packed.problem);
    }
    const std::string& id = packed.mod.stamp.id;
    Path folder =
        paths_.user_mods / (is_plain_id(id) ? id : fmt::format("mod-{:016x}", hash_text(id)));
    std::vector<Path> replaced;
    std::vector<Path> loaded;
    const std::vector<ListedMod> installed = list();
    const std::set<std::string> needed = needed_by(packed.mod, installed);
    for (const ListedMod& other : installed) {
        // Another mod's fault is no reason to refuse this one.
        if (other.mod.stamp.id != id && other.problem.empty() &&
            (loaded.empty() || needed.contains(other.mod.stamp.id))) {
            loaded.push_back(other.mod.folder);
        }
        if (other.mod.stamp.id == id && other.shipped) {
            throw Error(fmt::format("{}: the game ships with a mod '{}'; give this one its own id",
                                    zip.string(), id));
        }
        if (other.mod.stamp.id == id) {
            replaced.push_back(paths_.user_mods / other.key);
            folder = other.zipped ? folder : replaced.back();
        }
    }
    loaded.push_back(packed.mod.folder);
    check(loaded);
    replaced.push_back(folder);
    std::ranges::for_each(replaced, put_away);
    std::error_code error;
    if (fs::rename(packed.mod.folder, folder, error); error) {
        throw Error(fmt::format("{}: cannot install: {}", folder.string(), error.message()));
    }
    return folder;
}

std::string zip_name_for(const Mod& mod) {
    std::string name = mod.stamp.id + (mod.stamp.version.empty() ? "" : "-" + mod.stamp.version);
    std::ranges::replace_if(
        name, [](char letter) { return letter == '/' || letter == '\\' || letter == ':'; }, '_');
    return std::string(clipped(name, 100)) + ".zip";
}

} // namespace ochre
