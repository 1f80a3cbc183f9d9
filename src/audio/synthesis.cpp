#include "audio/synthesis.hpp"

#include "audio/note.hpp"
#include "core/maths.hpp"

namespace ochre {
namespace {

std::size_t in_samples(double seconds) {
    return static_cast<std::size_t>(std::max(seconds, 0.0) * recipe_rate_hz);
}

void add_voice(std::vector<float>& to, const Sound& sound, const Voice& voice, Dice dice) {
    for (const Note& note : notes_of(voice)) {
        const double late_s = dice.fraction() * voice.scatter * voice.every_s;
        const double gain =
            voice.gain * note.gain * (1 - voice.scatter * std::sqrt(dice.fraction()) * 0.9);
        const double pitch =
            sound.pitch * interval(note.shift_st + dice.between(-1, 1) * voice.vary_st);
        if (gain == 0) {
            continue;
        }
        std::size_t at = in_samples((note.start_s + late_s) / sound.tempo);
        for (const float value :
             strike(voice, {note.length_s / sound.tempo, pitch, sound.pitch, sound.tempo}, dice)) {
            if (sound.loops || at < to.size()) {
                to[at % to.size()] += static_cast<float>(gain * value);
            }
            ++at;
        }
    }
}

/// A feedback delay network of four damped lines. A loop's echo runs on into its start.
void add_echo(std::vector<float>& values, double echo_s, bool loops) {
    constexpr std::array<std::size_t, 4> delays{1009, 1459, 2011, 2749};
    std::array<std::vector<double>, 4> lines;
    std::array<double, 4> keeps{};
    std::array<double, 4> heard{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        lines[i].resize(delays[i]);
        keeps[i] = std::pow(0.001, static_cast<double>(delays[i]) / recipe_rate_hz / echo_s);
    }
    const std::vector<float> dry = values;
    for (std::size_t at = 0; at < dry.size() + (loops ? in_samples(echo_s) : 0); ++at) {
        double sum = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            heard[i] = mix(heard[i], keeps[i] * lines[i][at % delays[i]], 0.6);
            sum += heard[i];
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines[i][at % delays[i]] = (at < dry.size() ? dry[at] : 0) + heard[i] - sum / 2;
        }
        values[at % values.size()] += static_cast<float>(0.1 * sum);
    }
}

} // namespace

Samples synthesise(const Sound& sound, std::uint64_t take) {
    constexpr double longest_s = 180;
    Samples samples{.rate_hz = recipe_rate_hz};
    std::vector<float>& values = samples.values;
    values.resize(in_samples(std::clamp(seconds_of(sound), 0.01, longest_s)));
    for (const auto& [name, voice] : sound.voices) {
        add_voice(values, sound, voice, Dice(take, "voice", hash_text(sound.id), hash_text(name)));
    }
    if (sound.echo_s > 0) {
        add_echo(values, sound.echo_s, sound.loops);
    }
    // A recipe that is cut short must not click.
    const std::size_t fade = sound.loops ? 0 : in_samples(0.005);
    for (std::size_t i = 0; i < fade; ++i) {
        values[values.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade);
    }
    normalise(values, 0.9);
    return samples;
}

Samples samples_of(const Sound& sound) {
    return sound.file ? decode_sound(sound.file.path, false) : synthesise(sound, 0);
}

} // namespace ochre
