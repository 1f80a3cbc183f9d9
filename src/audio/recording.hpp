#pragma once

#include "audio/synthesis.hpp"
#include <future>
#include <optional>
#include <utility>

namespace ochre {

/// Samples as a sound card takes them.
struct Take {
    std::vector<std::int16_t> values;
    int rate_hz = 0;
    int channels = 1;
};

/// A sound made ready to play. That happens on another thread when it is first wanted, so that
/// neither start-up nor a frame waits for it. It needs no `Content`.
class Recording {
public:
    explicit Recording(Sound sound) : sound_(std::move(sound)) {}

    const Sound& sound() const { return sound_; }
    /// A short recipe has several takes, so that no two footsteps are alike; a file that can't be
    /// read has none. Null until they are ready, unless `wait`.
    const std::vector<Take>* takes(bool wait);
    /// Why it has no takes. Given once.
    std::string take_problem() { return std::exchange(problem_, {}); }

private:
    Sound sound_;
    std::future<std::vector<Take>> making_;
    std::optional<std::vector<Take>> takes_;
    std::string problem_;
};

} // namespace ochre
