/// What stands in the way: the walls and roofs of structures, trunks, boulders and crags.
#pragma once

#include "sim/queries/nearby.hpp"

namespace ochre {

/// A place on the map as a structure's model has it, and the reverse.
inline Vec2 in_space_of(const Body& structure, Vec2 place) {
    return seen_along(structure.forward(), place - on_map(structure.origin));
}
inline Vec2 on_map_from(const Body& structure, Vec2 local) {
    return on_map(structure.origin) + laid_along(structure.forward(), local);
}

/// Calls `visit(id, kind, body)` for each structure that may reach within `margin_m` of a line.
void each_structure_along(const World& world, Vec2 from, Vec2 to, double margin_m,
                          const auto& visit) {
    const Capsule line{from, to, margin_m + world.widest_structure_m};
    world.grid.search(Layer::structures, (from + to) * 0.5, distance(from, to) / 2 + line.radius_m,
                      [&](EntityId id) {
                          if (const Body& body = world.bodies[id];
                              line.gap_m(on_map(body.origin)) < 0) {
                              visit(id, world.content[world.built[id].structure], body);
                          }
                          return false;
                      });
}

Capsule plan_of(const Barrier& barrier, const Body& structure);

/// Moves `place` out of whatever reaches above `height`.
Vec2 clear_of_solids(const World& world, Vec2 place, double height, double radius_m);
/// The same for one who stands on the ground, and out of any fire too.
Vec2 standing_room(const World& world, Vec2 place, double radius_m);
/// Where a body that is moved from one place towards another comes to, sliding along what it meets.
Vec2 slide_to(const World& world, Vec2 from, Vec2 to, double height, double radius_m);

/// The burning fire that a place is in, or none.
EntityId fire_at(const World& world, Vec2 place);

/// Whether a wall, other than the structure's own, hides people at the two places from each other.
bool is_screened(const World& world, Vec2 one, Vec2 other, EntityId but = {});

/// The first structure whose walls or roof a line meets; the distance is a share of the line. With
/// `open_too`, racks and frames count.
Nearest<EntityId> first_wall(const World& world, Vec3 from, Vec3 to, bool open_too = false);

} // namespace ochre
