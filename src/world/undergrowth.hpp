/// How much of the ground each kind of undergrowth covers. The simulation hides and slows by these
/// shares, and the renderer plants by them.
#pragma once

#include "content/kinds/land.hpp"
#include "core/maths.hpp"

namespace ochre {

/// What a place is like to undergrowth. Each runs from 0 to 1.
struct Brush {
    double wood = 0;
    double bank = 0;
    double stony = 0;
    double bog = 0;
    /// Falls to 0 in the water, on sand and above the trees.
    double fertile = 0;
    double mottle = 0;
    /// What a landmark or a cave's mouth leaves of all of it, and then of what is tall.
    double left = 1;
    double left_tall = 1;

    double share_of(const Undergrowth& growth) const {
        constexpr double edge = 0.05;
        const double from = growth.patch.front();
        const double to = growth.patch.back();
        const double in_patch = (from > 0 ? ramp(from - edge, from + edge, mottle) : 1) *
                                (to < 1 ? ramp(to + edge, to - edge, mottle) : 1);
        const double dry = mix(mix(growth.open, growth.wood, wood), growth.bank, bank);
        return in_patch * left * mix(1, left_tall, ramp(0.6, 1.5, growth.height_m)) *
               mix(fertile * mix(dry, growth.bog, bog), growth.stony, stony);
    }
};

} // namespace ochre
