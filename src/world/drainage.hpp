/// The atlas's valleys and waters seen from one point. They are straight lines and discs on a sheet
/// that noise has crumpled, which makes rivers meander and keeps their junctions whole.
#pragma once

#include "core/memo.hpp"
#include "world/atlas.hpp"
#include "world/river.hpp"

#include <algorithm>
#include <memory>

namespace ochre {

/// No valley or water further off than this has any say.
inline constexpr double drainage_reach_m = 4200;

/// Where a point lies against the nearest valley, on the sheet.
struct ValleyPlace {
    /// Tells the valley from others.
    std::uint64_t key = 0;
    /// From its head; and to the right of its middle.
    double run_m = 0;
    double across_m = 0;
    /// From 0 at its ends and wherever another valley is as near, to 1.
    double alone = 0;
    bool watered = false;
};

struct Drained {
    /// That of the nearest valley floor, blending into the next between valleys.
    double level_m = 0;
    double to_valley_m = drainage_reach_m;
    /// Negative in the water.
    double to_water_m = drainage_reach_m;
    double to_sea_m = drainage_reach_m;
    double depth_m = 0;
    /// Of the nearest water, and only roughly along its banks. None in a lake or the sea.
    Vec2 current_m_s;
    double rugged = 0;
    double rain_mm = 0;
    /// The rest are only for sculpted land.
    ValleyPlace valley;
    RiverForm river;
};

class Drainage {
public:
    /// If it is `sculpted`, rivers bend more tightly, and have the forms of `river.hpp`.
    Drainage(std::shared_ptr<const Atlas> atlas, bool sculpted);

    const std::shared_ptr<const Atlas>& atlas() const { return atlas_; }

    Drained at(Vec2 point) const;
    /// The point on a region's river, or dry valley, that is `share` of the way to the next node.
    Vec2 along_valley(Cell region, double share) const;

    Vec2 to_sheet(Vec2 point) const;
    Vec2 from_sheet(Vec2 sheet) const;
    /// The region's standing water, or else its valley.
    Reach reach_of(Cell region) const;
    /// From the region's node to the next; for a lake, its outflow.
    Reach valley_of(Cell region) const;

private:
    struct Block {
        Cell cell{INT32_MAX, 0};
        std::vector<Reach> reaches;
    };

    Vec2 shift(int layer, Vec2 point, double size_m) const;
    Vec2 crumple(Vec2 point) const;
    Vec2 bend(Vec2 point) const;
    const std::vector<Reach>& reaches_near(Vec2 point) const;

    std::shared_ptr<const Atlas> atlas_;
    std::uint64_t noise_seed_;
    bool sculpted_;
    /// A cache that wraps round.
    mutable std::array<Block, 64> blocks_;
    /// By region and share. Each route asks for the same few.
    mutable Memo<std::pair<Cell, double>, Vec2, 4096> valley_points_;
};

} // namespace ochre
