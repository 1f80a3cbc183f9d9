#pragma once

#include "content/kinds/scripted.hpp"
#include "core/geometry.hpp"
#include "core/names.hpp"
#include <cstdint>

namespace ochre {

/// One burst of particles. Where each is follows from these fields and the wind.
struct Puff {
    PuffKind kind = PuffKind::sparks;
    Vec3 place;
    /// In real time.
    double age_s = 0;
    /// Scales its reach, which is a metre or two, and its particles.
    double size = 1;
    /// Tells it from others of its kind.
    std::uint64_t seed = 0;
};

/// Nothing is left of an older one.
double lifetime_s(PuffKind kind);

} // namespace ochre
