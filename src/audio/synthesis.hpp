#pragma once

#include "audio/samples.hpp"

namespace ochre {

/// Plays a recipe into one channel that peaks just under 1. Each `take` rolls the recipe's chances
/// afresh, and the same take is always the same.
Samples synthesise(const Sound& sound, std::uint64_t take);

} // namespace ochre
