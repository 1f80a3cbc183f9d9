/// Ears for a test: the loopback device, and measures of what comes out of it.
#pragma once

#include "audio/soundscape.hpp"
#include "sim/queries/shapes.hpp"
#include "support/trial.hpp"
#include <numeric>
#include <set>
#include <span>

namespace ochre::test {

using Values = std::vector<float>;

inline constexpr double frame_s = 1.0 / 15;

inline double rms(std::span<const float> values) {
    double sum = 0;
    for (const float value : values) {
        sum += value * value;
    }
    return std::sqrt(sum / std::max(static_cast<double>(values.size()), 1.0));
}

inline double peak(const Values& values) {
    const auto [low, high] = std::ranges::minmax(values);
    return std::max(-low, high);
}

/// One ear of what was rendered: 0 is the left.
inline Values ear(const Values& both, int side) {
    Values one;
    for (std::size_t i = side; i < both.size(); i += 2) {
        one.push_back(both[i]);
    }
    return one;
}

/// Rises with the share of high frequencies, whatever the loudness.
inline double brightness(const Values& one) {
    Values steps(one.size());
    std::adjacent_difference(one.begin(), one.end(), steps.begin());
    return rms(steps) / rms(one);
}

inline SoundOptions at_full_volume(double music = 0) {
    return {.master = 1, .volumes = {{1, 1, music}}};
}

/// A world, heard through the loopback device by the player.
struct Listening : Trial {
    explicit Listening(const NewGame& game = flat(), const Content& content = base(),
                       Output output = Output::loopback)
        : Trial(game, content), speakers(output, at_full_volume()), soundscape(content, speakers) {}

    /// Plays on for so much real time, a frame at a time, and gives what was heard.
    Values listen(double seconds) {
        Values all;
        for (int frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
            for (const Turns end = now() + Turns{speed}; now() < end;) {
                simulation.run_until(end);
                for (const Event& event : simulation.take_events()) {
                    soundscape.hear(world(), event);
                }
            }
            soundscape.update(&world(), {.eye = eye.value_or(eye_of(world(), me())),
                                         .yaw = yaw,
                                         .seconds = frame_s,
                                         .speed = static_cast<double>(speed),
                                         .lightning = lightning,
                                         .scene_waits = scene_waits});
            speakers.update(frame_s);
            const Values values = speakers.render(frame_s);
            all.insert(all.end(), values.begin(), values.end());
            most_at_once = std::max(most_at_once, speakers.playing().size());
            for (const Playing& row : speakers.playing()) {
                heard.insert(row.id);
            }
        }
        return all;
    }

    /// Of the loudest playing of the sound; 0 if there is none.
    double gain_of(std::string_view id) const {
        double gain = 0;
        for (const Playing& row : speakers.playing()) {
            gain = std::max(gain, row.id == id ? row.gain : 0);
        }
        return gain;
    }

    void play(std::string_view id, Vec3 from_eye) {
        listen(frame_s);
        soundscape.play(world().content.get<Sound>(id), speakers.ear().place + from_eye);
    }

    Speakers speakers;
    Soundscape soundscape;
    /// With none, the player's.
    std::optional<Vec3> eye;
    double yaw = 0;
    bool scene_waits = false;
    int speed = 1;
    bool lightning = false;
    std::set<std::string> heard;
    std::size_t most_at_once = 0;
};

} // namespace ochre::test
