/// What feet do to the ground: paths that wear round a camp, and prints in snow and sand.
#pragma once

#include "core/capsule.hpp"
#include "render/figures.hpp"

#include <deque>

namespace ochre {

struct Worn {
    /// Floors, beds and hearths, nearest first; and then the paths that have worn through the
    /// grass.
    std::vector<Capsule> bare;
    /// To be blended.
    Triangles earth;
};

/// A camp's paths lead from its middle to what is built there and to the water, and wear in with
/// the days that it is lived in.
Worn worn_ground(const Staging& staging);

/// Remembers where those near the eye have stepped.
class Footprints {
public:
    void watch(const World& world, const Snapshot& snapshot);
    /// To be blended.
    void add_to(Triangles& to, const Staging& staging) const;

private:
    struct Print {
        Vec2 place;
        /// Its length, and the way that it points.
        Vec2 along;
        Turns left_at;
        /// Of the snow then; fresh snow fills it, and a thaw takes it.
        double snow_m = 0;
    };
    struct Walker {
        Vec2 stepped;
        double side = 1;
    };

    std::deque<Print> prints_;
    std::map<EntityId, Walker> walkers_;
};

} // namespace ochre
