#include "sim/crafts/deck.hpp"

#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"

namespace ochre {
namespace {

/// Ahead as x, and to the right as z.
Vec2 seen_along(Vec2 forward, Vec2 offset) {
    return {dot(offset, forward), dot(offset, right_of(forward))};
}

Vec2 laid_along(Vec2 forward, Vec2 local) {
    return forward * local.x + right_of(forward) * local.z;
}

} // namespace

EntityId deck_under(const World& world, Vec3 point) {
    Nearest<EntityId> highest{1e9};
    for (const auto& [id, craft] : world.crafts) {
        const Vec2 local = seen_along(craft.forward, on_map(point - craft.deck));
        const Hull& hull = hull_of(world, id);
        if (std::abs(local.x) <= hull.length_m / 2 && std::abs(local.z) <= hull.width_m / 2 &&
            craft.deck.y <= point.y && world.now >= craft.swamped_until &&
            world.bodies[id].support != Support::air) {
            highest.offer(id, point.y - craft.deck.y);
        }
    }
    return highest.found;
}

Vec2 kept_on_deck(const World& world, EntityId craft, Vec2 place, double margin_m) {
    const Craft& under = world.crafts[craft];
    const Vec2 local = seen_along(under.forward, place - on_map(under.deck));
    const Hull& hull = hull_of(world, craft);
    const Vec2 half{std::max(0.0, hull.length_m / 2 - margin_m),
                    std::max(0.0, hull.width_m / 2 - margin_m)};
    const Vec2 kept{std::clamp(local.x, -half.x, half.x), std::clamp(local.z, -half.z, half.z)};
    return kept == local ? place : on_map(under.deck) + laid_along(under.forward, kept);
}

Vec2 free_place_on(const World& world, EntityId craft) {
    const Craft& under = world.crafts[craft];
    const Hull& hull = hull_of(world, craft);
    Nearest<Vec2> freest{1, on_map(under.deck)};
    for (const double ahead : {-0.3, -0.1, 0.1, 0.32}) {
        for (const double aside : {0.0, -0.3, 0.3}) {
            const Vec2 offset =
                laid_along(under.forward, {ahead * hull.length_m, aside * hull.width_m});
            const Vec2 place = kept_on_deck(world, craft, on_map(under.deck) + offset, 0.45);
            double room_m = 1.3;
            for (const auto& [id, rider] : world.riders) {
                room_m = std::min(room_m, distance(world.place_of(id), place));
            }
            freest.offer(place, -room_m);
        }
    }
    return freest.found;
}

double mass_of(const World& world, EntityId id) {
    const double size = size_of(world, id);
    double mass = world.creatures.has(id) ? world.species_of(id).mass_kg * size * size * size : 0;
    if (const Loose* loose = world.loose.find(id)) {
        mass += loose->lot.count * world.content[loose->lot.item].mass_kg;
    }
    if (const Person* person = world.people.find(id)) {
        mass += weight_of(world.content, person->carried);
    }
    return mass;
}

double load_of(const World& world, EntityId craft) {
    double load = 0;
    for (const auto& [id, rider] : world.riders) {
        load += rider.craft == craft ? mass_of(world, id) : 0;
    }
    return load;
}

void ride(World& world, EntityId id, EntityId craft) {
    if (craft_under(world, id) == craft) {
        return;
    }
    world.riders.remove(id);
    if (craft) {
        world.riders.add(id, {craft});
        world.bodies[id].dive_m = 0;
        dip(world, craft);
    }
}

void carry_riders(World& world, EntityId craft) {
    Craft& under = world.crafts[craft];
    const Vec3 deck = position_of(world, craft) + Vec3{0, hull_of(world, craft).deck_m, 0};
    const Vec2 forward = world.bodies[craft].forward();
    const auto swung = [&](Vec3 v) {
        return at_height(laid_along(forward, seen_along(under.forward, on_map(v))), v.y);
    };
    const bool by_land = open_water_depth(world, on_map(deck)) < 2;
    for (const auto& [id, rider] : world.riders) {
        if (rider.craft == craft) {
            Body& body = world.bodies[id];
            body.origin = deck + swung(body.origin - under.deck);
            body.origin = at_height(kept_on_continent(on_map(body.origin)),
                                    body.support == Support::air ? body.origin.y : deck.y);
            body.velocity = swung(body.velocity);
            body.facing = unit(swung(body.facing));
            if (by_land) {
                body.origin.y =
                    std::max(body.origin.y, world.land.terrain().ground(world.place_of(id)));
            }
        }
    }
    under.deck = deck;
    under.forward = forward;
}

void spill_riders(World& world, EntityId craft) {
    for (const EntityId id :
         world.riders.ids_where([&](const Rider& rider) { return rider.craft == craft; })) {
        world.riders.remove(id);
        if (world.bodies[id].support != Support::air) {
            launch(world, id, {});
        }
    }
}

} // namespace ochre
