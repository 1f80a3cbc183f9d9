#include "audio/soundscape.hpp"

#include "audio/places.hpp"

namespace ochre {

void Soundscape::update(const World* world, const Hearing& hearing) {
    // After a stall, what was missed is not made up for.
    const double seconds = std::clamp(hearing.seconds, 0.0, 0.25);
    repertoire_.advance(std::max(hearing.seconds, 0.0));
    speed_ = hearing.speed;

    Ear ear{hearing.eye, hearing.yaw, hearing.pitch};
    if (world != nullptr) {
        ear.enclosed = enclosure_at(*world, ear.place);
        ear.under_water = is_under_water(*world, ear.place);
    }
    repertoire_.speakers().listen(ear);
    repertoire_.set_biome(world != nullptr
                              ? world->content.id_of(world->land.biome_at(on_map(ear.place)))
                              : BiomeId{});

    if (world != nullptr && hearing.speed > 0) {
        ambience_.update(*world, seconds, hearing.lightning);
        activity_.update(*world, seconds, hearing.speed);
    }
    for (const auto& [sound, origin] : played_loops_) {
        if (!hearing.scene_waits) {
            loops_.hold(sound, {}, origin, 1);
        }
    }
    loops_.release_rest();
    music_.update(world == nullptr || hearing.in_menu ? Cue::menu : mood_of(*world, ear.place));
}

void Soundscape::play(SoundId sound, std::optional<Vec3> place) {
    if (!sound) {
        return;
    }
    const Origin origin{place, repertoire_.speakers().ear().enclosed, place.has_value()};
    if (repertoire_[sound].channel == Channel::music && !place) {
        music_.play(sound);
    } else if (repertoire_[sound].loops) {
        played_loops_[sound] = origin;
    } else if (repertoire_.carries(sound, origin)) {
        repertoire_.play(sound, {.origin = origin});
    }
}

void Soundscape::speak(const World& world, EntityId person) {
    const Life& life = world.people[person].life;
    const double throat = (life.nature.female ? 1.45 : 0.95) *
                          mix(1.12, 0.88, life.nature.looks.build) * mix(0.85, 1, life.vigour) /
                          std::sqrt(life.size);
    repertoire_.play(
        repertoire_.one_for(Cue::speech),
        {.origin = origin_of(world, person, repertoire_.speakers().ear()), .pitch = throat}, false);
}

} // namespace ochre
