/// How those who find their own way get past deep water: along the bank, or straight across.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Crossing {
    enum class Kind : std::uint8_t { open, too_wide, too_tired };
    Kind kind = Kind::open;
    /// If it is open: where to head for the next leg, which away from deep water is the aim itself.
    Vec2 towards;
};

/// Keeps no plan, so it is asked anew for each leg.
Crossing cross_water(const World& world, EntityId person, Vec2 aim);

} // namespace ochre
