/// Finding what an action can be done to.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Where a target is, and how wide.
struct Spot {
    Vec2 place;
    double radius_m = 0;
};

/// Nothing for a target that has no place of its own, or is gone.
std::optional<Spot> spot_of(const World& world, const Target& target);

/// Whether the target is the sort that the action is done to, be there anything left or not.
bool suits(const World& world, const Action& action, const Target& target);

/// By any rule of a mod.
bool is_allowed(const World& world, EntityId person, const Action& action, const Target& target);

bool is_within_reach(const World& world, EntityId person, const Action& action,
                     const Target& target);

/// Whether it suits, and is theirs to work on.
bool is_target_for(const World& world, EntityId person, const Action& action, EntityId id);
/// The nearest target that suits and has something left, or none.
Target find_target(const World& world, EntityId person, const Action& action, double range_m);

/// The same, but only where the person need not move.
Target target_at_hand(const World& world, EntityId person, const Action& action);

/// The person's AI looks for work elsewhere for a time: the way was blocked, or a beast is there.
void shun(World& world, EntityId person, Vec2 place, Turns span);
/// The spot that they shun round the place, if there is one.
const Shunned* shunned_at(const World& world, EntityId person, Vec2 place);
bool shuns(const World& world, EntityId person, Vec2 place);

/// Whether an action that is done on such things could have this target.
bool fits(On on, const Target& target);

/// Where the work is: at its target, or where it would put something up.
Vec2 site_of(const World& world, EntityId person, const Action& action, const Target& target);

/// Of an action on water: whether it drinks, or draws drink.
bool needs_fresh_water(const Content& content, const Action& action);

/// Anyone may cook at another band's fire. Nobody may fill, empty, alter or take what is theirs.
bool trespasses(const World& world, EntityId person, const Action& action, EntityId structure);

} // namespace ochre
