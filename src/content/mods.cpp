#include "content/mods.hpp"

#include "content/reading_form.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// Editors leave hidden lock and backup files beside the real ones.
bool is_hidden(const Path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('~') || name == "__MACOSX";
}

std::vector<Path> toml_files_below(const Path& folder, Problems& problems) {
    std::vector<Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (is_hidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (lower_case(entry->path().extension().string()) == ".toml" &&
                   entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        problems.add(
            fmt::format("{}: cannot read this mod folder: {}", folder.string(), error.message()));
    }
    std::ranges::sort(files);
    return files;
}

std::optional<Path> manifest_in(const Path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (lower_case(entry->path().filename().string()) == "mod.toml") {
            return entry->path();
        }
    }
    return std::nullopt;
}

std::optional<Mod> read_mod(const Path& folder, Problems& problems) {
    const std::optional<Path> manifest = manifest_in(folder);
    if (!manifest) {
        std::error_code ignored;
        problems.add(
            fmt::format("{}: {}; a mod is a folder with a mod.toml in it", folder.string(),
                        fs::is_directory(folder, ignored) ? "no mod.toml here" : "not a folder"));
        return std::nullopt;
    }
    std::optional<Node> table = parse_toml(*manifest, problems);
    if (!table) {
        return std::nullopt;
    }
    table->key = "mod.toml";

    Mod mod{.place = table->place, .files = toml_files_below(folder, problems)};
    std::erase(mod.files, *manifest);
    const IdsByKind no_ids;
    ReadingForm form(*table, no_ids, problems);
    form.text({"id", "What other mods and saves call it.", required}, mod.stamp.id);
    form.text({"name", "What the player sees."}, mod.name);
    form.text({"version", "Recorded in saves."}, mod.stamp.version);
    form.texts({"depends", "Ids of mods that load first."}, mod.depends);
    form.finish();
    if (const Node* depends = table->find("depends")) {
        mod.place = depends->place;
    }
    return mod;
}

bool has_mod(const std::vector<Mod>& mods, const std::string& id) {
    return std::ranges::any_of(mods, [&](const Mod& mod) { return mod.stamp.id == id; });
}

std::vector<Mod> in_load_order(std::vector<Mod> waiting, Problems& problems) {
    for (const Mod& mod : waiting) {
        for (const std::string& id : mod.depends) {
            if (!has_mod(waiting, id)) {
                problems.add(mod.place, fmt::format("'{}' depends on '{}', which isn't loaded; put "
                                                    "it in the mods folder, or name it with --mod",
                                                    mod.stamp.id, id));
            }
        }
    }
    std::vector<Mod> ordered;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const Mod& mod) {
            return std::ranges::none_of(mod.depends,
                                        [&](const auto& id) { return has_mod(waiting, id); });
        });
        if (next == waiting.end()) {
            next = waiting.begin();
            problems.add(next->place, fmt::format("the dependencies of '{}' lead in a circle; "
                                                  "take one of them out",
                                                  next->stamp.id));
        }
        ordered.push_back(std::move(*next));
        waiting.erase(next);
    }
    return ordered;
}

} // namespace

std::vector<Path> mod_folders(const Paths& paths, const std::vector<Path>& extra) {
    std::vector<Path> found;
    std::error_code error;
    for (fs::directory_iterator entry(paths.user_mods, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!is_hidden(entry->path()) && manifest_in(entry->path())) {
            found.push_back(entry->path());
        }
    }
    std::ranges::sort(found);
    found.insert(found.end(), extra.begin(), extra.end());

    std::vector<Path> folders{paths.shipped_mods / "base"};
    for (const Path& folder : found) {
        const auto same = [&](const Path& other) { return fs::equivalent(folder, other, error); };
        if (std::ranges::none_of(folders, same)) {
            folders.push_back(folder);
        }
    }
    return folders;
}

std::vector<Mod> read_mods(const std::vector<Path>& folders, Problems& problems) {
    std::vector<Mod> mods;
    for (const Path& folder : folders) {
        std::optional<Mod> mod = read_mod(folder, problems);
        if (mod && has_mod(mods, mod->stamp.id)) {
            problems.add(mod->place, fmt::format("another mod has the id '{}'; give this one its "
                                                 "own",
                                                 mod->stamp.id));
        } else if (mod) {
            mods.push_back(std::move(*mod));
        }
    }
    return in_load_order(std::move(mods), problems);
}

} // namespace ochre
