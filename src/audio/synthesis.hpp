#pragma once

#include "content/formats/sound_file.hpp"
#include "content/kinds/sound.hpp"

namespace ochre {

/// Plays a recipe into one channel that peaks just under 1. Each `take` rolls the recipe's chances
/// afresh, and the same take is always the same.
Samples synthesise(const Sound& sound, std::uint64_t take);

/// A file or a recipe's first take: in one channel, and before the sound's gain. Any thread may
/// call it. Throws an `Error` if its file can't be read.
Samples samples_of(const Sound& sound);

} // namespace ochre
