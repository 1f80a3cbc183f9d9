/// The shape of the land and its water: a pure function of a `TerrainSpec`. Heights are in metres
/// above the sea.
///
/// The `continent` landform raises banks, hills and mountains between the atlas's valleys. `flat`
/// is level at y = 0, with a deep lake from x = 100 on.
#pragma once

#include "content/kinds/land.hpp"
#include "content/kinds/scenario.hpp"
#include "core/memo.hpp"
#include "world/drainage.hpp"
#include <map>

namespace ochre {

/// Rises whenever the same spec would give other ground.
inline constexpr std::uint32_t terrain_version = 1;

/// Where a game began. No wood grows there.
struct Outset {
    Vec2 place;
    Vec2 facing{1, 0};

    friend bool operator==(const Outset&, const Outset&) = default;
    void serialize(auto& archive) { archive(place, facing); }
};

/// A round pond, or a knoll of some height.
struct Round {
    Vec2 middle;
    double radius_m = 0;
    double height_m = 0;

    friend bool operator==(const Round&, const Round&) = default;
    void serialize(auto& archive) { archive(middle, radius_m, height_m); }
};

/// With neither, the plot is bare.
struct DrawnPlot {
    Id<Plant> plant;
    Id<Deposit> deposit;

    friend bool operator==(const DrawnPlot&, const DrawnPlot&) = default;
    void serialize(auto& archive) { archive(plant, deposit); }
};

/// What sites have put in place of what the seed would have.
struct Drawing {
    std::vector<Round> ponds;
    std::vector<Round> knolls;
    std::map<Cell, DrawnPlot> plots;
    /// By region: the middle line of its cave, from the mouth inward.
    std::map<Cell, std::vector<Vec2>> caves;

    friend bool operator==(const Drawing&, const Drawing&) = default;
    void serialize(auto& archive) { archive(ponds, knolls, plots, caves); }
};

/// Saved with each game, so that no later release or mod moves the ground under a camp.
struct TerrainSpec {
    std::uint32_t version = terrain_version;
    Landform landform = Landform::flat;
    std::uint64_t seed = 0;
    double mountain_height_m = 0;
    Outset start;
    Drawing drawing;
    /// Whether features keep to their countries. In an older save they lie everywhere.
    bool countries = false;

    friend bool operator==(const TerrainSpec&, const TerrainSpec&) = default;
    void serialize(auto& archive) {
        archive(version, landform, seed, mountain_height_m, start, drawing);
        if (archive.is_since(2)) {
            archive(countries);
        }
    }
};

struct Relief {
    double ground = 0;
    /// The level of the nearest water or valley floor. It covers the ground where it is the higher.
    double water = 0;
    /// Roughly how far the water's edge is; negative in the water.
    double to_water_m = 0;
    double to_sea_m = drainage_reach_m;
    /// See `Region`.
    double rugged = 0;
    double rain_mm = 0;

    double above_valley() const { return ground - water; }
};

/// A copy shares its atlas.
class Terrain {
public:
    /// The ground is made of flat triangles between samples this far apart.
    static constexpr double lattice_m = 2;

    /// If `kin` has the same seed, its atlas is shared instead of being worked out again.
    explicit Terrain(const TerrainSpec& spec, const Terrain* kin = nullptr);

    const TerrainSpec& spec() const { return spec_; }
    const Outset& start() const { return spec_.start; }
    /// None on `flat`.
    const Drainage* drainage() const { return drainage_ ? &*drainage_ : nullptr; }

    /// Cached, since neighbouring plots and triangles share their corners.
    Relief relief(Vec2 point) const;
    /// The height of the triangle under the point: just what is drawn near the eye.
    double ground(Vec2 point) const;
    /// Uphill on that triangle, as long as its rise over its run.
    Vec2 slope(Vec2 point) const;
    double water_level(Vec2 point) const;
    /// A point just inside the water's edge, close to the nearest such point, if there is one
    /// within a few kilometres.
    std::optional<Vec2> waterside(Vec2 point) const;
    /// The direction in which the water's edge, or the land beyond it, lies from a point.
    Vec2 landward(Vec2 point) const;
    /// In metres a second. It follows the banks, and slackens near them.
    Vec2 current(Vec2 point) const;
    /// The same at the middle of the square metre, which is good enough for what only drifts.
    Vec2 drift(Vec2 point) const;
    /// Noise of this world. Layers below 20 shape the ground.
    double noise_of(int layer, Vec2 point, double size_m) const;

private:
    Relief work_out(Vec2 point) const;
    /// The drainage, with shallow pools along the rivers of wet plains.
    Drained drained_at(Vec2 point) const;
    double hills(Vec2 point, const Drained& drained) const;
    double mountains(Vec2 point, const Drained& drained) const;

    TerrainSpec spec_;
    std::uint64_t noise_seed_;
    std::optional<Drainage> drainage_;
    mutable Memo<Vec2, Relief, 2048> reliefs_;
    mutable Memo<Cell, Vec2, 256> drifts_;
};

} // namespace ochre
