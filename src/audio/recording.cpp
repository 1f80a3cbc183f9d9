#include "audio/recording.hpp"

namespace ochre {
namespace {

Take packed(const Samples& samples) {
    Take take{std::vector<std::int16_t>(samples.values.size()), samples.rate_hz, samples.channels};
    std::ranges::transform(samples.values, take.values.begin(),
                           [](float value) { return static_cast<std::int16_t>(value * 32'767); });
    return take;
}

std::vector<Take> takes_of(const Sound& sound) {
    std::vector<Take> takes;
    if (sound.file) {
        takes.push_back(packed(decode_sound(sound.file.path, sound.channel == Channel::music)));
        return takes;
    }
    const int count = sound.loops || seconds_of(sound) > 1.5 ? 1 : 4;
    takes.reserve(count);
    for (int take = 0; take < count; ++take) {
        takes.push_back(packed(synthesise(sound, take)));
    }
    return takes;
}

} // namespace

const std::vector<Take>* Recording::takes(bool wait) {
    if (takes_) {
        return &*takes_;
    }
    try {
        if (!making_.valid()) {
            making_ = std::async(std::launch::async, takes_of, sound_);
        }
        if (!wait && making_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return nullptr;
        }
        return &takes_.emplace(making_.get());
    } catch (const std::exception& error) {
        problem_ = error.what();
        return &takes_.emplace();
    }
}

} // namespace ochre
