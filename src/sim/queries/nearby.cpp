#include "sim/queries/nearby.hpp"

namespace ochre {

Nearest<EntityId> nearest_person(const World& world, Vec2 place, double within_m, EntityId band) {
    return nearest_in(world, Layer::people, place, within_m, [&](EntityId id) {
        return band ? world.belongs(id, band) : world.is_alive(id);
    });
}

std::vector<EntityId> people_near(const World& world, Vec2 place, double within_m) {
    std::vector<EntityId> found;
    each_near(world, Layer::people, place, within_m, [&](EntityId id, double /*apart*/) {
        if (world.is_alive(id)) {
            found.push_back(id);
        }
    });
    return found;
}

bool is_anyone_near(const World& world, Vec2 place, double within_m) {
    return any_near(world, Layer::people, place, within_m,
                    [&](EntityId id) { return world.is_alive(id); });
}

bool has_company(const World& world, EntityId person) {
    constexpr double talks_m = 20;
    return any_near(world, Layer::people, world.place_of(person), talks_m,
                    [&](EntityId id) { return id != person && world.is_alive(id); });
}

} // namespace ochre
