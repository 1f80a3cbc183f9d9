/// Lives, fights and other bands in the string table's words.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Its size, and what it thinks of the player's band.
std::string band_text(const World& world, const Band& band);
/// A line for each member who was hurt, killed or learnt in the last fight; empty if no blood was
/// shed.
std::string fight_summary(const World& world);
/// Of an event in the band's life; empty for any other.
std::string news_of(const World& world, const Event& event);

} // namespace ochre
