#include "sim/minds/errands/hunting.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/actions/wayfinding.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"

#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/trails.hpp"
#include "sim/queries/ways.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/bands/sightings.hpp"
#include "sim/rules/ecology/signs.hpp"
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
    const bool fit = is_grown(world, person) && !is_heavy_with_child(world, person);
    return world.now >= person.mind.next_hunt &&
           (is_told_to(world, id) || (fit && person.jobs[Job::hunt] > 0));
}

/// Of the person's band.
std::ptrdiff_t hunters_of(const World& world, EntityId person, EntityId herd) {
    return std::ranges::count_if(world.band_of(person).members, [&](EntityId id) {
        const Animal* quarry = world.animals.find(world.people[id].mind.quarry);
        return quarry != nullptr && quarry->herd == herd && world.is_alive(id);
    });
}

bool end_hunt(World& world, EntityId id) {
    Mind& mind = world.people[id].mind;
    if (!world.controllers.has(id)) {
        world.people[id].wielded = {};
    }
    world.report(id, event::HuntEnded{world.carcasses.has(std::exchange(mind.quarry, {}))});
    mind.next_hunt = world.now + world.balance.hunting.between_hunts;
    halt(world, id);
    return false;
}

bool is_over_thin_ice(const World& world, EntityId person, Vec2 goal) {
    return world.band_of(person).council.holds(Course::keep_off_ice, world.now) &&
           is_over_water(world, world.place_of(person), goal);
}

bool dares(const World& world, EntityId person, Vec2 goal) {
    return !is_over_thin_ice(world, person, goal) && !is_too_high(world, person, goal) &&
           !is_feared(world, world.band_of(person), goal);
}

bool needs_no_swim(const PathFinder& finder, Vec2 from, Vec2 to) {
    return finder.deepest_m(from, to, deepest_wade_m) <= deepest_wade_m;
}

/// Straight, with an eye on the herd, or else round what is in the way, unless that is water.
bool step_to(World& world, EntityId person, Vec2 goal, bool sneaks) {
    const Gait gait = sneaks ? Gait::sneak : Gait::walk;
    if (dares(world, person, goal) && !is_afloat(world, person)) {
        if (head_for(world, person, goal, gait) != Stride::blocked) {
            world.wake(Duty::think, person, world.bodies[person].until);
            return true;
        }
        if (needs_no_swim(path_finder_of(world, person), world.place_of(person), goal) &&
            walk_to(world, person, goal, gait)) {
            return true;
        }
    }
    // One who has been told to hunt would try the same way until they gave up.
    if (const EntityId quarry = world.people[person].mind.quarry;
        world.is_directed(person) && world.bodies.has(quarry)) {
        shun(world, person, world.place_of(quarry), one_day);
    }
    return end_hunt(world, person);
}

/// Far enough behind not to drive it on, until it drops.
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

/// A hunter makes no long detour, so the way must need no swim and be not much worse than dry.
bool is_open_ground(const PathFinder& finder, Vec2 from, Vec2 to) {
    return needs_no_swim(finder, from, to) &&
           likely_cost_m(finder, from, to) < 2 * distance(from, to) + 100;
}

/// With no game known of, they walk out some way to look. A queue goes on looking until it stalls.
bool search_for_game(World& world, EntityId person, const PathFinder& finder, double range_m) {
    Mind& mind = world.people[person].mind;
    const bool may = world.is_directed(person) ? world.now < world.controllers[person].stalls_at
                                               : world.now >= mind.next_search;
    Dice dice = world.dice(person, "search");
    for (int tries = 0; may && tries < 6; ++tries) {
        const double out_m = dice.between(0.5, 0.9) * range_m;
        const Vec2 place =
            kept_on_continent(world.camp_of(person) + heading(dice.between(0, full_turn)) * out_m);
        if (dares(world, person, place) && shunned_at(world, person, place) == nullptr &&
            is_open_ground(finder, world.place_of(person), place) &&
            walk_to(world, person, place)) {
            mind.next_search = world.now + world.balance.hunting.between_searches;
            return true;
        }
    }
    return false;
}

/// One who has a bow, and something to shoot, hunts with that.
void choose_weapon(World& world, EntityId id) {
    Person& hunter = world.people[id];
    const auto is_ready = [&](const Lot& lot) {
        const Item& item = world.content[lot.item];
        return item.shoots && count_of(hunter, item.shoots) > 0 &&
               world.content[item.shoots].missile.edge != Edge::blunt;
    };
    if (const auto bow = std::ranges::find_if(hunter.carried, is_ready);
        !world.controllers.has(id)) {
        hunter.wielded = bow != hunter.carried.end() ? bow->item : ItemId{};
    }
}

/// To where the band last saw the herd. If it isn't in sight from there, they cast about for its
/// tracks, and follow them as far as they can read them.
bool seek_herd(World& world, EntityId person, EntityId herd) {
    constexpr double there_m = 25;
    const Vec2 here = world.place_of(person);
    const GameSeen* seen = last_seen(world.band_of(person), herd);
    if (seen == nullptr) {
        return end_hunt(world, person);
    }
    if (distance(here, seen->place) > there_m) {
        return step_to(world, person, seen->place, false);
    }
    const bool is_tracking = seen->clue == Clue::tracks;
    if (is_tracking) {
        lay_trails_near(world, here);
        if (const std::optional<Vec2> further = further_on_trail(world, person, {herd});
            further && distance(here, *further) > there_m / 5) {
            note_clue(world, world.people[person].band, herd, Clue::tracks, *further);
            return step_to(world, person, *further, false);
        }
    }
    forget_herd(world, world.people[person].band, herd);
    const auto casts = [](const Action& action) { return action.deed == Deed::cast_about; };
    return (!is_tracking && start_any(world, person, casts, {})) || end_hunt(world, person);
}

} // namespace

Vec2 round_to(Vec2 middle, Vec2 from, Vec2 side, double out_m) {
    constexpr double each_step = 0.4;
    const Vec2 own = unit(from - middle);
    const Vec2 next =
        dot(own, side) > cosine(each_step)
            ? side
            : turned(own, dot(turned(own, each_step), side) > dot(turned(own, -each_step), side)
                              ? each_step
                              : -each_step);
    return kept_on_continent(middle + next * out_m);
}

void throw_at(World& world, EntityId person, EntityId target, ItemId missile) {
    halt(world, person);
    world.people[person].sneaking = true;
    world.people[person].mind.quarry = target;
    world.bodies[person].facing = aim_at(world, person, target, world.content[missile]);
    start_throw(world, person);
    world.wake(Duty::think, person, world.now + throw_and_flight);
}

bool begin_hunt(World& world, EntityId person, TagId carcass_tag, ItemId item) {
    const Band& band = world.band_of(person);
    const Person& hunter = world.people[person];
    // A second party would mostly kill what nobody needs.
    const auto out = std::ranges::count_if(band.members, [&](EntityId id) {
        return world.people[id].mind.quarry && world.now < world.people[id].mind.hunt_until;
    });
    if ((out > std::ssize(band.members) / 10 && !is_told_to(world, person)) ||
        (keeps_in(world, band) && !is_told_to(world, person)) || !may_hunt(world, person) ||
        !missile_in_hand(world.content, hunter) ||
        is_dark(world.now + world.balance.hunting.longest_hunt, world.place_of(person))) {
        return false;
    }
    // Hunger, or a player's wish, takes a hunter further afield.
    const double range_m = world.balance.minds.reach_m *
                           (hunter.needs[Need::food] < 50 || world.is_directed(person) ? 3.3 : 2.5);
    look_for_game(world, person);
    const PathFinder finder = path_finder_of(world, person);
    Nearest<EntityId> nearest{range_m};
    for (const GameSeen& seen : band.chart.game) {
        const Species& species = world.content[seen.species];
        const Herd* herd = world.herds.find(seen.herd);
        // One that is in sight can be seen to be alarmed.
        if (herd != nullptr && !herd->master && (seen.when < world.now || herd->is_unaware()) &&
            is_game(world.content, species) && open_water_depth(world, seen.place) == 0 &&
            (!carcass_tag || contains(species.carcass_tags, carcass_tag)) &&
            (!item || yield_of(species, world.content[item], 1) > 0) &&
            hunters_of(world, person, seen.herd) == 0 &&
            distance(world.camp_of(person), seen.place) < nearest.distance_m &&
            dares(world, person, seen.place) &&
            !(world.is_directed(person) && shuns(world, person, seen.place)) &&
            is_open_ground(finder, world.place_of(person), seen.place)) {
            nearest.offer(herd->members.front(), distance(world.camp_of(person), seen.place));
        }
    }
    if (nearest.found || search_for_game(world, person, finder, range_m)) {
        return !nearest.found || hunt_animal(world, person, nearest.found);
    }
    world.people[person].mind.next_hunt = world.now + one_hour;
    return false;
}

bool hunt_animal(World& world, EntityId person, EntityId animal) {
    Mind& mind = world.people[person].mind;
    choose_weapon(world, person);
    mind.quarry = animal;
    mind.hunt_until = world.now + world.balance.hunting.longest_hunt;
    return stalk(world, person);
}

bool join_hunt(World& world, EntityId person) {
    const Balance::Hunting& hunting = world.balance.hunting;
    const EntityId leader =
        nearest_in(world, Layer::people, world.place_of(person), hunting.joins_within_m,
                   [&](EntityId id) {
                       const Animal* quarry = world.animals.find(world.people[id].mind.quarry);
                       return quarry != nullptr && id != person &&
                              world.belongs(id, world.people[person].band) &&
                              hunters_of(world, person, quarry->herd) < hunting.largest_party;
                   })
            .found;
    return leader && may_hunt(world, person) && !are_rivals(world, person, leader) &&
           stirred(world, world.people[person], Emotion::fear) == nullptr &&
           missile_in_hand(world.content, world.people[person]) &&
           hunt_animal(world, person, world.people[leader].mind.quarry);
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
    const Vec2 here = world.place_of(person);
    const auto [apart, target] = nearest_member(world, herd, here);
    if (!makes_out(world, here, visibility_at(world, here), target)) {
        return seek_herd(world, person, animal->herd);
    }
    note_herd(world, world.people[person].band, animal->herd);
    const ItemId missile = missile_in_hand(world.content, world.people[person]);
    if (missile && (herd.mood == Mood::wary || herd.mood == Mood::fleeing)) {
        halt(world, person);
        world.people[person].sneaking = true;
        world.wake(Duty::think, person, world.now + one_minute);
        return true;
    }
    if (!herd.is_unaware() || !missile) {
        return end_hunt(world, person);
    }
    const Species& species = world.content[herd.species];
    // What flies faster is loosed from further off.
    const double carries = world.content[missile].shoots ? 1.5 : 1;
    const double range_m =
        carries * std::max(world.balance.hunting.throws_from_m, 0.2 * species.notices_m + 2);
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
    // A herd that is started from the side away from a cliff may stampede over it.
    if (const std::optional<Vec2> brink = species.has(Habit::stampedes) && apart > wide_m - 20
                                              ? world.land.way_to_brink(world.place_of(target))
                                              : std::nullopt;
        brink && dot(wind, *brink) < 0.3 && dot(toward, *brink) < 0.95) {
        const Vec2 next = round_to(world.place_of(target), here, *brink * -1, wide_m - 5);
        if (is_open_ground(path_finder_of(world, person), here, next)) {
            return step_to(world, person, next, false);
        }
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
        if (trap.caught && trap.more == 0 && apart < 120 &&
            !shuns(world, person, world.place_of(id)) && start_any(world, person, empties, id)) {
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
               action.duration_s <= 2700;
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
