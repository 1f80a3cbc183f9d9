/// Where the caves are, and how each is dug.
#pragma once

#include "world/terrain.hpp"

namespace ochre {

/// The cave round a passage's middle line, or none if it would lie too near its region's border.
std::optional<Cave> cave_along(const std::vector<Vec2>& line);

class Caves {
public:
    /// The terrain must outlive it.
    explicit Caves(const Terrain& terrain) : terrain_(terrain) {}

    /// Cached. The pointer is good until a region eight or more away is asked for.
    const Cave* in(Cell region) const { return known_.in(terrain_, region); }
    /// The one whose crag is within `margin_m` of the place, for margins up to 70 m.
    const Cave* near(Vec2 place, double margin_m) const {
        const Cave* cave = in(cell_of(place, region_m));
        return cave != nullptr && distance(place, cave->centre) < cave->radius_m + margin_m
                   ? cave
                   : nullptr;
    }
    const Cave* over(Vec2 place) const { return near(place, 0); }
    /// The one with the nearest mouth, looking up to three regions off.
    const Cave* nearest(Vec2 place) const;

private:
    const Terrain& terrain_;
    mutable CaveCache known_;
};

} // namespace ochre
