#include "sim/animals/lookout.hpp"

#include "sim/animals/herds.hpp"
#include "sim/people/alarm.hpp"
#include "sim/surroundings.hpp"

namespace ochre {
namespace {

constexpr Turns longest_sleep = 10 * one_minute;
/// The share of an animal's range at which it notices one who keeps still.
constexpr double seen_when_still = 0.35;

/// The share of an animal's range at which it notices this creature.
double visibility(const World& world, EntityId id) {
    const Species& species = world.species_of(id);
    const Body& body = world.bodies[id];
    const double speed = length(body.motion(world.now));
    const Person* person = world.people.find(id);
    double share = speed > 0 ? 0.6 : seen_when_still;
    if (speed > 1.1 * species.walk_m_s) {
        share = 1;
    } else if (person != nullptr && person->sneaking) {
        share = speed > 0 ? 0.2 : 0.15;
    }
    return share * mix(0.6, 1, daylight_at(world, body.place(world.now)));
}

} // namespace

Leeway leeway_of(const World& world, EntityId herd) {
    const Herd& watched = world.herds[herd];
    const Species& species = world.content[watched.species];
    const WakeQueue& moves = world.agenda[Duty::move];
    // While the herd is deciding, it stands in no queue.
    Turns stirs = moves.turn_of(herd) == never ? world.now : moves.turn_of(herd);
    for (const EntityId member : watched.members) {
        const bool moving = world.bodies[member].until >= world.now;
        stirs = std::min(stirs, moving ? world.now : moves.turn_of(member));
    }
    const bool slow = watched.mood == Mood::roaming || watched.mood == Mood::resting;
    return {slow ? species.walk_m_s : species.run_m_s, in_seconds(stirs - world.now)};
}

Lookout::Lookout(const World& world, EntityId herd)
    : world_(world), herd_(world.herds[herd]), own_(leeway_of(world, herd)),
      notices_m_(world.content[herd_.species].notices_m),
      alarms_m_(world.content[herd_.species].prey.empty() ? 0 : danger_m),
      middle_(place_of_herd(world, herd_)), quiet_s_(in_seconds(longest_sleep)) {
    double widest = 0;
    for (const EntityId member : herd_.members) {
        const Vec2 offset = world.place_of(member) - middle_;
        widest = std::max(widest, dot(offset, offset));
    }
    spread_m_ = std::sqrt(widest);
}

Nearest<EntityId> Lookout::check(EntityId other, Leeway its) {
    const Vec2 place = world_.place_of(other);
    const double range_m = std::max(notices_m_, alarms_m_);
    const double still_range_m = std::max(notices_m_ * seen_when_still, alarms_m_);
    Nearest<EntityId> nearest{distance(place, middle_) - spread_m_};
    if (nearest.distance_m < range_m + spread_m_) {
        nearest = nearest_member(world_, herd_, place);
    }

    // The soonest that the gap can close: with both moving, with the herd still, and with it still.
    const double gap_m = nearest.distance_m - range_m;
    const double still_gap_m = nearest.distance_m - still_range_m;
    double quiet_s = std::max(gap_m / (its.speed_m_s + own_.speed_m_s),
                              std::min(own_.still_s, gap_m / its.speed_m_s));
    if (still_gap_m > 0) {
        quiet_s =
            std::max(quiet_s, std::min(its.still_s, own_.still_s + still_gap_m / own_.speed_m_s));
    }
    quiet_s_ = std::min(quiet_s_, quiet_s);
    return (its.still_s > 0 ? still_gap_m : gap_m) <= 0 ? nearest : Nearest<EntityId>{};
}

bool Lookout::notices(EntityId other, double apart_m) const {
    return apart_m < notices_m_ && apart_m < notices_m_ * visibility(world_, other);
}

Turns Lookout::next_look() const {
    return world_.now + std::max<std::int64_t>(1, floor_of(quiet_s_)) * one_second;
}

} // namespace ochre
