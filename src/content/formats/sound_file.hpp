/// Sound files, in whatever format libsndfile reads. Any thread may decode one.
#pragma once

#include "core/files.hpp"
#include <vector>

namespace ochre {

struct Samples {
    /// From -1 to 1; with two channels, left and right in turn.
    std::vector<float> values;
    int rate_hz = 32'000;
    int channels = 1;

    double seconds() const { return static_cast<double>(values.size()) / rate_hz / channels; }
};

/// It may keep two channels if it has them, and stops soon after `most_s`. Throws an `Error` if the
/// file can't be read.
Samples decode_sound(const Path& file, bool keep_stereo, double most_s = 1e9);

} // namespace ochre
