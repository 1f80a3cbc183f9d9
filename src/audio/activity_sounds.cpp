#include "audio/activity_sounds.hpp"

#include "audio/places.hpp"
#include "core/maths.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/viewpoint.hpp"
#include <span>

namespace ochre {
namespace {

/// Faster than this, figures flit about, and steps would tell nothing.
constexpr double fastest_steps = 4;
constexpr std::size_t most_treading = 8;
constexpr std::size_t most_working = 3;
constexpr double earshot_m = 150;

bool keeps_quiet(Mood mood) {
    return mood == Mood::hibernating || mood == Mood::lurking || mood == Mood::stalking ||
           mood == Mood::hiding;
}

/// The nearest few of those that pass the test.
std::vector<EntityId> nearest_creatures(const World& world, Vec2 ear, std::size_t most,
                                        const auto& test) {
    std::vector<std::pair<double, EntityId>> near;
    for (const auto& [id, creature] : world.creatures) {
        if (const double far_m = distance(world.place_of(id), ear);
            far_m < earshot_m && creature.alive() && test(id)) {
            near.emplace_back(far_m, id);
        }
    }
    std::ranges::sort(near);
    std::vector<EntityId> ids(std::min(near.size(), most));
    std::ranges::transform(std::span(near).first(ids.size()), ids.begin(),
                           [](const auto& one) { return one.second; });
    return ids;
}

/// Someone who stands on a moving deck takes no steps.
double pace_of(const World& world, EntityId id) {
    const Body& body = world.bodies[id];
    const bool treads = body.support != Support::air && body.support != Support::water;
    return treads ? length(on_map(body.motion(world.now))) : 0;
}

/// A rower makes a sound only while rowing.
const Action* heard_work(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    const Action* work = person != nullptr ? work_in_hand(world, *person) : nullptr;
    const Boat* boat = world.boats.find(boat_under(world, id));
    const bool idling = work != nullptr && work->posture == Posture::row && boat != nullptr &&
                        world.now > boat->rowed_until + one_second;
    return idling ? nullptr : work;
}

} // namespace

ActivitySounds::Beat& ActivitySounds::beat_of(EntityId id) {
    Beat& beat = beats_[id];
    beat.seen = true;
    return beat;
}

void ActivitySounds::update(const World& world, double seconds, double speed) {
    const Vec2 ear = on_map(repertoire_.speakers().ear().place);
    hurried_ = speed > fastest_steps;
    if (!hurried_) {
        const auto moves = [&](EntityId id) { return pace_of(world, id) > 0.05; };
        for (const EntityId id : nearest_creatures(world, ear, most_treading, moves)) {
            tread(world, id, seconds);
        }
    }
    const auto works = [&](EntityId id) {
        const Action* action = heard_work(world, id);
        return action != nullptr && repertoire_.of_work(world.content.id_of(*action)) &&
               (!hurried_ || id == player_of(world));
    };
    const std::vector<EntityId> working = nearest_creatures(world, ear, most_working, works);
    for (const EntityId id : working) {
        work(world, id);
    }
    for (const auto& [id, herd] : world.herds) {
        call(world, id, herd);
    }
    for (auto next = beats_.begin(); next != beats_.end();) {
        auto& [id, beat] = *next;
        if (beat.action && std::ranges::find(working, id) == working.end()) {
            repertoire_.speakers().stop(beat.ticket, 0.4);
            beat.action = {};
        }
        next = std::exchange(beat.seen, false) ? std::next(next) : beats_.erase(next);
    }
}

void ActivitySounds::tread(const World& world, EntityId id, double seconds) {
    const Species& species = world.species_of(id);
    const double pace_m_s = pace_of(world, id);
    const double mass_kg = species.mass_kg * std::pow(size_of(world, id), 3);
    const bool flies = world.bodies[id].support == Support::wing;
    const bool swims =
        !flies && is_too_deep_to_wade(world, world.place_of(id)) && !boat_under(world, id);
    // Strides lengthen with the legs and with the pace.
    const double steps_hz =
        flies   ? 3
        : swims ? 0.9
                : std::min(2.1 * std::sqrt(pace_m_s / std::max(species.height_m, 0.3)), 5.0);
    const bool starting = !beats_.contains(id);
    Beat& beat = beat_of(id);
    beat.stride += starting ? repertoire_.dice().between(0.5, 1) : steps_hz * seconds;
    if (beat.stride < 1) {
        return;
    }
    beat.stride = std::fmod(beat.stride, 1);

    const Person* person = world.people.find(id);
    Cue cue = flies ? Cue::wingbeat : footfall_of(world, id);
    if (person == nullptr && !flies && cue != Cue::stroke && cue != Cue::step_water) {
        cue = Cue::step_beast;
    }
    const Animal* animal = world.animals.find(id);
    const bool stealthy = person != nullptr
                              ? person->sneaking
                              : animal != nullptr && keeps_quiet(world.herds[animal->herd].mood);
    const double heft = std::pow(mass_kg / 70, 0.2);
    const Airing step{.origin = origin_of(world, id, repertoire_.speakers().ear()),
                      .gain = std::min(heft * mix(0.45, 1, ramp(1, 6, pace_m_s)), 1.5) *
                              (stealthy ? 0.3 : 1),
                      .pitch = std::clamp(1 / heft, 0.5, 1.8)};
    if (const SoundId sound = repertoire_.one_for(cue);
        repertoire_.carries(sound, step.origin, step.gain)) {
        repertoire_.play(sound, step, !is_member(world, id));
    }
}

void ActivitySounds::work(const World& world, EntityId person) {
    const ActionId action = world.content.id_of(*heard_work(world, person));
    const SoundId id = repertoire_.of_work(action);
    const Origin origin = origin_of(world, person, repertoire_.speakers().ear());
    Beat& beat = beat_of(person);
    if (beat.action && repertoire_.of_work(beat.action) != id) {
        repertoire_.speakers().stop(beat.ticket, 0.4);
        beat.next_s = std::min(beat.next_s, repertoire_.now_s() + 0.5);
    }
    beat.action = action;
    if (repertoire_[id].loops) {
        loops_.hold(id, person, origin, 1);
    } else if (repertoire_.now_s() >= beat.next_s && repertoire_.carries(id, origin)) {
        beat.next_s =
            repertoire_.now_s() + repertoire_[id].gap_s * repertoire_.dice().between(0.9, 1.15);
        beat.ticket = repertoire_.play(id, {.origin = origin}, origin.place.has_value());
    }
}

void ActivitySounds::call(const World& world, EntityId id, const Herd& herd) {
    const Species& species = world.content[herd.species];
    const Vec2 ear = on_map(repertoire_.speakers().ear().place);
    if (!species.call ||
        distance(world.place_of(herd.members.front()), ear) > repertoire_[species.call].range_m) {
        return;
    }
    Dice& dice = repertoire_.dice();
    const double now_s = repertoire_.now_s();
    const double gap_s = repertoire_[species.call].gap_s;
    const bool roused =
        herd.mood == Mood::fleeing || herd.mood == Mood::ringed || herd.is_attacking();
    const bool known = beats_.contains(id);
    Beat& beat = beat_of(id);
    const bool alarm = !std::exchange(beat.roused, roused) && roused && known && !hurried_;
    if (known && !alarm && now_s < beat.next_s) {
        return;
    }
    const double rarity = herd.mood == Mood::resting ? 4 : roused ? 0.4 : 1;
    beat.next_s = now_s + gap_s * rarity * dice.between(known ? 0.5 : 0.05, 1.5);
    if (known && !keeps_quiet(herd.mood) && (alarm || now_s >= next_call_s_)) {
        next_call_s_ = now_s + (hurried_ ? 6 : 1.5);
        cry(world, herd.members[dice.bits() % herd.members.size()], roused ? 1.08 : 1);
    }
}

bool ActivitySounds::cry(const World& world, EntityId creature, double pitch) {
    const SoundId sound = world.species_of(creature).call;
    const Origin origin = origin_of(world, creature, repertoire_.speakers().ear());
    if (!repertoire_.carries(sound, origin)) {
        return false;
    }
    const Person* person = world.people.find(creature);
    const double throat = (person != nullptr && person->life.nature.female ? 1.3 : 1) /
                          std::sqrt(std::max(size_of(world, creature), 0.3));
    repertoire_.play(sound, {.origin = origin, .pitch = pitch * throat}, origin.place.has_value());
    return true;
}

} // namespace ochre
