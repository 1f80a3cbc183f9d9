#include "audio/noises.hpp"

#include "audio/places.hpp"
#include "core/maths.hpp"
#include "sim/actions/handwork.hpp"
#include "sim/queries/ground.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {

Noises::Noises(Repertoire& repertoire, ActivitySounds& activity)
    : repertoire_(repertoire), activity_(activity) {
    for (const EventKind kind : all_of<EventKind>()) {
        cue_for_[kind] = named<Cue>(name_of(kind));
    }
    cue_for_[kind_of<event::Discovered>] = Cue::cave_found;
    cue_for_[kind_of<event::GroundFound>] = Cue::cave_found;
    cue_for_[kind_of<event::LandmarkReached>] = Cue::cave_found;
    cue_for_[kind_of<event::GoalMet>] = Cue::cave_claimed;
    cue_for_[kind_of<event::Braced>] = Cue::blocked_blow;
    cue_for_[kind_of<event::BrokeThrough>] = Cue::splash;
}

void Noises::hear(const World& world, const Event& event, double speed) {
    // An interruption is what ends the hurry, so it is never rationed away.
    hurried_ = speed > 2 && !event.is<event::Interrupted>();
    if (hurried_ && repertoire_.now_s() < next_any_s_) {
        return;
    }
    is_others_ = event.band && event.band != own_band_id(world);
    if (event.is<event::AttackStarted, event::AttackResolved>()) {
        hear_attack(world, event);
    } else if (const auto* landing = event.as<event::Landed>()) {
        hear_landing(world, event.subject, landing->speed_m_s);
    } else if (event.is<event::Hurt, event::Died>()) {
        hear_harm(world, event);
    } else if (const auto* found = event.as<event::GameFound>()) {
        hear_clue(world, *found);
    } else if (const auto* stroke = event.as<event::Stroked>()) {
        sound(world, stroke->trueness > fair_stroke ? Cue::missile_broke : Cue::thud,
              event.subject);
    } else if (const std::optional<Cue> cue = cue_for_[event.kind()]) {
        sound(world, *cue, event.subject);
    }
}

void Noises::sound(const World& world, Cue cue, EntityId maker, double gain) {
    const double now_s = repertoire_.now_s();
    const SoundId id = now_s >= next_s_[cue] ? repertoire_.one_for(cue) : SoundId{};
    if (!id) {
        return;
    }
    // Music marks what happens to the band, wherever that is. All else needs a place.
    const bool is_music = repertoire_[id].channel == Channel::music;
    const bool has_body = world.bodies.has(maker);
    if (is_music ? is_others_ || now_s < next_tune_s_[id] : !has_body) {
        return;
    }
    const Origin origin = is_music ? Origin{.in_world = false}
                                   : origin_of(world, maker, repertoire_.speakers().ear());
    if (!repertoire_.carries(id, origin, gain)) {
        return;
    }
    next_s_[cue] = now_s + (is_music ? 8 : hurried_ ? 3 : 0.05);
    if (is_music) {
        next_tune_s_[id] = next_s_[cue];
    }
    next_any_s_ = now_s + 0.5;
    repertoire_.play(id, {.origin = origin, .gain = gain}, is_music || origin.place.has_value());
}

void Noises::hear_attack(const World& world, const Event& event) {
    const Creature* creature = world.creatures.find(event.subject);
    if (creature == nullptr) {
        return;
    }
    if (event.is<event::AttackStarted>()) {
        if (!world.people.has(event.subject)) {
            cry(world, event.subject, 0.92);
        }
    } else if (creature->attack && creature->attack->thrown) {
        sound(world, world.content[creature->attack->weapon].shoots ? Cue::shot : Cue::hurl,
              event.subject);
    } else {
        sound(world, Cue::swing, event.subject);
    }
}

void Noises::hear_landing(const World& world, EntityId id, double speed_m_s) {
    const Body* body = world.bodies.find(id);
    if (body == nullptr || speed_m_s < 1) {
        return;
    }
    const bool wet =
        body->support != Support::perch && open_water_depth(world, body->place(world.now)) > 0.1;
    const Cue dry = world.creatures.has(id) ? Cue::fall : Cue::thud;
    sound(world, wet ? Cue::splash : dry, id, mix(0.3, 1, ramp(2, 10, speed_m_s)));
}

void Noises::hear_harm(const World& world, const Event& event) {
    if (event.is<event::Died>()) {
        sound(world, Cue::fall, event.subject);
        if (event.band == own_band_id(world)) {
            sound(world, Cue::died, event.subject);
        }
    } else if (field_of<EntityId>(event) || field_of<Cause>(event) == Cause::fall) {
        // Slow harm, such as cold or bleeding, makes no sound.
        sound(world, Cue::hit, event.subject);
        if (event.subject == player_of(world)) {
            sound(world, Cue::hurt, event.subject);
        }
        cry(world, event.subject, 1.15);
    }
}

void Noises::hear_clue(const World& world, const event::GameFound& found) {
    const SoundId call = world.content[found.species].call;
    const Origin origin{at_height(found.place, world.land.terrain().ground(found.place) + 1)};
    if (found.clue == name_of(Clue::heard) && repertoire_.carries(call, origin)) {
        repertoire_.play(call, {.origin = origin});
    }
}

void Noises::cry(const World& world, EntityId creature, double pitch) {
    if (world.creatures.has(creature) && repertoire_.now_s() >= next_cry_s_ &&
        activity_.cry(world, creature, pitch)) {
        next_cry_s_ = repertoire_.now_s() + (hurried_ ? 4 : 0.8);
    }
}

} // namespace ochre
