/// Who and what is near a place, from the grid. No `visit` or `wanted` may move anything.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline constexpr double anywhere_m = 1e9;

/// Calls `visit(id, distance)` for each body that is nearer than that, in a fixed order.
void each_near(const World& world, Layer layer, Vec2 place, double within_m, const auto& visit) {
    world.grid.search(layer, place, within_m, [&](EntityId id) {
        if (const double apart = distance(world.place_of(id), place); apart < within_m) {
            visit(id, apart);
        }
        return false;
    });
}

bool any_near(const World& world, Layer layer, Vec2 place, double within_m, const auto& wanted) {
    return world.grid.search(layer, place, within_m, [&](EntityId id) {
        return distance(world.place_of(id), place) < within_m && wanted(id);
    });
}

Nearest<EntityId> nearest_in(const World& world, Layer layer, Vec2 place, double within_m,
                             const auto& wanted) {
    Nearest<EntityId> nearest{within_m};
    each_near(world, layer, place, within_m, [&](EntityId id, double apart) {
        if (apart < nearest.distance_m && wanted(id)) {
            nearest.offer(id, apart);
        }
    });
    return nearest;
}

/// The nearest who is alive; and who is of that band, if one is named.
Nearest<EntityId> nearest_person(const World& world, Vec2 place, double within_m = anywhere_m,
                                 EntityId band = {});
/// The living. It is a list of its own, so they may be moved while it is walked.
std::vector<EntityId> people_near(const World& world, Vec2 place, double within_m);
bool is_anyone_near(const World& world, Vec2 place, double within_m);
/// Whether another living person is within talking distance.
bool has_company(const World& world, EntityId person);

/// Calls `visit(id)` for each herd whose post is about this near, in a fixed order.
void each_herd_near(const World& world, Vec2 place, double within_m, const auto& visit) {
    world.grid.search(Layer::herds, place, within_m, [&](EntityId id) {
        visit(id);
        return false;
    });
}

} // namespace ochre
