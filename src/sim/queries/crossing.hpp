/// Whether, and how, one who finds their own way takes to the water that it leads through.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Crossing {
    enum class Kind : std::uint8_t { open, too_wide, too_tired, too_laden };
    Kind kind = Kind::open;
    /// If it is open: where to head for the next leg, which away from deep water is the aim itself.
    Vec2 towards;
};

/// Keeps no plan, so it is asked anew for each leg. `aim` is the next corner on the way to `goal`.
Crossing cross_water(const World& world, EntityId person, Vec2 aim, Vec2 goal);

} // namespace ochre
