/// All that the loaded mods define. It never changes once loaded, and outlives the worlds that
/// use it.
#pragma once

#include "content/catalog.hpp"
#include "content/kinds/action.hpp"
#include "content/kinds/figure.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/model.hpp"
#include "content/kinds/scenario.hpp"
#include "content/kinds/text.hpp"
#include "core/time.hpp"

#include "content/kinds/balance.hpp"
#include "content/kinds/body.hpp"
#include "content/kinds/craft.hpp"
#include "content/kinds/dilemma.hpp"
#include "content/kinds/drive.hpp"
#include "content/kinds/folk.hpp"
#include "content/kinds/goal.hpp"
#include "content/kinds/happening.hpp"
#include "content/kinds/help.hpp"
#include "content/kinds/landmark.hpp"
#include "content/kinds/mechanics.hpp"
#include "content/kinds/peoples.hpp"
#include "content/kinds/plenty.hpp"
#include "content/kinds/scripted.hpp"
#include "content/kinds/site.hpp"
#include "content/kinds/sound.hpp"
#include "content/kinds/speech.hpp"
#include "content/recipes.hpp"
#include <memory>
#include <set>
#include <tuple>

namespace ochre {

struct ModStamp {
    std::string id;
    std::string version;

    void serialize(auto& archive) { archive(id, version); }
};

class Rulebook;

/// An entry of any kind.
struct EntryName {
    std::string kind;
    std::string id;

    friend auto operator<=>(const EntryName&, const EntryName&) = default;
    std::string text() const { return kind + "." + id; }
};

/// One file of a mod's Lua rules.
struct RulesFile {
    std::string mod;
    LuaSource source;
    /// The name by which it is required; empty for one that `mod.toml` lists.
    std::string module;
};

struct Content {
    /// In load order.
    std::vector<ModStamp> mods;
    /// A kind joins the game by joining this list.
    std::tuple<
        Catalog<Action>, Catalog<Ailment>, Catalog<Balance>, Catalog<Biome>, Catalog<Byname>,
        Catalog<Craft>, Catalog<Cutscene>, Catalog<Deposit>, Catalog<Difficulty>, Catalog<Dilemma>,
        Catalog<Drive>, Catalog<Goal>, Catalog<Happening>, Catalog<HelpPage>, Catalog<Item>,
        Catalog<Landmark>, Catalog<SpokenLine>, Catalog<Memory>, Catalog<Model>, Catalog<Panel>,
        Catalog<People>, Catalog<Plant>, Catalog<Plenty>, Catalog<RealFigure>, Catalog<Reply>,
        Catalog<Scenario>, Catalog<Scene>, Catalog<Site>, Catalog<Skill>, Catalog<Sound>,
        Catalog<Species>, Catalog<Structure>, Catalog<Tag>, Catalog<TextGroup>, Catalog<TalkTopic>,
        Catalog<Trait>, Catalog<Want>, Catalog<Calling>, Catalog<ModSetting>, Catalog<Reserve>>
        catalogs;
    /// Worked out from the catalogs.
    Recipes recipes;
    /// Those that are on, highest priority first.
    std::vector<Id<Drive>> drives;
    /// What it was loaded from.
    std::vector<Path> folders;
    /// The ids that entries have now, by those that they had.
    std::map<EntryName, std::string> renamed;
    /// Idle entries that stand in for what a save needs and no mod defines.
    std::set<EntryName> absent;
    std::vector<RulesFile> rules;
    /// What `mod check` warns of, each with its file and line.
    std::vector<std::string> warnings;
    /// What runs the rules. The script layer sets it; it is none if there are no rules.
    std::shared_ptr<const Rulebook> rulebook;

    template <class Entry>
    const Catalog<Entry>& all() const {
        return std::get<Catalog<Entry>>(catalogs);
    }

    template <class Entry>
    const Entry& operator[](Id<Entry> id) const {
        return all<Entry>()[id];
    }

    template <class Entry>
    Id<Entry> id_of(const Entry& entry) const {
        return all<Entry>().id_of(entry);
    }

    template <class Entry>
    bool is_absent(Id<Entry> id) const {
        return !absent.empty() && absent.contains({std::string(Entry::kind), (*this)[id].id});
    }

    /// The entry that has this id or once had it, or none.
    template <class Entry>
    Id<Entry> find(std::string_view id) const {
        const Id<Entry> found = all<Entry>().find(id);
        return found || renamed.empty() ? found : all<Entry>().find(new_id(Entry::kind, id));
    }

    /// For an id that a user gave: throws an `Error` with a suggestion if there is none.
    template <class Entry>
    Id<Entry> get(std::string_view id) const {
        const Id<Entry> found = find<Entry>(id);
        if (!found) {
            throw_unknown(Entry::kind, id, all<Entry>().ids());
        }
        return found;
    }

    /// For content that includes the base mod.
    const Balance& balance() const { return all<Balance>().entries.front(); }

    /// The line "group.key" of the string table, or that name itself if there is no such line.
    std::string text(std::string_view key, Blanks blanks = {}) const;

    /// A game date in the string table's words.
    std::string date_text(Turns turn) const;
    /// A day of the year, likewise.
    std::string day_text(int day) const;

private:
    std::string new_id(std::string_view kind, std::string_view id) const;
    [[noreturn]] static void throw_unknown(std::string_view kind, std::string_view id,
                                           const std::vector<std::string>& known);
};

} // namespace ochre
