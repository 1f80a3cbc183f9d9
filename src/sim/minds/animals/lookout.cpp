#include "sim/minds/animals/lookout.hpp"

#include "sim/queries/effort.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

constexpr Turns longest_sleep = 10 * one_minute;
constexpr double watched_within_m = 400;
/// From the straight way to a goal, round a trunk or a boulder.
constexpr double swerves_m = 3;

/// Whoever leaves off sooner rouses the herds.
double keeps_still_s(const World& world, EntityId id, const Person& person) {
    const auto& work = person.activity;
    if (!work || work->approaching || world.riders.has(id)) {
        return 0;
    }
    const bool sleeps = world.content[work->action].posture == Posture::sleep;
    return in_seconds(std::max(work->due, sleeps ? work->until : Turns{}) - world.now - one_turn);
}

} // namespace

Lookout::Lookout(const World& world, EntityId herd)
    : world_(world), herd_(world.herds[herd]), middle_(place_of_herd(world, herd_)),
      quiet_s_(in_seconds(longest_sleep)) {
    const Species& species = world.content[herd_.species];
    const WakeQueue& moves = world.agenda[Duty::move];
    // While the herd is deciding, it stands in no queue.
    Turns stirs = moves.turn_of(herd) == never ? world.now : moves.turn_of(herd);
    decides_s_ = in_seconds(stirs - world.now);
    double widest = 0;
    double furthest = 0;
    for (const EntityId member : herd_.members) {
        const Body& body = world.bodies[member];
        const Vec2 offset = body.place(world.now) - middle_;
        widest = std::max(widest, dot(offset, offset));
        const Vec2 to_go = world.animals[member].goal - middle_;
        furthest = std::max(furthest, dot(to_go, to_go));
        stirs = std::min(stirs, body.until >= world.now ? world.now : moves.turn_of(member));
    }
    spread_m_ = std::sqrt(widest);
    strays_m_ = std::sqrt(std::max(widest, furthest)) + spread_m_ + swerves_m;
    still_s_ = in_seconds(stirs - world.now);
    speed_m_s_ = is_leisurely(herd_.mood) ? species.walk_m_s : species.run_m_s;
    const double always_m = std::max(
        species.smells_m, species.has(Habit::hunts_people) ? world.balance.alarms.danger_m : 0);
    const double dull = herd_.mood == Mood::hibernating ? 0.1 : 1;
    range_m_ = dull * std::max({species.notices_m, species.hears_m, always_m});
    still_range_m_ =
        dull * std::max(seen_when_still * std::max(species.notices_m, species.hears_m), always_m);
}

Nearest<EntityId> Lookout::check(EntityId id, const Person& person) {
    const Creature& creature = world_.creatures[id];
    if (!creature.alive()) {
        return {};
    }
    const Vec2 place = world_.place_of(id);
    Nearest<EntityId> nearest{distance(place, middle_) - spread_m_};
    if (nearest.distance_m < range_m_ + spread_m_) {
        nearest = nearest_member(world_, herd_, place);
    }
    nearest_m_ = std::min(nearest_m_, nearest.distance_m);

    const Species& species = world_.content[creature.species];
    const bool fast = is_sprinting(world_, person) || world_.riders.has(id);
    const double its_speed_m_s = fast ? species.run_m_s : species.walk_m_s;
    // Most are too far off to make it look any sooner than it will.
    if (nearest.distance_m - range_m_ > std::max(0.0, quiet_s_) * (its_speed_m_s + speed_m_s_)) {
        return {};
    }
    const double its_still_s = keeps_still_s(world_, id, person);

    // The soonest that the gap can close: with both moving, with the herd still, and with it still.
    const double gap_m = nearest.distance_m - range_m_;
    const double still_gap_m = nearest.distance_m - still_range_m_;
    double quiet_s =
        std::max(gap_m / (its_speed_m_s + speed_m_s_), std::min(still_s_, gap_m / its_speed_m_s));
    if (still_gap_m > 0) {
        quiet_s = std::max(quiet_s, std::min(its_still_s, still_s_ + still_gap_m / speed_m_s_));
    }
    // Until it next decides, it goes no further than its members are bound.
    if (const double least_gap_m = gap_m - strays_m_; least_gap_m > 0) {
        quiet_s =
            std::max(quiet_s, std::min(decides_s_, its_still_s + least_gap_m / its_speed_m_s));
    }
    // Against anyone who is neither near nor running, a calm herd looks up only now and then.
    const Balance::Herds& herds = world_.balance.herds;
    if (!fast && herd_.is_calm() && nearest.distance_m > herds.glances_beyond_m) {
        quiet_s = std::max(quiet_s, its_still_s > 0 ? herds.glances_at_workers_s : herds.glances_s);
    }
    quiet_s_ = std::min(quiet_s_, quiet_s);
    return (its_still_s > 0 ? still_gap_m : gap_m) <= 0 ? nearest : Nearest<EntityId>{};
}

bool Lookout::is_watched() const {
    return nearest_m_ < std::min(watched_within_m, 4 * range_m_ + 20);
}

Turns Lookout::next_look() const {
    // One that lies low has eyes only for its threat, which it watches as it decides.
    const double quiet_s =
        herd_.mood == Mood::hiding ? std::max(quiet_s_, decides_s_ + 1) : quiet_s_;
    return world_.now + std::max<std::int64_t>(1, floor_of(quiet_s)) * one_second;
}

} // namespace ochre
