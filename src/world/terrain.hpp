/// The shape of the land and its water: a pure function of a `TerrainSpec`. Heights are in metres
/// above the sea.
///
/// The `continent` landform raises banks, hills and mountains between the atlas's valleys, and
/// sculpts them with forms, landmarks and the hills of caves. `flat` is level at y = 0, with a deep
/// lake from x = 100 on.
#pragma once

#include "core/memo.hpp"
#include "world/cave.hpp"
#include "world/landmarks.hpp"
#include "world/sculptor.hpp"

namespace ochre {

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
    /// Without landmarks and the hills of caves, which are sited by it. Uncached.
    Relief bare_relief(Vec2 point) const;
    /// That of a square of `landmark_square_m`, if it has one. Cached.
    std::optional<LandmarkSite> landmark_in(Cell square) const;
    /// The one whose middle is within `landmark_reach_m`, if any.
    std::optional<LandmarkSite> landmark_by(Vec2 point) const;
    /// A point in a brook or a pool, if one is within some tens of metres.
    std::optional<Vec2> rillside(Vec2 point) const;
    /// The height of the triangle under the point: just what is drawn near the eye.
    double ground(Vec2 point) const;
    /// Uphill on that triangle, as long as its rise over its run.
    Vec2 slope(Vec2 point) const;
    double water_level(Vec2 point) const;
    /// Of a river, a lake or the sea, and 0 on land. Uncached, and cheaper than a relief.
    double bed_depth(Vec2 point) const;
    double ground_or_water(Vec2 point) const { return std::max(ground(point), water_level(point)); }
    /// A point just inside the water's edge, close to the nearest such point, if there is one
    /// within a few kilometres. One that is in the water already is given back, however deep.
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
    const std::optional<LandmarkSite>& known_landmark(Cell square) const;
    Relief bare_relief(Vec2 point, const Drained& drained) const;
    /// The drainage, with shallow pools along the rivers of wet plains.
    Drained drained_at(Vec2 point) const;
    double hills(Vec2 point, const Drained& drained) const;
    double mountains(Vec2 point, const Drained& drained) const;

    TerrainSpec spec_;
    std::uint64_t noise_seed_;
    std::optional<Drainage> drainage_;
    Sculptor sculptor_;
    mutable CaveCache caves_;
    mutable Memo<Cell, std::optional<LandmarkSite>, 1024> landmarks_;
    mutable Memo<Vec2, Relief, 512> reliefs_;
    mutable Memo<Cell, Vec2, 256> drifts_;
};

} // namespace ochre
