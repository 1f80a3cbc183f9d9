#include "audio/noises.hpp"

#include "audio/places.hpp"
#include "core/maths.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/world.hpp"

namespace ochre {

Noises::Noises(Repertoire& repertoire, Bustle& bustle) : repertoire_(repertoire), bustle_(bustle) {
    for (const EventKind kind : all_of<EventKind>()) {
        namesakes_[kind] = named<Cue>(name_of(kind));
    }
}

void Noises::hear(const World& world, const Event& event, double speed) {
    // An interruption is what ends the hurry, so it is never rationed away.
    hurried_ = speed > 2 && event.kind != EventKind::interrupted;
    if (hurried_ && repertoire_.now_s() < next_any_s_) {
        return;
    }
    switch (event.kind) {
    case EventKind::attack_started:
    case EventKind::attack_resolved:
        hear_attack(world, event);
        break;
    case EventKind::landed:
        hear_landing(world, event);
        break;
    case EventKind::hurt:
    case EventKind::died:
        hear_harm(world, event);
        break;
    default:
        if (const std::optional<Cue> cue = namesakes_[event.kind]) {
            sound(world, *cue, event.subject);
        }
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
    if (!is_music && !has_body) {
        return;
    }
    const Origin origin = is_music ? Origin{.in_world = false}
                                   : origin_of(world, maker, repertoire_.speakers().ear());
    if (!repertoire_.carries(id, origin, gain)) {
        return;
    }
    next_s_[cue] = now_s + (is_music ? 8 : hurried_ ? 3 : 0.05);
    next_any_s_ = now_s + 0.5;
    repertoire_.play(id, {.origin = origin, .gain = gain}, is_music || origin.place.has_value());
}

void Noises::hear_attack(const World& world, const Event& event) {
    const Creature* creature = world.creatures.find(event.subject);
    if (creature == nullptr) {
        return;
    }
    if (event.kind == EventKind::attack_started) {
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

void Noises::hear_landing(const World& world, const Event& event) {
    const Body* body = world.bodies.find(event.subject);
    if (body == nullptr || event.amount < 1) {
        return;
    }
    const bool wet =
        body->support != Support::perch && open_water_depth(world, body->place(world.now)) > 0.1;
    const Cue dry = world.creatures.has(event.subject) ? Cue::fall : Cue::thud;
    sound(world, wet ? Cue::splash : dry, event.subject, mix(0.3, 1, ramp(2, 10, event.amount)));
}

void Noises::hear_harm(const World& world, const Event& event) {
    if (event.kind == EventKind::died) {
        sound(world, Cue::fall, event.subject);
        if (const Person* person = world.people.find(event.subject);
            person != nullptr && !person->band) {
            sound(world, Cue::died, event.subject);
        }
    } else if (event.other || event.cause == Cause::fall) {
        // Slow harm, such as cold or bleeding, makes no sound.
        sound(world, Cue::hit, event.subject);
        if (event.subject == world.player.body) {
            sound(world, Cue::hurt, event.subject);
        }
        cry(world, event.subject, 1.15);
    }
}

void Noises::cry(const World& world, EntityId creature, double pitch) {
    if (world.creatures.has(creature) && repertoire_.now_s() >= next_cry_s_ &&
        bustle_.cry(world, creature, pitch)) {
        next_cry_s_ = repertoire_.now_s() + (hurried_ ? 4 : 0.8);
    }
}

} // namespace ochre
