/// One note of a voice: a tone and a band of noise, through formants, under an envelope.
#pragma once

#include "content/kinds/sound.hpp"
#include "core/random.hpp"
#include <cmath>
#include <span>

namespace ochre {

inline constexpr int recipe_rate_hz = 32'000;

/// The ratio of two pitches that are so many semitones apart.
inline double interval(double semitones) {
    return std::exp2(semitones / 12);
}

/// Scales the values so that the largest is `peak`, unless all are 0.
void normalise(std::span<float> values, double peak);

/// `pitch` scales the tone, `body` the formants and the noise, and `tempo` the
/// voice's times and rates; `length_s` is final.
struct Striking {
    double length_s = 0;
    double pitch = 1;
    double body = 1;
    double tempo = 1;
};

/// The note peaks at 1.
std::vector<float> strike(const Voice& voice, const Striking& how, Dice& dice);

} // namespace ochre
