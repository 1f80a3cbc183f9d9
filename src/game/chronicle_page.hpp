/// The band's story as one HTML page, which needs no other file.
#pragma once

#include "content/content.hpp"
#include "game/illustrations.hpp"
#include "sim/state/state.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// Every name stands in it as plain text.
std::string chronicle_page(const World& world, std::string_view title,
                           const Illustrations& pictures);

} // namespace ochre
