#include "sim/rules/harm/wounds.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/harm/blows.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

constexpr Turns between_bleedings = 10 * one_second;
/// The share of what is yet to be lost that goes each time, so that half has gone in two minutes.
constexpr double bleeds = 0.055;

/// The share of a blow that gets past the person's guard.
double past_guard(const World& world, EntityId victim, EntityId culprit) {
    if (!is_guarding(world, victim, culprit)) {
        return 1;
    }
    const double guard = weapon_in_hand(world.content, world.people[victim])
                             ? world.balance.wounds.armed_guard
                             : world.balance.wounds.bare_guard;
    return 1 - guard * mix(1, 0.25, ramp(150, 800, mass_of(world, culprit)));
}

void drop_near(World& world, EntityId id, const Lot& lot) {
    const EntityId dropped = add_loose(world, lot, position_of(world, id) + Vec3{0, 0.3, 0});
    world.loose[dropped].spent = true;
}

} // namespace

Hit place_hit(const World& world, EntityId victim, Vec3 point) {
    const Cylinder shape = shape_of(world, victim);
    const double up = (point.y - shape.base.y) / shape.height;
    const double ahead =
        dot(on_map(point - shape.base), world.bodies[victim].forward()) / shape.radius;
    if (shape.height < 0.6) {
        return Hit::flank;
    }
    if (up < 0.35) {
        return Hit::leg;
    }
    if (ahead < 0.3) {
        return Hit::flank;
    }
    return up > 0.85 ? Hit::head : Hit::chest;
}

void wound(World& world, EntityId victim, const Wound& wound) {
    const Balance::Wounds& wounds = world.balance.wounds;
    const ForEach<Hit, double> by_place{{1, wounds.head, wounds.chest, wounds.leg}};
    constexpr ForEach<Edge, double> stopped_by_hide{{3.0, 1.0, 0.6, 0.4}};
    constexpr ForEach<Edge, double> bleeding{{0.0, 0.4, 0.7, 1.0}};
    const Animal* animal = world.animals.find(victim);
    const bool unaware = animal != nullptr && world.herds[animal->herd].is_unaware();
    const double through_j =
        std::max(0.1 * wound.energy_j,
                 wound.energy_j - world.species_of(victim).hide_j * stopped_by_hide[wound.edge]);
    const double guarded = past_guard(world, victim, wound.culprit);
    const Person* person = world.people.find(victim);
    const BodyPart part = person != nullptr ? part_hit(world, victim, wound.hit) : BodyPart::torso;
    const double clad =
        person != nullptr ? world.difficulty().harm * past_armour(world.content, *person, part) : 1;
    const double damage = clad * through_j * harm_per_j(wound.edge) * by_place[wound.hit] *
                          guarded * (unaware ? world.balance.wounds.unaware : 1);
    if (guarded < 1) {
        world.report(victim, event::BlockedBlow{wound.culprit});
    }
    if (animal != nullptr && bleeding[wound.edge] > 0) {
        Creature& creature = world.creatures[victim];
        creature.bleeding = std::min(world.species_of(victim).health,
                                     creature.bleeding + damage * bleeding[wound.edge]);
        world.wake(Duty::bleed, victim, next_multiple(world.now, between_bleedings));
    }
    hurt(world, victim, damage, Cause::wounds, wound.culprit, wound.hit);
    if (person != nullptr) {
        injure(world, victim, damage, part, guarded < 1 ? Edge::blunt : wound.edge);
    }
}

bool make_fast(World& world, EntityId victim, const Lot& missile, EntityId thrower) {
    constexpr std::size_t most_lodged = 12;
    const Item& item = world.content[missile.item];
    Animal* animal = world.animals.find(victim);
    if (animal == nullptr) {
        return false;
    }
    if (item.missile.holds_kg == 0 || world.creatures[victim].tangle) {
        const bool lodges = item.sticks && animal->lodged.size() < most_lodged;
        if (lodges) {
            animal->lodged.push_back(missile);
        }
        return lodges;
    }
    const EntityId herd = animal->herd;
    world.creatures[victim].tangle = missile.item;
    animal->lodged.insert(animal->lodged.begin(), missile);
    bring_down(world, victim);
    world.wake(Duty::struggle, victim, next_multiple(world.now, one_second));
    world.report(victim, event::Entangled{thrower});
    if (world.creatures.has(thrower)) {
        world.report(herd, fact::Attacked{victim, thrower});
    }
    return true;
}

void shed_missiles(World& world, EntityId id) {
    world.creatures[id].tangle = {};
    for (const Lot& lot : std::exchange(world.animals[id].lodged, {})) {
        drop_near(world, id, lot);
    }
}

void struggle(World& world) {
    world.agenda.serve(Duty::struggle, world.now, [&](EntityId id) {
        const ItemId tangle = world.creatures[id].tangle;
        const double strain = mass_of(world, id) * vigour_of(world, id) /
                              std::max(1.0, world.content[tangle].missile.holds_kg);
        if (!world.dice(id, "struggle").chance(0.002 + 0.05 * strain)) {
            world.wake(Duty::struggle, id, world.now + one_second);
            return;
        }
        world.creatures[id].tangle = {};
        drop_near(world, id, split_off(world.animals[id].lodged, 0, 1));
        world.wake(Duty::move, id, world.now);
        world.report(id, event::BrokeFree{});
    });
}

void bleed(World& world) {
    constexpr double works_loose = 0.25;
    world.agenda.serve(Duty::bleed, world.now, [&](EntityId id) {
        Creature& creature = world.creatures[id];
        const double lost = creature.bleeding * bleeds;
        if (lost >= creature.health) {
            // It is the kill of whoever it last ran from.
            const EntityId hunter = world.herds[world.animals[id].herd].threat;
            die(world, id, Cause::wounds, world.is_alive(hunter) ? hunter : EntityId{});
            return;
        }
        creature.health -= lost;
        creature.bleeding = creature.bleeding > 0.01 * world.content[creature.species].health
                                ? creature.bleeding - lost
                                : 0;
        const bool stanched = creature.bleeding == 0;
        if (!stanched) {
            world.wake(Duty::bleed, id, world.now + between_bleedings);
        }
        Lots& lodged = world.animals[id].lodged;
        const std::size_t holding = creature.tangle ? 1 : 0;
        while (lodged.size() > holding &&
               (stanched || world.dice(id, "lodged").chance(works_loose))) {
            drop_near(world, id, split_off(lodged, lodged.size() - 1, 1));
        }
    });
}

} // namespace ochre
