#include "sim/people/alarm.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/targets.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/planning/tasks.hpp"
#include "sim/travel/travel.hpp"

namespace ochre {
namespace {

constexpr double wakes_sleeper_m = 15;
/// A beast that comes from behind, or under water, is noticed no further off than this.
constexpr double unawares_m = 10;
constexpr double earshot_m = 40;
constexpr Turns stays_alert = one_minute;
constexpr Turns leaves_to_beast = 90 * one_minute;

void break_off(World& world, Event event) {
    stop_action(world, event.subject);
    if (event.subject == world.player.body) {
        event.kind = EventKind::interrupted;
        world.raise(event);
        end_journey(world);
        pause_tasks(world);
    }
}

/// What a beast will fight for: the food that it has claimed, or the spot where it is at bay.
std::optional<Vec2> ground_held_by(const World& world, EntityId beast) {
    const Herd& herd = world.herds[world.animals[beast].herd];
    if (herd.mood == Mood::charging || herd.mood == Mood::ringed) {
        return world.place_of(beast);
    }
    return (herd.mood == Mood::scavenging || herd.mood == Mood::feeding) &&
                   world.species_of(beast).has(Habit::steals_kills) && world.bodies.has(herd.quarry)
               ? std::optional(world.place_of(herd.quarry))
               : std::nullopt;
}

void alarm(World& world, EntityId id, EntityId predator) {
    Person& person = world.people[id];
    bool news = world.now >= person.alert_until;
    person.alert_until = world.now + stays_alert;
    if (const std::optional<Vec2> held = ground_held_by(world, predator);
        held && !world.is_steered(id) && !world.is_directed(id) && !shuns(world, id, *held)) {
        shun(world, id, *held, leaves_to_beast);
        news = true;
    }
    if (news) {
        interrupt(world, id, Cause::danger, predator);
    }
}

} // namespace

void interrupt(World& world, EntityId person, Cause cause, EntityId source) {
    const bool obeys =
        person == world.player.body &&
        (!world.player.autopilot || world.player.directed || world.journey.is_under_way());
    if (!obeys || !world.player.ignores[cause]) {
        break_off(world, {.subject = person, .other = source, .cause = cause});
    }
}

void warn_of_death(World& world, EntityId person, Cause cause) {
    break_off(world, {.subject = person, .cause = cause, .amount = world.creatures[person].health});
}

void notice_predator(World& world, EntityId person, EntityId predator, double distance_m) {
    const bool asleep = is_asleep(world, world.people[person]);
    const Vec2 place = world.place_of(person);
    const Species& species = world.species_of(predator);
    const Mood mood = world.herds[world.animals[predator].herd].mood;
    const bool behind = dot(world.place_of(predator) - place, world.bodies[person].forward()) < 0;
    const bool stealthy =
        (species.has(Habit::stalks) && behind && mood != Mood::roaming) ||
        (species.has(Habit::ambushes) && world.land.water_depth(world.place_of(predator)) > 0);
    const double range_m = asleep ? wakes_sleeper_m : danger_m;
    if (distance_m > (stealthy ? unawares_m : range_m) || (stealthy && mood == Mood::lurking) ||
        mood == Mood::hibernating) {
        return;
    }
    const bool caught = (asleep || (stealthy && mood == Mood::hunting)) &&
                        world.now >= world.people[person].alert_until;
    for (const auto& row : world.people) {
        if (world.is_alive(row.id) && distance(world.place_of(row.id), place) < earshot_m) {
            alarm(world, row.id, predator);
        }
    }
    if (caught && !is_asleep(world, world.people[person])) {
        surprise(world, person);
    }
}

} // namespace ochre
