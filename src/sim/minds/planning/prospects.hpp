/// What a planner can count on round one person. Each search is made at most once.
#pragma once

#include "sim/queries/ways.hpp"
#include "sim/state/world.hpp"
#include <map>

namespace ochre {

class Prospects {
public:
    Prospects(const World& world, EntityId person);

    /// Those whom things can be taken from, nearest first.
    const std::vector<EntityId>& holders() const { return holders_; }
    /// How many of an item a holder can let go.
    int spare(EntityId holder, ItemId item) const;

    /// The nearest feature, water or structure that the action can be done to, or none.
    Target target_for(const Action& action);
    /// Why a feature or water was not found.
    Refusal lack_of(const Action& action) const;

    /// The nearest carcass from which the action could cut the item, or none.
    EntityId carcass_for(const Action& action, ItemId item) const;
    /// How many of the item a kill or a catch hereabouts would give; 0 if nothing has it.
    int yield_of_game(const Action& action, ItemId item, bool fish) const;

    /// In one round of fishing at that water.
    double chance_of_bite(const Action& action);
    /// A wetting counts as the walk that they would take to avoid it.
    Turns walk_to(const Target& target) const;

private:
    /// Where the nearest water is fished out, they look further along it.
    Vec2 best_pool(Vec2 water);

    const World& world_;
    EntityId person_;
    Vec2 here_;
    PathFinder finder_;
    /// Whether a player has asked for it. They then go further, and may borrow.
    bool is_told_;
    double range_m_;
    std::vector<EntityId> holders_;
    std::map<std::tuple<On, TagId, Deed, bool, ActionId>, Target> targets_;
    int fish_ = 0;
};

} // namespace ochre
