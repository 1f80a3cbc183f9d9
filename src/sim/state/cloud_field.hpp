/// The clouds over one group of people.
#pragma once

#include "core/geometry.hpp"
#include "core/log.hpp"
#include "core/time.hpp"

namespace ochre {

/// They lie on a lattice that the wind carries along, so one leg moves them all. The weather's
/// cover says which of them have formed, and how large they are.
struct CloudField {
    Vec2 over;
    /// How far the lattice had been carried at `since`.
    Vec2 drift;
    Vec2 velocity;
    Turns since;

    Vec2 drift_at(Turns now) const { return drift + velocity * in_seconds(now - since); }
    void serialize(auto& archive) { archive(over, drift, velocity, since); }
};

} // namespace ochre
