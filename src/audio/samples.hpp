/// What a sound sounds like, as numbers. These may be called from any thread.
#pragma once

#include "content/kinds/sound.hpp"
#include <vector>

namespace ochre {

struct Samples {
    /// From -1 to 1; with two channels, left and right in turn.
    std::vector<float> values;
    int rate_hz = 32'000;
    int channels = 1;

    double seconds() const { return static_cast<double>(values.size()) / rate_hz / channels; }
};

/// In one channel, and before the sound's gain. Throws an `Error` if its file can't be read.
Samples samples_of(const Sound& sound);

/// The same for a WAV, Ogg Vorbis or FLAC file, which may keep two channels if it has them.
Samples decode_sound(const Path& file, bool keep_stereo);

} // namespace ochre
