#include "sim/queries/nearby.hpp"

namespace ochre {

Nearest<EntityId> nearest_person(const World& world, Vec2 place) {
    Nearest<EntityId> nearest{1e9};
    for (const auto& row : world.people) {
        if (world.is_alive(row.id)) {
            nearest.offer(row.id, distance(world.place_of(row.id), place));
        }
    }
    return nearest;
}

bool has_company(const World& world, EntityId person) {
    constexpr double talks_m = 20;
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return row.id != person && world.is_alive(row.id) &&
               distance(world.place_of(row.id), world.place_of(person)) < talks_m;
    });
}

} // namespace ochre
