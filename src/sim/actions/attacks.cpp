#include "sim/actions/attacks.hpp"

#include "sim/physics/missiles.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"
#include "sim/queries/aim.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/harm/blows.hpp"
#include "sim/rules/harm/wounds.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// A blow lands within 60 degrees of straight ahead.
constexpr double widest_swing = 0.5;

ItemId weapon_of(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    return person != nullptr ? weapon_in_hand(world.content, *person) : ItemId{};
}

const Blow& blow_with(const World& world, EntityId id, ItemId weapon) {
    return weapon && world.content[weapon].blow.damage > 0 ? world.content[weapon].blow
                                                           : world.species_of(id).blow;
}

void start(World& world, EntityId id, ItemId weapon, bool thrown, EntityId target) {
    Creature& creature = world.creatures[id];
    if (creature.attack || !creature.can_act(world.now)) {
        return;
    }
    creature.attack = Attack{world.now, weapon, thrown, target};
    world.wake(Duty::strike, id, world.now + attack_resolves_after);
    world.report(id, event::AttackStarted{});
}

/// An animal's target, or for a person the nearest wild animal or stranger, if it is in reach and
/// in front.
EntityId victim_of(const World& world, EntityId striker, EntityId target, const Blow& blow) {
    if (target) {
        return is_before(world, striker, target, blow) ? target : EntityId{};
    }
    const auto nearest_of = [&](Layer layer, const auto& is_fair) {
        return nearest_in(
            world, layer, world.place_of(striker), blow.reach_m + world.widest_creature_m + 1,
            [&](EntityId id) { return is_before(world, striker, id, blow) && is_fair(id); });
    };
    const auto beast = nearest_of(
        Layer::animals, [&](EntityId id) { return !world.herds[world.animals[id].herd].master; });
    const auto stranger = nearest_of(Layer::people, [&](EntityId id) {
        return world.people[id].band != world.people[striker].band;
    });
    return stranger.distance_m < beast.distance_m ? stranger.found : beast.found;
}

/// Takes its toll of a weapon that the person still holds, and gives what its make is worth.
double use_weapon(World& world, EntityId id, ItemId weapon) {
    constexpr double work_h = 0.1;
    const Lots& carried = world.people[id].carried;
    const auto lot = std::ranges::find(carried, weapon, &Lot::item);
    if (lot == carried.end() || world.content[weapon].lasts_h == 0) {
        return 1;
    }
    const double worth = worth_by_grade[lot->grade];
    wear_down(world, id, *lot, work_h / world.content[weapon].lasts_h);
    return worth;
}

/// Multiplies a person's blow, by their skill and the make of the weapon.
double strike_home(World& world, EntityId id, ItemId weapon) {
    const double skill = level_of(world.content, world.people[id], Knack::fighting);
    practise(world, id, Knack::fighting, world.balance.skills.each_blow);
    const Life& life = world.people[id].life;
    return life.size * life.size * life.vigour *
           by_traits(world.content, life.nature, &Trait::strength) *
           (1 + (skill - Skill().start) / 200) * use_weapon(world, id, weapon);
}

void let_fly(World& world, EntityId person, const Attack& attack) {
    const Item& weapon = world.content[attack.weapon];
    const ItemId item = world.content.id_of(missile_of(world.content, weapon));
    Person& thrower = world.people[person];
    const Lots thrown = take_from(thrower.carried, {item, 1});
    if (thrown.empty()) {
        return;
    }
    const double trueness = weapon.shoots ? use_weapon(world, person, world.content.id_of(weapon))
                                          : worth_by_grade[thrown.front().grade];
    const Vec2 miss =
        world.dice(person, "throw").within(scatter_of(world, person, attack) / trueness);
    const Vec3 line = line_of_throw(world, person, attack);
    practise(world, person, Knack::aim, world.balance.skills.each_throw);
    const Vec3 sideways = at_height(right_of(world.bodies[person].forward()), 0);
    const Vec3 flight = unit(line + sideways * miss.x + Vec3{0, miss.z, 0});
    const EntityId missile = add_loose(world, thrown.front(), eye_of(world, person));
    world.loose[missile].thrower = person;
    launch(world, missile, flight * weapon.throw_speed_m_s);
}

/// Keeps a missile drawn for one more turn, if its control is still held.
bool stays_drawn(World& world, EntityId id, Attack& attack) {
    if (!attack.thrown || attack.lowered || !world.is_steered(id) ||
        !world.controllers[id].steering.held[Control::hurl] ||
        !world.creatures[id].can_act(world.now)) {
        return false;
    }
    attack.started += one_turn;
    attack.drawn += one_turn;
    const double spent = world.balance.aiming.tires_per_s * seconds_per_turn +
                         world.balance.body.stamina_returns * stamina_each_turn(world, id);
    set_stamina(world, id, std::max(0.0, stamina_of(world, id) - spent));
    world.wake(Duty::strike, id, world.now);
    return true;
}

void land_blow(World& world, EntityId striker, EntityId victim, const Blow& blow, double force) {
    const double before = world.creatures[victim].health;
    const bool guarded = is_guarding(world, victim, striker);
    wound(world, victim,
          {blow.damage * force / harm_per_j(blow.edge), blow.edge, Hit::flank, striker});
    if (world.is_alive(victim)) {
        stagger(world, victim, striker, before - world.creatures[victim].health, guarded);
    }
}

void resolve(World& world, EntityId id, Attack attack) {
    const bool able = world.creatures[id].can_act(world.now) && !attack.lowered;
    const Blow& blow = blow_with(world, id, attack.weapon);
    const EntityId victim =
        able && !attack.thrown ? victim_of(world, id, attack.target, blow) : EntityId{};
    world.wake(Duty::strike, id, attack.started + attack_ends_after);
    world.report(id, event::AttackResolved{victim});
    if (victim && is_braced_against(world, victim, id)) {
        const ItemId spear = weapon_of(world, victim);
        world.report(victim, event::Braced{id});
        land_blow(world, victim, id, world.content[spear].blow,
                  world.balance.blows.braced * strike_home(world, victim, spear));
    }
    if (victim && world.is_alive(id)) {
        const double size = size_of(world, id);
        land_blow(world, id, victim, blow,
                  world.people.has(id) ? strike_home(world, id, attack.weapon) : size * size);
    } else if (able && attack.thrown) {
        let_fly(world, id, attack);
    }
}

} // namespace

const Blow& blow_of(const World& world, EntityId id) {
    return blow_with(world, id, weapon_of(world, id));
}

bool is_in_reach(const World& world, EntityId striker, EntityId target, const Blow& blow) {
    const double apart = distance(world.place_of(striker), world.place_of(target));
    if (apart > blow.reach_m + world.species_of(target).radius_m) {
        return false;
    }
    const Cylinder own = shape_of(world, striker);
    const Cylinder other = shape_of(world, target);
    const double slack = blow.reach_m / 2;
    return other.base.y < own.base.y + own.height + slack &&
           own.base.y < other.base.y + other.height + slack &&
           !is_screened(world, on_map(own.base), on_map(other.base));
}

bool is_before(const World& world, EntityId striker, EntityId id, const Blow& blow) {
    if (!world.is_alive(id) || !is_in_reach(world, striker, id, blow)) {
        return false;
    }
    const Vec2 offset = world.place_of(id) - world.place_of(striker);
    return length(offset) <
               world.species_of(id).radius_m + world.species_of(striker).radius_m / 2 ||
           dot(offset, world.bodies[striker].forward()) >= widest_swing * length(offset);
}

void start_strike(World& world, EntityId id, EntityId target) {
    start(world, id, weapon_of(world, id), false, target);
}

void start_throw(World& world, EntityId person) {
    if (const ItemId missile = missile_in_hand(world.content, world.people[person])) {
        start(world, person, missile, true, {});
    }
}

void lower_weapon(World& world, EntityId person) {
    if (std::optional<Attack>& attack = world.creatures[person].attack;
        attack && attack->is_aiming(world.now)) {
        attack->lowered = true;
    }
}

Vec3 aim_at(const World& world, EntityId person, EntityId target, const Item& weapon) {
    const Cylinder shape = shape_of(world, target);
    const Vec3 offset = shape.base + Vec3{0, 0.55 * shape.height, 0} - eye_of(world, person);
    const double run = std::max(0.1, length(on_map(offset)));
    const double speed_m_s = weapon.throw_speed_m_s /
                             (1 + missile_of(world.content, weapon).missile.drag_per_m * run / 3);
    const double squared = speed_m_s * speed_m_s;
    // The lower of the two arcs; out of range, the longest throw.
    const double slack =
        squared * squared - gravity * (gravity * run * run + 2 * offset.y * squared);
    const double rise = slack > 0 ? (squared - std::sqrt(slack)) / (gravity * run) : 1;
    return unit(at_height(unit(on_map(offset)), rise));
}

bool is_friend_in_way(const World& world, EntityId person, EntityId target) {
    const Vec2 here = world.place_of(person);
    const Vec2 way = world.place_of(target) - here;
    return std::ranges::any_of(world.band_of(person).members, [&](EntityId id) {
        const Vec2 offset = world.place_of(id) - here;
        const double along = dot(offset, unit(way));
        return world.is_alive(id) && length(offset) >= throws_past_m && along > 0 &&
               along < length(way) && std::abs(dot(offset, right_of(unit(way)))) < 1;
    });
}

void resolve_attacks(World& world) {
    world.agenda.serve(Duty::strike, world.now, [&](EntityId id) {
        std::optional<Attack>& attack = world.creatures[id].attack;
        if (attack && world.now < attack->started + attack_ends_after) {
            if (!stays_drawn(world, id, *attack)) {
                resolve(world, id, *attack);
            }
        } else {
            attack.reset();
            world.report(id, event::AttackEnded{});
        }
    });
}

} // namespace ochre
