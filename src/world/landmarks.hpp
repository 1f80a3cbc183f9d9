/// Where landmarks stand, and what they make of the ground. The map is cut into squares, each with
/// at most one, on one of a few spots that the seed alone decides.
#pragma once

#include "world/relief.hpp"
#include "world/terrain_spec.hpp"

#include <optional>

namespace ochre {

class Terrain;

inline constexpr double landmark_square_m = 2000;
/// None moves the ground further from its middle than this.
inline constexpr double landmark_reach_m = 150;

struct LandmarkSite {
    Cell square;
    /// Its place in the spec's list.
    std::size_t plan = 0;
    LandmarkShape shape;
    /// The middle of a plot.
    Vec2 centre;
    /// Towards the water, as any cliff of it looks.
    Vec2 facing{1, 0};
    /// The height of the ground that it stands on.
    double floor_m = 0;
    std::uint64_t key = 0;

    /// The middle of its pool.
    Vec2 pool() const;
    /// Level ground at its edge, from which it is seen.
    Vec2 approach() const;
    /// Whether someone there has come to it.
    bool holds(Vec2 place) const { return distance(place, centre) < 1.3 * shape.radius_m + 25; }
    /// How much the place is its own ground, from 0 to 1.
    double share_of(Vec2 place) const;
    /// How much the place is in the open ground before it, where nothing tall hides its face.
    double prospect_at(Vec2 place) const;
    /// How far woods keep back from the place.
    double glade_at(Vec2 place) const;
    void shape_ground(Relief& relief, Vec2 point) const;
};

/// Uncached.
std::optional<LandmarkSite> site_landmark(const Terrain& terrain, Cell square);

} // namespace ochre
