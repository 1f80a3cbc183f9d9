#include "content/load.hpp"

#include "content/formats/assets.hpp"
#include "content/formats/tiled.hpp"
#include "content/merge.hpp"
#include "content/species_fit.hpp"
#include "core/error.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

template <class Entry>
void make_idle(Entry& entry, const Content& content) {
    if constexpr (requires { entry.name; }) {
        entry.name = content.text("mods.set_aside", {{"id", entry.id}});
    }
    if constexpr (std::is_same_v<Entry, Item>) {
        entry.mass_kg = 0.001;
    }
    if constexpr (std::is_same_v<Entry, Happening>) {
        entry.chance = 0;
    }
}

template <class Entry>
void fill(Catalog<Entry>& catalog, const Merged& merged, const Known& known, Problems& problems) {
    const Tables& tables = merged.tables.at(std::string(Entry::kind));
    for (const std::string& id : known.ids.find(Entry::kind)->second) {
        Entry& entry = catalog.entries.emplace_back();
        entry.id = id;
        if (const auto table = tables.find(id); table != tables.end()) {
            ReadingForm form(table->second, known, problems);
            describe(form, entry);
            form.finish();
        }
    }
}

template <class Entry>
void idle_absent(Catalog<Entry>& catalog, const Content& content) {
    for (Entry& entry : catalog.entries) {
        if (content.is_absent(catalog.id_of(entry))) {
            make_idle(entry, content);
        }
    }
}

void check_site(const SiteMap& map, const Known& known, Problems& problems) {
    const auto check = [&](const SiteClass& is) {
        if (known.ids.contains(is.kind) && !known.index_of(is.kind, is.id)) {
            problems.add(is.place, known.complaint(is.kind, is.id));
        }
    };
    std::ranges::for_each(map.classes, check);
    for (const auto& [place, complaint] : map.warnings) {
        problems.warn(place, complaint);
    }
    for (const SiteObject& object : map.objects) {
        check(object.is);
    }
}

bool comes_after(const Content& content, const Craft& later, CraftId earlier) {
    std::set<CraftId> seen;
    for (std::vector<CraftId> open = later.after; !open.empty();) {
        const CraftId each = open.back();
        open.pop_back();
        if (seen.insert(each).second) {
            open.insert(open.end(), content[each].after.begin(), content[each].after.end());
        }
    }
    return seen.contains(earlier);
}

void check_crafts(const Content& content, const Tables& tables, Problems& problems) {
    std::map<ActionId, std::string> owners;
    for (const Craft& craft : content.all<Craft>()) {
        if (comes_after(content, craft, content.id_of(craft))) {
            problems.add(tables.at(craft.id).find("after")->place,
                         fmt::format("craft '{}' comes after itself, so nobody could find it; "
                                     "take one craft of the circle out of 'after'",
                                     craft.id));
        }
        for (const ActionId action : craft.actions) {
            if (const std::string& owner = owners.emplace(action, craft.id).first->second;
                owner != craft.id) {
                problems.add(tables.at(craft.id).find("actions")->place,
                             fmt::format("action '{}' is in crafts '{}' and '{}'; list it in one",
                                         content[action].id, owner, craft.id));
            }
        }
    }
}

void read_rules(const Mod& mod, Content& content, Problems& problems) {
    for (const std::string& name : mod.rules) {
        const std::optional<Path> path = find_asset({mod.folder}, name);
        if (!path) {
            problems.add(
                mod.place,
                fmt::format("this mod has no rules file '{}'; name it from the mod's folder",
                            name));
            continue;
        }
        try {
            content.rules.push_back({mod.stamp.id, {path->string(), read_text(*path)}});
        } catch (const Error& error) {
            problems.add(error.what());
        }
    }
}

/// Its other Lua files, which its rules may require.
void read_modules(const Mod& mod, Content& content, Problems& problems) {
    for (const Path& file :
         mod.rules.empty() ? std::vector<Path>() : files_below(mod.folder, problems)) {
        std::string name = file.lexically_relative(mod.folder).replace_extension().string();
        std::ranges::replace(name, '/', '.');
        try {
            if (file.extension() == ".lua") {
                content.rules.push_back({mod.stamp.id, {file.string(), read_text(file)}, name});
            }
        } catch (const Error& error) {
            problems.warn(mod.place, error.what());
        }
    }
}

std::vector<Id<Drive>> ranked_drives(const Content& content) {
    std::vector<Id<Drive>> drives;
    for (const Drive& drive : content.all<Drive>()) {
        if (drive.priority > 0) {
            drives.push_back(content.id_of(drive));
        }
    }
    std::ranges::stable_sort(drives, std::greater(),
                             [&](Id<Drive> id) { return content[id].priority; });
    return drives;
}

} // namespace

Content content_of(const Merged& merged, Problems& problems, const std::set<EntryName>& stand_ins) {
    Content content{.renamed = merged.known.renamed};
    for (const Mod& mod : merged.mods) {
        content.mods.push_back(mod.stamp);
        content.folders.push_back(mod.folder);
        read_rules(mod, content, problems);
        read_modules(mod, content, problems);
    }
    Known known = merged.known;
    for (const EntryName& name : stand_ins) {
        if (!known.index_of(name.kind, name.id)) {
            std::vector<std::string>& ids = known.ids[name.kind];
            ids.insert(std::ranges::upper_bound(ids, name.id), name.id);
            content.absent.insert(name);
        }
    }
    std::apply(
        [&](auto&... each) {
            (fill(each, merged, known, problems), ...);
            (idle_absent(each, content), ...);
        },
        content.catalogs);
    for (const Site& site : content.all<Site>()) {
        if (site.map) {
            check_site(*site.map, known, problems);
        }
    }
    if (problems.lines().empty()) {
        check_crafts(content, merged.tables.at(std::string(Craft::kind)), problems);
        fit_species(content, merged, problems);
        content.recipes = index_recipes(content);
        content.drives = ranked_drives(content);
    }
    content.warnings = problems.warnings();
    return content;
}

Content load_content(const std::vector<Path>& folders, const std::set<EntryName>& stand_ins) {
    Problems problems;
    Sources sources;
    Content content = content_of(merge_mods(folders, sources, problems), problems, stand_ins);
    problems.throw_if_any();
    return content;
}

} // namespace ochre
