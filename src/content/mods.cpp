#include "content/mods.hpp"

#include "content/reading_form.hpp"
#include "core/text.hpp"

#include "content/formats/assets.hpp"
#include "core/error.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// Windows and file managers name a copy after its original.
bool is_backup(const Path& path) {
    const std::string stem = lower_case(path.stem().string());
    const std::string name = lower_case(path.filename().string());
    return std::ranges::any_of(
        words(" - copy", " (copy)", ".bak", ".orig", ".old", "~"),
        [&](std::string_view mark) { return stem.ends_with(mark) || name.ends_with(mark); });
}

bool is_for_an_editor(const Path& path) {
    return std::ranges::count(words("taplo", "tombi", "stylua", "selene", "pyproject", "ruff",
                                    "typos", "_typos", "mise"),
                              lower_case(path.stem().string())) > 0;
}

bool has_mod(const std::vector<Mod>& mods, const std::string& id) {
    return std::ranges::any_of(mods, [&](const Mod& mod) { return mod.stamp.id == id; });
}

std::vector<Mod> in_load_order(std::vector<Mod> waiting, Problems& problems) {
    for (const Mod& mod : waiting) {
        for (const Dependency& needed : mod.dependencies()) {
            const auto other = std::ranges::find(waiting, needed.id,
                                                 [](const Mod& each) { return each.stamp.id; });
            if (other == waiting.end() && !needed.optional) {
                problems.add(mod.place,
                             fmt::format("'{}' depends on '{}', which isn't loaded; install it and "
                                         "turn it on, or name it with --mod",
                                         mod.stamp.id, needed.id));
            } else if (other != waiting.end() && !needed.accepts(other->stamp.version)) {
                problems.add(mod.place, fmt::format("'{}' needs '{}' {} {}, and the one that is "
                                                    "loaded is '{}'; install a version that fits",
                                                    mod.stamp.id, needed.id, needed.relation,
                                                    needed.version, other->stamp.version));
            }
        }
    }
    std::vector<Mod> ordered;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const Mod& mod) {
            return std::ranges::none_of(mod.dependencies(), [&](const Dependency& needed) {
                return has_mod(waiting, needed.id);
            });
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

void describe(Form& form, Mod& mod) {
    form.text({"id", "What other mods and saves call it.", required}, mod.stamp.id);
    form.text({"name", "What the player sees."}, mod.name);
    form.text({"about", "A line or two for the list of mods."}, mod.about);
    form.text({"version", "Recorded in saves."}, mod.stamp.version);
    form.texts(
        {"depends",
         R"(Mods that load first: "herds", "herds >= 1.2", or "? herds" if it may be missing.)"},
        mod.depends);
    form.texts({"rules", "Lua files that run inside the simulation, in this order."}, mod.rules);
}

bool is_hidden(const Path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') ||
           name.ends_with('~') || name == "__MACOSX" || is_backup(path);
}

std::vector<Path> files_below(const Path& folder, Problems& problems) {
    std::vector<Path> files;
    std::error_code error;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (++seen > most_mod_files) {
            problems.add(
                fmt::format("{}: it has more than {} files; keep only the mod in its folder",
                            folder.string(), most_mod_files));
            return {};
        }
        if (is_hidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink(ignored) && !lies_in(entry->path(), folder)) {
            problems.add(fmt::format("{}: this link leads out of the mod; copy the file in",
                                     entry->path().string()));
        } else if (entry->is_regular_file(ignored)) {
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

std::optional<Mod> read_mod(const Path& folder, Problems& problems) {
    const std::optional<Path> manifest = manifest_in(folder);
    std::error_code ignored;
    if (!manifest || !fs::is_regular_file(*manifest, ignored) || !lies_in(*manifest, folder)) {
        problems.add(
            fmt::format("{}: {}; a mod is a folder with a mod.toml in it", folder.string(),
                        fs::is_directory(folder, ignored) ? "no mod.toml here" : "not a folder"));
        return std::nullopt;
    }
    std::string text;
    try {
        text = read_text(*manifest);
    } catch (const Error& error) {
        problems.add(error.what());
        return std::nullopt;
    }
    Node table = parse_toml(std::move(text), *manifest, problems);
    table.key = "mod.toml";
    const Node* depends = table.find("depends");
    Mod mod{.folder = folder,
            .place = depends != nullptr ? depends->place : table.place,
            .files = files_below(folder, problems)};
    std::erase_if(mod.files, [&](const Path& file) {
        return file == *manifest || lower_case(file.extension().string()) != ".toml" ||
               is_for_an_editor(file);
    });
    const Known nothing;
    ReadingForm form(table, nothing, problems);
    describe(form, mod);
    form.finish();
    return mod;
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
