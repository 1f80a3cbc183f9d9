#include "sim/rules/ecology/herds.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/harm/wounds.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

EntityId begin_herd(World& world, SpeciesId species, Vec2 place) {
    const EntityId id = world.entities.create();
    world.herds.add(id, {.species = species,
                         .home = place - wintering(world, world.content[species]),
                         .post = cell_of(place, post_m),
                         .mood_since = world.now});
    world.file(id);
    world.herds[id].thirsty_at =
        world.now + span_of(world.dice(id, "thirst").between(0.05, 1), one_day);
    world.wake(Duty::move, id, world.now + 2 * one_second);
    look_soon(world, id);
    return id;
}

} // namespace

EntityId add_herd(World& world, SpeciesId species, Vec2 place, std::span<const Beast> beasts) {
    const EntityId id = begin_herd(world, species, place);
    Dice dice = world.dice(id, "herd");
    const double spread = spread_of(world.content[species], beasts.size());
    const bool alone = beasts.size() == 1;
    for (const Beast& beast : beasts) {
        add_member(world, id,
                   standing_room(world, alone ? place : place + dice.within(spread),
                                 world.content[species].radius_m),
                   beast);
        world.bodies[world.herds[id].members.back()].facing = at_height(unit(dice.within(1)), 0);
    }
    return id;
}

EntityId add_herd(World& world, SpeciesId species, Vec2 place, int count, int young) {
    std::vector<Beast> beasts(count);
    for (int i = std::max(0, count - young); i < count; ++i) {
        beasts[i].grown_at =
            world.now + span_of(0.75 * world.content[species].grown_in_days, one_day);
    }
    world.ledger.credit(species, count);
    return add_herd(world, species, place, beasts);
}

void add_member(World& world, EntityId herd, Vec2 place, Beast beast) {
    const Species& species = world.content[world.herds[herd].species];
    const bool swims = species.medium == Medium::water || species.medium == Medium::shore;
    if (species.medium == Medium::water && world.land.water_depth(place) == 0) {
        place = world.herds[herd].home;
    }
    const EntityId id = world.entities.create();
    add_creature(world, id, world.herds[herd].species, kept_on_continent(place));
    world.animals.add(id, {.herd = herd, .goal = world.place_of(id), .grown_at = beast.grown_at});
    world.file(id);
    world.creatures[id].health = beast.health * full_health(world, id);
    world.herds[herd].members.push_back(id);
    Body& body = world.bodies[id];
    body.draught_m = species.medium == Medium::water ? 0.5 : body.draught_m;
    body.support = swims && world.land.water_depth(place) > 0 ? Support::water : body.support;
}

void leave_herd(World& world, EntityId animal) {
    const EntityId herd = world.animals[animal].herd;
    world.animals.remove(animal);
    std::erase(world.herds[herd].members, animal);
    if (world.herds[herd].members.empty()) {
        world.remove(herd);
    }
}

EntityId part_from_herd(World& world, EntityId animal) {
    Animal parted = world.animals[animal];
    leave_herd(world, animal);
    parted.herd = begin_herd(world, world.creatures[animal].species, world.place_of(animal));
    world.herds[parted.herd].members = {animal};
    return world.animals.add(animal, parted).herd;
}

void join_herd(World& world, EntityId animal, EntityId herd) {
    Animal joiner = world.animals[animal];
    leave_herd(world, animal);
    joiner.herd = herd;
    world.animals.add(animal, joiner);
    world.herds[herd].members.push_back(animal);
}

void remove_herd(World& world, EntityId herd) {
    for (const EntityId member : world.herds[herd].members) {
        world.remove(member);
    }
    world.remove(herd);
}

void look_soon(World& world, EntityId herd) {
    world.wake(Duty::sense, herd, next_multiple(world.now, one_second));
}

void rouse_senses(World& world) {
    for (const auto& row : world.herds) {
        look_soon(world, row.id);
    }
}

void rouse_senses(World& world, Vec2 place) {
    each_herd_near(world, place, post_m, [&](EntityId herd) { look_soon(world, herd); });
}

void leave_carcass(World& world, EntityId dead) {
    if (!world.animals.has(dead)) {
        return;
    }
    const double size = size_of(world, dead);
    shed_missiles(world, dead);
    world.ledger.debit(world.creatures[dead].species);
    leave_herd(world, dead);
    make_carcass(world, dead, size);
}

void rouse_near(World& world, EntityId person) {
    rouse_senses(world, world.place_of(person));
}

void rouse_all(World& world, EntityId /*sprinter*/) {
    rouse_senses(world);
}

} // namespace ochre
