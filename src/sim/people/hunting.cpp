#include "sim/people/hunting.hpp"

#include "sim/animals/herds.hpp"
#include "sim/animals/packs.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/bodies/stride.hpp"
#include "sim/creatures/attacks.hpp"
#include "sim/people/errands.hpp"
#include "sim/people/inventory.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double throws_from_m = 17;
constexpr double helps_within_m = 60;
constexpr Turns longest_hunt = one_hour;
constexpr Turns between_hunts = 3 * one_hour;
/// From the start of a throw until the spear is down.
constexpr Turns throw_and_flight = 4 * one_second;
constexpr Turns fight_step{5};

bool end_hunt(World& world, EntityId id) {
    Mind& mind = world.people[id].mind;
    mind.quarry = {};
    mind.next_hunt = world.now + between_hunts;
    halt(world, id);
    return false;
}

void throw_at(World& world, EntityId id, EntityId target, ItemId missile) {
    end_hunt(world, id);
    world.people[id].sneaking = true;
    world.bodies[id].facing = aim_at(world, id, target, world.content[missile].throw_speed_m_s);
    start_throw(world, id);
    world.wake(Duty::think, id, world.now + throw_and_flight);
}

} // namespace

ItemId hunting_weapon(const Content& content) {
    Person armed_with_all;
    for (const Item& item : content.all<Item>()) {
        if (item.keep > 0) {
            give(armed_with_all, {content.id_of(item), 1});
        }
    }
    return best_missile(content, armed_with_all);
}

bool begin_hunt(World& world, EntityId person, TagId carcass_tag) {
    const Vec2 here = world.place_of(person);
    Mind& mind = world.people[person].mind;
    // One hunter at a time: a second would only put the herd to flight.
    const bool taken = std::ranges::any_of(world.people, [&](const auto& row) {
        return row.component.mind.quarry && world.now < row.component.mind.hunt_until;
    });
    if (taken || world.now < mind.next_hunt || is_dark(world.now + longest_hunt, here)) {
        return false;
    }
    // Hunger takes a hunter further afield.
    Nearest<EntityId> nearest{world.people[person].needs[Need::food] < 50 ? 2.5 * camp_reach_m
                                                                          : camp_reach_m};
    for (const auto& [id, herd] : world.herds) {
        const Species& species = world.content[herd.species];
        if (species.prey.empty() && contains(species.carcass_tags, carcass_tag) && herd.is_calm()) {
            nearest.offer(id, distance(here, place_of_herd(world, herd)));
        }
    }
    mind.quarry = nearest.found;
    mind.hunt_until = world.now + longest_hunt;
    return stalk(world, person);
}

bool stalk(World& world, EntityId person) {
    const Mind& mind = world.people[person].mind;
    if (!mind.quarry) {
        return false;
    }
    const Herd* herd = world.herds.find(mind.quarry);
    const ItemId missile = best_missile(world.content, world.people[person]);
    if (herd == nullptr || !herd->is_calm() || !missile || world.now >= mind.hunt_until) {
        return end_hunt(world, person);
    }
    const Vec2 here = world.place_of(person);
    const auto [apart, target] = nearest_member(world, *herd, here);
    if (apart <= throws_from_m) {
        throw_at(world, person, target, missile);
        return true;
    }

    const Species& own = world.species_of(person);
    const double seen_from_m = world.content[herd->species].notices_m;
    const bool sneaks = apart < seen_from_m + 1;
    const double step_m = sneaks ? std::min(4.0, apart - throws_from_m + 0.5) : apart - seen_from_m;
    world.people[person].sneaking = sneaks;
    const Vec2 goal = here + unit(world.place_of(target) - here) * step_m;
    if (stride(world, person, goal, sneaks ? own.sneak_m_s : own.walk_m_s) == Stride::blocked) {
        return end_hunt(world, person);
    }
    world.wake(Duty::think, person, world.bodies[person].until);
    return true;
}

bool defend(World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    const EntityId foe = nearest_assailant(world, here, helps_within_m);
    if (!foe) {
        return false;
    }
    const Blow& blow = blow_of(world, person);
    const Vec2 there = world.place_of(foe);
    if (is_in_reach(world, person, foe, blow)) {
        halt(world, person);
        face(world, person, there);
        start_strike(world, person);
    } else {
        const Vec2 goal = there - unit(there - here) * (0.8 * blow.reach_m);
        stride(world, person, goal, world.species_of(person).run_m_s);
    }
    world.wake(Duty::think, person, world.now + fight_step);
    return true;
}

} // namespace ochre
