/// What is under a body, and how fast it can be crossed.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Of the speed on land, for one who wades or swims.
inline constexpr double going_in_water = 0.5;

bool is_afloat(const World& world, EntityId id);

/// The share of the usual speed at which a place is crossed, by its ground, snow or water.
double going_at(const World& world, Vec2 place);
/// How much longer the snow makes a walk, as a share of the usual time.
double snow_drag(const World& world, Vec2 place);

/// Of water that isn't frozen over.
double open_water_depth(const World& world, Vec2 place);
/// Neither water, ice nor flood.
bool is_dry_land(const World& world, Vec2 place);
/// Whether a person would have to swim there.
bool is_too_deep_to_wade(const World& world, Vec2 place);

/// No mind swims after a thing, or follows one far down a river.
bool is_lost_to_water(const World& world, EntityId person, EntityId thing);

/// The height at which the ground, ice or deep water holds a body up.
double footing(const World& world, const Body& body, Vec2 place);

/// The highest thing that would hold the body up at a point, and whose deck that is, if any's.
struct Floor {
    double height = 0;
    Support support = Support::ground;
    EntityId boat;
};
Floor floor_under(const World& world, EntityId id, Vec3 point);

/// Of the feet.
Vec3 position_of(const World& world, EntityId id);

/// A height so low that every solid reaches above it.
inline constexpr double on_the_ground = -1e9;

/// Moves `place` out of any trunk, boulder or crag that reaches above `height`.
Vec2 clear_of_land(const Land& land, Vec2 place, double height, double radius_m);

/// Visits each trunk and boulder in the plots that come so near a place.
void each_trunk_near(const Land& land, Vec2 place, double radius_m, auto visit) {
    each_cell_near(place, radius_m, plot_m, [&](Cell cell) {
        if (land.tread(cell).solid) {
            visit(land.obstacle(cell));
        }
    });
}

} // namespace ochre
