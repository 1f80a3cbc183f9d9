#include "sim/physics/riders.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"

namespace ochre {

void ride(World& world, EntityId id, EntityId boat) {
    if (boat_under(world, id) == boat) {
        return;
    }
    world.riders.remove(id);
    if (boat) {
        world.riders.add(id, {boat});
        world.bodies[id].dive_m = 0;
        dip(world, boat);
    }
}

void carry_riders(World& world, EntityId boat) {
    Boat& under = world.boats[boat];
    const Vec3 deck = position_of(world, boat) + Vec3{0, hull_of(world, boat).deck_m, 0};
    const Vec2 forward = world.bodies[boat].forward();
    const auto swung = [&](Vec3 v) {
        return at_height(laid_along(forward, seen_along(under.forward, on_map(v))), v.y);
    };
    const bool by_land = open_water_depth(world, on_map(deck)) < 2;
    for (const auto& [id, rider] : world.riders) {
        if (rider.boat == boat) {
            Body& body = world.bodies[id];
            body.origin = deck + swung(body.origin - under.deck);
            body.origin = at_height(kept_on_continent(on_map(body.origin)),
                                    body.support == Support::air ? body.origin.y : deck.y);
            world.moved(id, body);
            body.velocity = swung(body.velocity);
            body.facing = unit(swung(body.facing));
            if (by_land) {
                body.origin.y =
                    std::max(body.origin.y, world.land.terrain().ground(world.place_of(id)));
            }
        }
    }
    world.moved(boat, world.bodies[boat]);
    under.deck = deck;
    under.forward = forward;
}

void drop_from_deck(World& world, EntityId id) {
    if (world.riders.has(id)) {
        world.riders.remove(id);
        if (world.bodies[id].support != Support::air) {
            launch(world, id, {});
        }
    }
}

void spill_riders(World& world, EntityId boat) {
    for (const EntityId id :
         world.riders.ids_where([&](const Rider& rider) { return rider.boat == boat; })) {
        drop_from_deck(world, id);
    }
}

} // namespace ochre
