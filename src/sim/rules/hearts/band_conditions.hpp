/// The conditions that are of the time, the weather and a band as a whole.
#pragma once

#include "sim/rules/hearts/circumstances.hpp"

namespace ochre {

Particulars band_particulars(const World& world, EntityId band);

} // namespace ochre
