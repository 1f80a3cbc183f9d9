#include "sim/minds/people/alarm.hpp"

#include "sim/actions/targets.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/bands/dangers.hpp"
#include "sim/rules/harm/harm.hpp"

namespace ochre {
namespace {

/// What a beast will fight for: the food that it has claimed, or the spot where it is at bay.
std::optional<Vec2> ground_held_by(const World& world, EntityId beast) {
    const Herd& herd = world.herds[world.animals[beast].herd];
    if (herd.mood == Mood::charging || herd.mood == Mood::ringed || herd.mood == Mood::held) {
        return herd.mood == Mood::ringed ? middle_of(world, herd) : world.place_of(beast);
    }
    return (herd.mood == Mood::scavenging || herd.mood == Mood::feeding) &&
                   world.species_of(beast).has(Habit::steals_kills) && world.bodies.has(herd.quarry)
               ? std::optional(world.place_of(herd.quarry))
               : std::nullopt;
}

/// A journey's way takes no heed of what is shunned.
bool is_walking_into(const World& world, EntityId id, Vec2 held) {
    constexpr double near_m = 20;
    const Vec2 way = held - world.place_of(id);
    return length(way) < near_m && dot(on_map(world.bodies[id].motion(world.now)), way) > 0;
}

void alarm(World& world, EntityId id, EntityId predator) {
    Person& person = world.people[id];
    bool news = world.now >= person.alert_until;
    person.alert_until = world.now + world.balance.alarms.stays_alert;
    if (const std::optional<Vec2> held = ground_held_by(world, predator);
        held && world.mode_of(id) == Mode::mind &&
        (!shuns(world, id, *held) || is_walking_into(world, id, *held))) {
        shun(world, id, *held, world.balance.alarms.gives_way);
        news = true;
    }
    if (news) {
        world.report(id, fact::Alarmed{Cause::danger, predator});
    }
}

} // namespace

void notice_predator(World& world, EntityId person, const fact::Menaced& menace) {
    const auto [predator, distance_m] = menace;
    const bool asleep = is_asleep(world, world.people[person]);
    const Vec2 place = world.place_of(person);
    const Species& species = world.species_of(predator);
    const Mood mood = world.herds[world.animals[predator].herd].mood;
    const bool behind = dot(world.place_of(predator) - place, world.bodies[person].forward()) < 0;
    const bool stealthy =
        (species.has(Habit::stalks) && behind && mood != Mood::roaming) ||
        (species.has(Habit::ambushes) && world.land.water_depth(world.place_of(predator)) > 0);
    if (const EntityId band = world.people[person].band;
        mood == Mood::lurking && !asleep &&
        is_wary_of(world.bands[band], world.creatures[predator].species) &&
        distance_m <
            world.balance.alarms.spots_lurker_m * mix(0.7, 1, visibility_at(world, place))) {
        if (note_danger(world, band, world.place_of(predator), world.creatures[predator].species)) {
            for (const EntityId id : people_near(world, place, world.balance.alarms.earshot_m)) {
                world.report(id, fact::Alarmed{Cause::danger, predator});
            }
        }
        return;
    }
    const double range_m = asleep ? world.balance.alarms.asleep_m : world.balance.alarms.danger_m;
    if (distance_m > (stealthy ? world.balance.alarms.unawares_m : range_m) ||
        (stealthy && mood == Mood::lurking) || mood == Mood::hibernating) {
        return;
    }
    const bool caught = (asleep || (stealthy && mood == Mood::hunting)) &&
                        world.now >= world.people[person].alert_until;
    for (const EntityId id : people_near(world, place, world.balance.alarms.earshot_m)) {
        alarm(world, id, predator);
    }
    if (caught && !is_asleep(world, world.people[person])) {
        surprise(world, person);
    }
}

void cry_out(World& world, EntityId victim, const event::Hurt& hurt) {
    if (!world.people.has(victim) || !world.animals.has(hurt.culprit)) {
        return;
    }
    if (world.herds[world.animals[hurt.culprit].herd].mood == Mood::held) {
        alarm(world, victim, hurt.culprit);
    }
    for (const EntityId id :
         people_near(world, world.place_of(victim), world.balance.alarms.earshot_m)) {
        const Motive motive = world.people[id].mind.motive;
        if (id != victim && world.mode_of(id) == Mode::mind && motive != Motive::fighting &&
            motive != Motive::fleeing && motive != Motive::awaiting) {
            world.report(id, fact::Alarmed{Cause::danger, hurt.culprit});
        }
    }
}

} // namespace ochre
