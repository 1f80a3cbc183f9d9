#include "audio/note.hpp"

#include "core/maths.hpp"

namespace ochre {
namespace {

constexpr double step_s = 1.0 / recipe_rate_hz;
constexpr double highest_hz = 0.46 * recipe_rate_hz;
/// Pitches and filters are set once for so many samples.
constexpr std::size_t block = 16;
/// The natural logarithm of a thousand: 60 dB.
constexpr double to_silence = 6.9;

/// The value that a list has at `share` of the way through it.
double along(const std::vector<double>& list, double share) {
    const double at = std::clamp(share, 0.0, 1.0) * static_cast<double>(list.size() - 1);
    const auto index = static_cast<std::size_t>(at);
    return mix(list[index], list[std::min(index + 1, list.size() - 1)],
               at - static_cast<double>(index));
}

/// A state-variable filter, which stays stable while it is swept. Its peak gain is 1.
class BandPass {
public:
    void tune(double middle_hz, double octaves) {
        const double half = std::exp2(octaves / 2);
        damping_ = half - 1 / half;
        slope_ = std::tan(pi * std::min(middle_hz, highest_hz) * step_s);
        scale_ = 1 / (1 + slope_ * (slope_ + damping_));
    }

    double pass(double in) {
        const double band = scale_ * (band_ + slope_ * (in - low_));
        band_ = 2 * band - band_;
        low_ += 2 * slope_ * band;
        return damping_ * band;
    }

    /// The share of white noise's power that comes through.
    double width() const { return damping_ * slope_ * scale_; }

private:
    double damping_ = 1;
    double slope_ = 0;
    double scale_ = 1;
    double band_ = 0;
    double low_ = 0;
};

/// Smooth chance, from -1 to 1.
double wander(std::uint64_t seed, double at) {
    const auto knot = [&](std::int64_t index) {
        return Dice(seed, "wander", index).between(-1, 1);
    };
    const std::int64_t index = floor_of(at);
    return mix(knot(index), knot(index + 1), ramp(0, 1, at - static_cast<double>(index)));
}

/// Harmonics that fall by a fixed ratio, summed in closed form, and any partials.
class Tone {
public:
    explicit Tone(const Voice& voice) : voice_(voice), rings_(voice.partials.size()) {}

    void tune(double pitch_hz, double seconds) {
        advance_ = full_turn * std::min(pitch_hz, highest_hz) * step_s;
        // Harmonics must have died away before they would alias.
        ratio_ = std::min(voice_.bright, std::exp(-5 * pitch_hz / highest_hz));
        scale_ = std::sqrt(2 * (1 - ratio_ * ratio_));
        for (std::size_t i = 0; i < rings_.size(); ++i) {
            const double multiple = voice_.partials[i];
            const double dying = voice_.decay_s > 0 ? seconds / voice_.decay_s * multiple : 0;
            rings_[i] = multiple * pitch_hz < highest_hz ? std::exp(-dying) : 0;
        }
    }

    double next() {
        phase_ += advance_;
        double value =
            scale_ * std::sin(phase_) / (1 - 2 * ratio_ * std::cos(phase_) + ratio_ * ratio_);
        if (voice_.rough > 0) {
            value *= 1 + 0.7 * voice_.rough * std::sin(phase_ / 2);
        }
        for (std::size_t i = 0; i < rings_.size(); ++i) {
            value += rings_[i] * std::sin(phase_ * voice_.partials[i]);
        }
        return value;
    }

private:
    const Voice& voice_;
    /// The level of each partial. The higher die sooner.
    std::vector<double> rings_;
    double phase_ = 0;
    double advance_ = 0;
    double ratio_ = 0;
    double scale_ = 1;
};

double pitch_at(const Voice& voice, double seconds, double share, std::uint64_t seed) {
    const double vibrato = voice.vibrato_st * std::sin(full_turn * voice.vibrato_hz * seconds);
    const double unsteady = 2.5 * wander(seed, 90 * seconds) + wander(seed + 1, 9 * seconds);
    return along(voice.pitch_hz, share) * interval(vibrato + voice.rough * unsteady);
}

double level_at(const Voice& voice, double seconds, double length_s, std::uint64_t seed) {
    // Quarter sines, so that a loop's end and start overlap with no dip in power.
    const auto edge = [](double from_end_s, double edge_s) {
        return from_end_s < edge_s ? std::sin(pi / 2 * std::max(from_end_s, 0.0) / edge_s) : 1;
    };
    const double throb = 0.5 + 0.5 * std::cos(full_turn * voice.pulse_hz * seconds);
    const double swell = 0.5 + 0.5 * wander(seed + 2, voice.flutter_hz * seconds);
    return along(voice.level, seconds / length_s) * edge(seconds, voice.attack_s) *
           edge(length_s - seconds, voice.release_s) *
           (voice.decay_s > 0 ? std::exp(-to_silence * seconds / voice.decay_s) : 1) *
           (1 - voice.pulse * std::sqrt(throb)) * mix(1, swell * swell, voice.flutter);
}

double through(std::vector<BandPass>& formants, double value) {
    // Alternate signs keep neighbours from cancelling between their peaks.
    double sum = formants.empty() ? value : 0.04 * value;
    double weight = 1;
    for (BandPass& formant : formants) {
        sum += weight * formant.pass(value);
        weight *= -0.85;
    }
    return sum;
}

} // namespace

void normalise(std::span<float> values, double peak) {
    float largest = 0;
    for (const float value : values) {
        largest = std::max(largest, std::abs(value));
    }
    const auto scale = static_cast<float>(largest > 1e-20F ? peak / largest : 0);
    for (float& value : values) {
        value *= scale;
    }
}

std::vector<float> strike(const Voice& voice, const Striking& how, Dice& dice) {
    constexpr double formant_octaves = 0.3;
    const bool pitched = !voice.pitch_hz.empty();
    const double breath = pitched ? voice.noise : 1;
    const double length_s = how.length_s * how.tempo;
    const std::uint64_t seed = dice.bits();
    Tone tone(voice);
    std::array<BandPass, 2> band;
    std::vector<BandPass> formants(voice.formants_hz.size());

    std::vector<float> values(static_cast<std::size_t>(how.length_s * recipe_rate_hz));
    double level = 0;
    for (std::size_t first = 0; first < values.size(); first += block) {
        const std::size_t end = std::min(first + block, values.size());
        const double seconds = static_cast<double>(end) * step_s * how.tempo;
        const double share = seconds / length_s;
        const double pitch_hz = pitched ? pitch_at(voice, seconds, share, seed) * how.pitch : 0;
        if (pitched) {
            tone.tune(pitch_hz, seconds);
        }
        const double band_hz = voice.band_hz.empty()
                                   ? pitch_hz
                                   : along(voice.band_hz, share) * (pitched ? how.body : how.pitch);
        band[0].tune(band_hz, voice.band_octaves);
        band[1].tune(band_hz, voice.band_octaves);
        const double hiss = breath * std::sqrt(6 / std::max(band[0].width(), 1e-6));
        for (std::size_t i = 0; i < formants.size(); ++i) {
            formants[i].tune(voice.formants_hz[i] * how.body * along(voice.mouth, share),
                             formant_octaves);
        }
        const double rise =
            (level_at(voice, seconds, length_s, seed) - level) / static_cast<double>(end - first);
        for (std::size_t i = first; i < end; ++i) {
            const double noise = hiss * band[1].pass(band[0].pass(dice.between(-1, 1)));
            level += rise;
            values[i] = static_cast<float>(
                level * through(formants, noise + (pitched ? (1 - breath) * tone.next() : 0)));
        }
    }
    normalise(values, 1);
    return values;
}

} // namespace ochre
