/// The places that mods' rules have made dangerous.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Minds keep so far from the edge of one.
inline constexpr double zone_berth_m = 8;

inline const DangerZone* zone_over(const World& world, Vec2 place, double margin_m = 0) {
    const auto found = std::ranges::find_if(world.fortune.zones, [&](const DangerZone& zone) {
        return world.now < zone.until && zone.covers(place, margin_m);
    });
    return found != world.fortune.zones.end() ? &*found : nullptr;
}

} // namespace ochre
