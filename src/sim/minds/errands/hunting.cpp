#include "sim/minds/errands/hunting.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/people/practice.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// From the start of a throw until the spear is down.
constexpr Turns throw_and_flight = 4 * one_second;

bool is_told_to(const World& world, EntityId id) {
    return world.is_directed(id) || world.people[id].order.kind != OrderKind::none;
}

bool may_hunt(const World& world, EntityId id) {
    const Person& person = world.people[id];
    const bool fit = is_grown(world, person) && person.life.due > world.now + 120 * one_day;
    return world.now >= person.mind.next_hunt &&
           (is_told_to(world, id) || (fit && person.jobs[Job::hunt] > 0));
}

std::ptrdiff_t hunters_of(const World& world, EntityId herd) {
    return std::ranges::count_if(world.people, [&](const auto& row) {
        const Animal* quarry = world.animals.find(row.component.mind.quarry);
        return quarry != nullptr && quarry->herd == herd && world.is_alive(row.id);
    });
}

bool end_hunt(World& world, EntityId id) {
    Mind& mind = world.people[id].mind;
    mind.quarry = {};
    mind.next_hunt = world.now + world.balance.hunting.between_hunts;
    halt(world, id);
    return false;
}

void throw_at(World& world, EntityId id, EntityId target, ItemId missile) {
    halt(world, id);
    world.people[id].sneaking = true;
    world.people[id].mind.quarry = target;
    world.bodies[id].facing = aim_at(world, id, target, world.content[missile]);
    start_throw(world, id);
    world.wake(Duty::think, id, world.now + throw_and_flight);
}

bool step_to(World& world, EntityId person, Vec2 goal, bool sneaks) {
    const Species& own = world.species_of(person);
    world.people[person].sneaking = sneaks;
    if (is_too_high(world, person, goal) ||
        stride(world, person, goal, sneaks ? own.sneak_m_s : own.walk_m_s) == Stride::blocked) {
        return end_hunt(world, person);
    }
    world.wake(Duty::think, person, world.bodies[person].until);
    return true;
}

/// Far world.balance.hunting.traps_kept behind not to drive it on, until it drops.
bool follow_blood(World& world, EntityId person, EntityId quarry) {
    const Vec2 way = world.place_of(quarry) - world.place_of(person);
    const double gap_m = length(way) - 2 * world.species_of(quarry).notices_m;
    practise(world, person, Knack::tracking, 0.001);
    if (gap_m > 1) {
        return step_to(world, person, world.place_of(person) + unit(way) * gap_m, false);
    }
    world.wake(Duty::think, person, world.now + 20 * one_second);
    return true;
}

} // namespace

bool begin_hunt(World& world, EntityId person, TagId carcass_tag, ItemId item) {
    const Vec2 here = world.place_of(person);
    Mind& mind = world.people[person].mind;
    // A second party would mostly kill what nobody needs.
    const auto out = std::ranges::count_if(world.people, [&](const auto& row) {
        return row.component.mind.quarry && world.now < row.component.mind.hunt_until &&
               row.component.band == world.people[person].band;
    });
    if ((out > static_cast<std::ptrdiff_t>(world.people.size()) / 10 &&
         !is_told_to(world, person)) ||
        !may_hunt(world, person) || !missile_in_hand(world.content, world.people[person]) ||
        is_dark(world.now + world.balance.hunting.longest_hunt, here)) {
        return false;
    }
    // Hunger, or the player's wish, takes a hunter further afield.
    Nearest<EntityId> nearest{world.people[person].needs[Need::food] < 50 ||
                                      world.is_directed(person)
                                  ? 3 * world.balance.minds.reach_m
                                  : 1.5 * world.balance.minds.reach_m};
    for (const auto& [id, herd] : world.herds) {
        const Species& species = world.content[herd.species];
        if (is_game(world.content, species) &&
            (!carcass_tag || contains(species.carcass_tags, carcass_tag)) &&
            (!item || yield_of(species, world.content[item], 1) > 0) &&
            hunters_of(world, id) == 0 && herd.is_unaware() &&
            !is_too_high(world, person, place_of_herd(world, herd))) {
            nearest.offer(herd.members.front(),
                          distance(world.camp_of(person), place_of_herd(world, herd)));
        }
    }
    // With no game about, they don't look again at once.
    mind.next_hunt = nearest.found ? mind.next_hunt : world.now + one_hour;
    return hunt_animal(world, person, nearest.found);
}

bool hunt_animal(World& world, EntityId person, EntityId animal) {
    Mind& mind = world.people[person].mind;
    mind.quarry = animal;
    mind.hunt_until = world.now + world.balance.hunting.longest_hunt;
    return stalk(world, person);
}

bool join_hunt(World& world, EntityId person) {
    const auto leader = std::ranges::find_if(world.people, [&](const auto& row) {
        const Animal* quarry = world.animals.find(row.component.mind.quarry);
        return quarry != nullptr && row.id != person &&
               row.component.band == world.people[person].band &&
               world.herds[quarry->herd].is_unaware() &&
               hunters_of(world, quarry->herd) < world.balance.hunting.largest_party &&
               distance(world.place_of(row.id), world.place_of(person)) <
                   world.balance.hunting.joins_within_m;
    });
    return leader != world.people.end() && may_hunt(world, person) &&
           missile_in_hand(world.content, world.people[person]) &&
           hunt_animal(world, person, leader->component.mind.quarry);
}

bool stalk(World& world, EntityId person) {
    const Mind& mind = world.people[person].mind;
    if (!mind.quarry) {
        return false;
    }
    const Animal* animal = world.animals.find(mind.quarry);
    if (animal == nullptr || world.now >= mind.hunt_until) {
        return end_hunt(world, person);
    }
    if (world.creatures[mind.quarry].bleeding > 0) {
        return follow_blood(world, person, mind.quarry);
    }
    const Herd& herd = world.herds[animal->herd];
    const ItemId missile = missile_in_hand(world.content, world.people[person]);
    if (!herd.is_unaware() || !missile) {
        return end_hunt(world, person);
    }
    const Species& species = world.content[herd.species];
    const Vec2 here = world.place_of(person);
    const auto [apart, target] = nearest_member(world, herd, here);
    const double range_m =
        std::max(world.balance.hunting.throws_from_m, 0.2 * species.notices_m + 2);
    const Vec2 toward = unit(world.place_of(target) - here);
    if (apart <= range_m && is_friend_in_way(world, person, target)) {
        return step_to(world, person, here + right_of(toward) * 3, true);
    }
    if (apart <= range_m) {
        throw_at(world, person, target, missile);
        return true;
    }
    const Vec2 wind = unit(weather_at(world, position_of(world, person)).wind_m_s);
    const double wide_m = std::max(species.notices_m, species.smells_m) + 25;
    if (apart > wide_m + 1) {
        return step_to(world, person, here + toward * (apart - wide_m), false);
    }
    if (dot(wind, toward) > 0.4) {
        const Vec2 round = right_of(toward) * (dot(right_of(toward), wind) > 0 ? 1 : -1);
        return step_to(world, person, here + round * 15, apart < species.notices_m);
    }
    const double seen_m = 0.7 * species.notices_m;
    const bool sneaks = apart < seen_m + 1;
    return step_to(world, person,
                   here + toward * (sneaks ? std::min(4.0, apart - range_m + 0.5) : apart - seen_m),
                   sneaks);
}

bool run_trap_line(World& world, EntityId person) {
    const auto empties = [](const Action& action) { return action.deed == Deed::empty; };
    const Vec2 here = world.place_of(person);
    int set = 0;
    bool crowded = false;
    for (const auto& [id, trap] : world.traps) {
        const double apart = distance(world.place_of(id), here);
        // They see a catch only in passing.
        if (trap.caught && apart < 120 && start_any(world, person, empties, id)) {
            return true;
        }
        set += distance(world.place_of(id), world.camp_of(person)) < world.balance.minds.reach_m
                   ? 1
                   : 0;
        crowded = crowded || apart < 80;
    }
    const double out_m = distance(here, world.camp_of(person));
    const auto sets = [&](const Action& action) {
        return action.builds && world.content[action.builds].trap.to_kg > 0 &&
               action.duration_s <= 1800;
    };
    return set < world.balance.hunting.traps_kept && !crowded && out_m > 50 && out_m < 200 &&
           start_any(world, person, sets, {});
}

bool feed_companion(World& world, EntityId person) {
    const auto feeds = [](const Action& action) { return action.deed == Deed::tame; };
    EntityId hungry;
    each_herd_near(world, world.place_of(person), 0, [&](EntityId id) {
        const Herd& herd = world.herds[id];
        hungry =
            herd.master == person && world.now > herd.hungry_at ? herd.members.front() : hungry;
    });
    return hungry && (start_any(world, person, feeds, hungry) || pursue_any(world, person, feeds));
}

} // namespace ochre
