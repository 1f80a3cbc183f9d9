#pragma once

#include "content/formats/sound_file.hpp"
#include "content/kinds/sound.hpp"

namespace ochre {

/// In one channel, and before the sound's gain. Any thread may call it. Throws an `Error` if its
/// file can't be read.
Samples samples_of(const Sound& sound);

} // namespace ochre
