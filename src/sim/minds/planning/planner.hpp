/// Works out how a person could come by a thing, from what the band has and what lies round about.
/// The player's queue and the band's AI both use it. No plan is kept: each step is the first of a
/// new plan, so a botch, a broken tool or a theft is simply planned round.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

class Prospects;

struct PlanStep {
    /// `wait` is for a batch, or for room to start one.
    enum class Kind : std::uint8_t { act, take, hunt, wait };

    Kind kind = Kind::act;
    /// For a hunt, that which will cut up the kill.
    ActionId action;
    /// What is taken, hunted for or waited for.
    ItemId item;
    /// Rounds, pieces or kills.
    int count = 1;
    /// Where an action is done, if that is known yet; or whom things are taken from.
    Target target;
    /// With the walk to it. A guess, for a hunt.
    Turns time;
};

struct Plan {
    std::vector<PlanStep> steps;
    /// What the quickest way lacks, if there is no way at all. There are then no steps.
    Refusal missing;
    /// A heavy item that is to be built with, and the site to which it is hauled, a load at a time.
    ItemId hauled;
    Vec2 site;

    Turns time() const;
};

/// For a task as it stands in the queue. The plan is empty if there is nothing left to do.
/// `afresh`, its item is not taken from stores, piles or people.
Plan plan_task(const World& world, EntityId person, const Task& task, bool afresh = false);

/// The same, for one who weighs several things and would look round only once.
Plan plan_afresh(const World& world, EntityId person, Stack stack, Prospects& prospects);

/// The task that puts the structure up soonest. If none can, the one that is usually quickest.
Task quickest_way_to_build(const World& world, EntityId person, StructureId structure);

/// Where the person would put up what the action builds: where it has been begun, or else where the
/// camp has room for it.
std::optional<Vec2> site_to_build(const World& world, EntityId person, const Action& action);

} // namespace ochre
