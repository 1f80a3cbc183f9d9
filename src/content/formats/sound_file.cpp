#include "content/formats/sound_file.hpp"

#include "core/error.hpp"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <sndfile.hh>

namespace ochre {
namespace {

/// Ten minutes of stereo at 48 kHz.
constexpr std::uint64_t most_samples = 57'600'000;

} // namespace

Samples decode_sound(const Path& file, bool keep_stereo, double most_s) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error) && error) {
        throw Error(fmt::format("{}: cannot read: {}", file.string(), error.message()));
    }
    SndfileHandle decoder(file.c_str());
    if (decoder.rawHandle() == nullptr || decoder.channels() > 8 || decoder.samplerate() < 1000 ||
        decoder.samplerate() > 384'000) {
        throw Error(fmt::format("{}: this is no sound; give a WAV, Ogg, Opus, MP3 or FLAC file",
                                file.string()));
    }
    const bool stereo = keep_stereo && decoder.channels() == 2;
    const int merged = stereo ? 1 : decoder.channels();
    Samples samples{.rate_hz = decoder.samplerate(), .channels = stereo ? 2 : 1};

    // The length that the header states is not trusted.
    std::vector<float> block(std::size_t{4096} * decoder.channels());
    for (sf_count_t count = 1; count > 0 && samples.seconds() < most_s;) {
        count = decoder.read(block.data(), std::ssize(block));
        for (sf_count_t at = 0; at + merged <= count; at += merged) {
            const float mean =
                std::accumulate(&block[at], &block[at] + merged, 0.0F) / static_cast<float>(merged);
            samples.values.push_back(std::isfinite(mean) ? std::clamp(mean, -1.0F, 1.0F) : 0);
        }
        if (samples.values.size() > most_samples) {
            throw Error(fmt::format("{}: it is too long; keep a sound to ten minutes at 48 kHz",
                                    file.string()));
        }
    }
    samples.values.resize(samples.values.size() / samples.channels * samples.channels);
    if (samples.values.empty()) {
        throw Error(fmt::format("{}: it has no samples; record it again", file.string()));
    }
    return samples;
}

} // namespace ochre
