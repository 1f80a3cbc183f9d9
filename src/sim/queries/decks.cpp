#include "sim/queries/decks.hpp"

#include "sim/queries/shapes.hpp"

namespace ochre {

EntityId deck_under(const World& world, Vec3 point) {
    Nearest<EntityId> highest{1e9};
    for (const auto& [id, boat] : world.boats) {
        const Vec2 local = seen_along(boat.forward, on_map(point - boat.deck));
        const Hull& hull = hull_of(world, id);
        if (std::abs(local.x) <= hull.length_m / 2 && std::abs(local.z) <= hull.width_m / 2 &&
            boat.deck.y <= point.y && world.now >= boat.swamped_until &&
            world.bodies[id].support != Support::air) {
            highest.offer(id, point.y - boat.deck.y);
        }
    }
    return highest.found;
}

Vec2 kept_on_deck(const World& world, EntityId boat, Vec2 place, double margin_m) {
    const Boat& under = world.boats[boat];
    const Vec2 local = seen_along(under.forward, place - on_map(under.deck));
    const Hull& hull = hull_of(world, boat);
    const Vec2 half{std::max(0.0, hull.length_m / 2 - margin_m),
                    std::max(0.0, hull.width_m / 2 - margin_m)};
    const Vec2 kept{std::clamp(local.x, -half.x, half.x), std::clamp(local.z, -half.z, half.z)};
    return kept == local ? place : on_map(under.deck) + laid_along(under.forward, kept);
}

Vec2 free_place_on(const World& world, EntityId boat) {
    const Boat& under = world.boats[boat];
    const Hull& hull = hull_of(world, boat);
    Nearest<Vec2> freest{1, on_map(under.deck)};
    for (const double ahead : {-0.3, -0.1, 0.1, 0.32}) {
        for (const double aside : {0.0, -0.3, 0.3}) {
            const Vec2 offset =
                laid_along(under.forward, {ahead * hull.length_m, aside * hull.width_m});
            const Vec2 place = kept_on_deck(world, boat, on_map(under.deck) + offset, 0.45);
            double room_m = 1.3;
            for (const auto& [id, rider] : world.riders) {
                room_m = std::min(room_m, distance(world.place_of(id), place));
            }
            freest.offer(place, -room_m);
        }
    }
    return freest.found;
}

double load_of(const World& world, EntityId boat) {
    double load = 0;
    for (const auto& [id, rider] : world.riders) {
        load += rider.boat == boat ? mass_of(world, id) : 0;
    }
    return load;
}

bool is_launched(const World& world, EntityId boat) {
    return world.bodies[boat].support == Support::ground &&
           world.land.water_depth(world.place_of(boat)) > 0;
}

Why check_boarding(const World& world, EntityId person, EntityId boat) {
    if (world.now < world.boats[boat].swamped_until || world.bodies[boat].support == Support::air) {
        return Why::busy;
    }
    return load_of(world, boat) + mass_of(world, person) > hull_of(world, boat).carries_kg
               ? Why::too_heavy
               : Why::none;
}

} // namespace ochre
