#include "audio/samples.hpp"

#include "audio/synthesis.hpp"
#include "core/error.hpp"
#include <SFML/Audio/InputSoundFile.hpp>
#include <fmt/format.h>
#include <mutex>
#include <numeric>

namespace ochre {
namespace {

constexpr std::uintmax_t largest_file = 128 * megabyte;
/// Ten minutes of stereo at 48 kHz.
constexpr std::uint64_t most_values = 57'600'000;

bool open_in(sf::InputSoundFile& decoder, const std::string& bytes) {
    // SFML registers its formats on first use, without a lock of its own.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    return !bytes.empty() && decoder.openFromMemory(bytes.data(), bytes.size()) &&
           decoder.getChannelCount() > 0 && decoder.getChannelCount() <= 8 &&
           decoder.getSampleRate() >= 1000 && decoder.getSampleRate() <= 384'000;
}

} // namespace

Samples samples_of(const Sound& sound) {
    return sound.file ? decode_sound(sound.file.path, false) : synthesise(sound, 0);
}

Samples decode_sound(const Path& file, bool keep_stereo) {
    const std::string bytes = read_bytes(file, largest_file);
    sf::InputSoundFile decoder;
    if (!open_in(decoder, bytes)) {
        throw Error(fmt::format("{}: this is no sound; give a WAV, Ogg Vorbis or FLAC file",
                                file.string()));
    }
    const bool stereo = keep_stereo && decoder.getChannelCount() == 2;
    const std::size_t merged = stereo ? 1 : decoder.getChannelCount();
    Samples samples{.rate_hz = static_cast<int>(decoder.getSampleRate()),
                    .channels = stereo ? 2 : 1};

    // The length that the header states is not trusted.
    std::vector<sf::Int16> block(std::size_t{4096} * decoder.getChannelCount());
    while (const std::uint64_t count = decoder.read(block.data(), block.size())) {
        for (std::size_t at = 0; at + merged <= count; at += merged) {
            const int sum = std::accumulate(&block[at], &block[at] + merged, 0);
            samples.values.push_back(static_cast<float>(sum) / static_cast<float>(merged * 32'768));
        }
        if (samples.values.size() > most_values) {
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
