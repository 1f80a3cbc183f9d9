/// The web of crafts: what makes and uses each thing, and how much work it is from bare hands.
/// The handbook, the planner and `mod check` all read it.
#pragma once

#include "content/kinds/values.hpp"
#include <limits>
#include <string>
#include <vector>

namespace ochre {

struct Content;
struct Feature;

/// One value for each entry of a kind.
template <class Entry, class Value>
struct ById {
    std::vector<Value> values;

    Value& operator[](Id<Entry> id) { return values[id.index]; }
    const Value& operator[](Id<Entry> id) const { return values[id.index]; }
};

inline constexpr double out_of_reach = std::numeric_limits<double>::infinity();

struct Recipes {
    /// Quickest first.
    ById<Item, std::vector<ActionId>> makers;
    ById<Structure, std::vector<ActionId>> builders;
    ById<Tag, std::vector<ItemId>> tools;
    /// The actions that take it as an input or as a tool.
    ById<Item, std::vector<ActionId>> users;
    /// None for an action that everyone knows.
    ById<Action, CraftId> craft_of;
    /// The crafts whose custom it is to carry the item.
    ById<Item, std::vector<CraftId>> keepers;

    /// Rough seconds of work for one, wherever its sources are found. They rank ways of doing a
    /// thing; no outcome depends on them.
    ById<Item, double> item_s;
    ById<Structure, double> structure_s;
    ById<Action, double> action_s;

    /// What the band's AI carries, eats and builds, in the order that it sees to them.
    std::vector<ItemId> kept;
    std::vector<ItemId> staples;
    std::vector<StructureId> camp;
};

Recipes index_recipes(const Content& content);

/// The plants and deposits that have the tag and grow somewhere.
std::vector<const Feature*> features_with(const Content& content, TagId tag);
/// The wild species from whose carcass the action can cut the item.
std::vector<SpeciesId> species_with(const Content& content, const Action& action, ItemId item);
/// How many of the item there are on an animal of this size, against an adult.
int yield_of(const Species& species, const Item& item, double size);
int count_in(const std::vector<Stack>& stacks, ItemId item);

/// A line for each item, action or structure that can't be reached from bare hands, and for each
/// item that is of no use.
std::vector<std::string> find_dead_ends(const Content& content);

} // namespace ochre
