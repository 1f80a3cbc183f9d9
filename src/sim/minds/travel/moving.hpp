/// Where a band might camp next, and settling there.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A place to camp, and the walk to it.
struct CampSite {
    Vec2 place;
    double km = 0;
};

/// Each gives none if there is no such place that the leader could walk to. The first is land that
/// isn't hunted out: an old camp if one will do, and the nearer to `towards` the better.
std::optional<CampSite> fresh_land(const World& world, EntityId leader, Vec2 towards,
                                   double from_km, double to_km);
/// Southward first, at the nearest water that is well clear of barren land.
std::optional<CampSite> land_beyond_barrens(const World& world, EntityId leader);
/// The nearest level ground that stands so far above the water.
std::optional<Vec2> high_ground(const World& world, Vec2 from, double height_m);

/// A cave by the camp that no beast holds is better than anything that they could build.
void move_into_cave(World& world, EntityId head);
/// A band that is camped at a ground sets about laying in, until its season is over.
void begin_harvest(const World& world, Band& band);
/// After a journey that has moved the camp.
void settle(World& world, EntityId band, const fact::Halted& halt);
/// Runs each hour. Whatever it has resolved, a band doesn't sleep in a flood.
void leave_flooded_camps(World& world);

} // namespace ochre
