/// The terrain with what the seed scatters over it. The map is cut into plots of 8 m, each with
/// at most one feature, which lies wholly inside it. Every answer is a pure function of the spec,
/// the content and what is felled; the cache only saves working plots out again.
#pragma once

#include "core/memo.hpp"
#include "core/random.hpp"
#include "world/caves.hpp"
#include "world/undergrowth.hpp"
#include "world/weather.hpp"

#include <map>
#include <memory>

namespace ochre {

/// Rise over run. Feet hold on nothing steeper.
inline constexpr double steepest_walk = 1.1;
/// In deeper water than this a body floats.
inline constexpr double deepest_wade_m = 1.2;
/// Nobody swims further from a bank than this by choice.
inline constexpr double longest_swim_m = 80;

/// How deep snow lies, against the usual, on ground so far under what is a few strides round it.
constexpr double drift_of(double sunk_m) {
    return std::clamp(1 + 4 * sunk_m, 0.0, 3.0);
}

/// What the shape of a plot's ground is to a walker, in one byte.
struct Going {
    bool known : 1 = false;
    /// Too steep to plan a walk through; too far out to swim to, unless it is frozen.
    bool steep : 1 = false;
    bool deep : 1 = false;
    /// Whether water, or a cave's crag, may reach into it.
    bool wet : 1 = false;
    bool crag : 1 = false;
    /// How snow lies on it: 0 on a crest that the wind scours, 1 evenly, and up to 3 in a hollow.
    std::uint8_t drift : 2 = 1;

    bool is_passable() const { return !steep && !deep && !crag; }
    bool bars_way(bool frozen) const { return steep || (deep && !frozen); }
};

/// The same with what grows there, which is as dear again to work out. It takes two bytes.
struct Tread : Going {
    /// Whether its feature stops bodies.
    bool solid : 1 = false;
    /// Of the usual speed, over its ground. It is 0 until it has been worked out.
    std::uint8_t percent : 7 = 0;
};

struct Plot : Tread {
    /// How well it hides someone who keeps low, from 0 to 1.
    float cover = 0;
    /// How much its undergrowth adds to that, and how much it hides one who stands.
    float brush_low = 0;
    float brush_high = 0;
    /// The share of both that goes with the leaves.
    float brush_leafy = 0;
    const Feature* feature = nullptr;
    /// Where the feature stands, and its size against the usual.
    Vec3 base;
    double scale = 1;

    /// Only for a plot with a feature.
    Cylinder shape() const { return {base, feature->radius_m * scale, feature->height_m * scale}; }
};

/// The side of the squares over which a long walk is planned.
inline constexpr double stage_m = 100;

/// As much of a `Relief` as that takes.
struct Elevation {
    float ground = 0;
    float above_valley = 0;
    float to_water_m = 0;
};

/// A landmark whose mod is present.
struct SitedLandmark : LandmarkSite {
    const Landmark* kind = nullptr;
};

/// The plots whose feature has been felled, and when each stands again.
using Felled = std::map<Cell, Turns>;

class Land {
public:
    /// With `only`, that one biome covers everything. The last three must outlive it.
    Land(const Content& content, Terrain terrain, BiomeId only, const Felled& felled,
         const ForcedWeather* forced_weather = nullptr, const Replanted* replanted = nullptr);
    Land(const Land&) = delete;
    Land& operator=(const Land&) = delete;

    const Terrain& terrain() const { return terrain_; }
    const WeatherModel& weather_model() const { return weather_model_; }
    const Caves& caves() const { return caves_; }
    Cover cover(Vec2 point, const Relief& relief) const;
    const Biome& biome_at(Vec2 point) const { return *cover(point, terrain_.relief(point)).first; }

    /// Cached. The reference is good until the next call.
    const Plot& plot(Cell cell) const;
    const Plot& plot_at(Vec2 point) const { return plot(cell_of(point, plot_m)); }
    /// Parts of that, from a cache so small that crowds of walkers stay within the processor's own.
    Going going(Cell cell) const {
        const Going& known = going_slot(cell);
        return known.known ? known : take_levels(cell);
    }
    Going going_at(Vec2 point) const { return going(cell_of(point, plot_m)); }
    Tread tread(Cell cell) const {
        const Tread known = going_slot(cell);
        return known.known && known.percent > 0 ? known : static_cast<const Tread&>(survey(cell));
    }
    Tread tread_at(Vec2 point) const { return tread(cell_of(point, plot_m)); }
    /// Whether the plot lies in a wide stretch with no bluff, water, cave or landmark. That
    /// is much quicker to tell than its going, over land that nobody has been to. Cached.
    bool is_open_country(Cell cell) const;
    /// The shape of a solid plot's feature, but with its base at height 0. Cached.
    Cylinder obstacle(Cell cell) const;
    /// The depth of water in the middle of the square metre, for looking ahead. Cached.
    double sounding(Vec2 point) const;
    /// The land is also cut into square blocks of this many plots a side.
    static constexpr int block_plots = 8;
    /// A bit for each plot of the block, row by row, that has a feature with the tag. Cached.
    std::uint64_t plots_with(Cell block, TagId tag) const;
    /// Uncached, and with the feature only: for sweeps over far more land than the cache holds.
    Plot scatter(Cell cell) const;
    /// The same, as if there were no crags and nothing had been felled.
    Plot untouched(Cell cell) const;
    /// Call when the plot has been felled or replanted, or has grown back.
    void forget(Cell cell) const;

    /// See `Terrain`.
    std::optional<SitedLandmark> landmark_in(Cell square) const {
        return with_kind(terrain_.landmark_in(square));
    }
    std::optional<SitedLandmark> landmark_by(Vec2 point) const {
        return with_kind(terrain_.landmark_by(point));
    }
    /// Calls `visit(site, kind)` for each landmark whose middle is so near.
    void each_landmark_near(Vec2 point, double within_m, const auto& visit) const {
        each_cell_near(point, within_m, landmark_square_m, [&](Cell square) {
            const std::optional<SitedLandmark> site = landmark_in(square);
            if (site && distance(site->centre, point) < within_m) {
                visit(*site, *site->kind);
            }
        });
    }
    /// What decides the undergrowth there.
    Brush brush_at(Vec2 point, const Relief& relief, const Cover& cover) const;
    /// How much the undergrowth there hides one who keeps `low`, or who stands, from 0 to 1.
    double hiding_at(Vec2 point, bool low, Turns now) const;
    /// Of the middle of the point's plot, or of the water on it. Cached.
    double rough_height(Vec2 point) const;
    /// At the middle of a square of `stage_m`. Cached.
    Elevation elevation(Cell square) const;
    /// Whether the ground hides what is so tall at one place from an eye so high at another.
    bool is_behind_ground(Vec2 eye, double eye_m, Vec2 place, double tall_m) const;
    /// The share of a wind that the ground upwind keeps off.
    double lee_at(Vec2 point, Vec2 wind_m_s) const;
    static constexpr double deepest_lee = 0.7;
    /// The way to a drop of two storeys or more, if there is one within a bolt's length.
    std::optional<Vec2> way_to_brink(Vec2 point) const;

    /// How wooded the point is, from 0 to 1.
    double woodland(Vec2 point, const Relief& relief, const Cover& cover) const;
    /// How many features with the tag the seed tends to put in a hectare there.
    double usual_per_ha(TagId tag, Vec2 point) const;
    /// The highest thing to stand on that is no higher than the point: a boulder, a crag or the
    /// ground.
    double surface_under(Vec3 point) const;
    bool is_in_crag(Vec3 point) const;
    double water_depth(Vec2 point) const;

private:
    static constexpr std::uint32_t patch_plots = 8;
    static constexpr std::uint32_t cached_patches = 64;
    static constexpr std::uint32_t going_plots = 4;
    static constexpr std::uint32_t going_patches = 1U << 18U;
    static constexpr std::uint32_t tagged_side = 64;

    /// For each tag in a block, a bit for each plot that has it.
    using Tagged = std::vector<std::pair<TagId, std::uint64_t>>;

    struct Patch {
        static constexpr std::uint32_t side = patch_plots;
        Cell corner;
        std::array<Plot, std::size_t{patch_plots} * patch_plots> plots;
    };
    struct GoingPatch {
        static constexpr std::uint32_t side = going_plots;
        Cell corner;
        std::array<Tread, std::size_t{side} * side> plots;
    };

    struct Candidate {
        const Feature* feature = nullptr;
        std::uint64_t key = 0;
    };

    /// What a place is like to what grows there. Each runs from 0 to 1.
    struct Lie {
        double wood = 0;
        double bank = 0;
        double low = 0;
        double hill = 0;
        double stony = 0;

        double per_ha(const Feature& feature) const {
            return low * mix(mix(feature.open_per_ha, feature.wood_per_ha, wood),
                             feature.bank_per_ha, bank) +
                   hill * feature.hill_per_ha + stony * feature.stony_per_ha;
        }
    };

    std::optional<SitedLandmark> with_kind(const std::optional<LandmarkSite>& site) const {
        return site && landmarks_[site->plan] != nullptr
                   ? std::optional(SitedLandmark{*site, landmarks_[site->plan]})
                   : std::nullopt;
    }
    Lie lie_at(Vec2 point, const Relief& relief, const Cover& cover, const Biome& biome) const;
    bool is_in_patch(const Candidate& candidate, Vec2 point) const;

    Tagged tags_in(Cell block) const;
    Plot& plot_slot(Cell cell) const;
    /// Empties the patch first, if it holds another part of the map.
    static auto& slot_in(auto& patch, Cell cell) {
        const auto x = static_cast<std::uint32_t>(cell.x);
        const auto z = static_cast<std::uint32_t>(cell.z);
        const Cell corner{static_cast<std::int32_t>(x - x % patch.side),
                          static_cast<std::int32_t>(z - z % patch.side)};
        if (patch.corner != corner) {
            patch.corner = corner;
            for (Going& plot : patch.plots) {
                plot.known = false;
            }
        }
        return patch.plots[z % patch.side * patch.side + x % patch.side];
    }
    Tread& going_slot(Cell cell) const {
        // Each row of patches starts further on, so that far-off crowds seldom share a slot.
        constexpr std::uint32_t skew = 719;
        const auto x = static_cast<std::uint32_t>(cell.x);
        const auto z = static_cast<std::uint32_t>(cell.z);
        return slot_in(goings_[(z / going_plots * skew + x / going_plots) % going_patches], cell);
    }
    /// Both leave the feature's height at 0, which is dear to find and nothing to a walker.
    Plot sown(Cell cell) const;
    Plot standing(Cell cell) const;
    Plot set_down(Plot plot) const;
    /// What the caches hold, but for that height. Each of these two fills in the small cache.
    Plot survey(Cell cell) const;
    Going take_levels(Cell cell) const;
    void weigh_undergrowth(Plot& plot, Vec2 centre, const Relief& middle, const Cover& cover) const;
    /// What lies in a cave's side chamber, if the plot holds one.
    Plot find_in(const Cave& cave, Cell cell) const;
    /// The same as `choose`, where a landmark has its say.
    const Feature* choose_by(const SitedLandmark& site, Vec2 point, const Relief& relief,
                             Dice& dice) const;
    /// The feature that wins the plot, if any.
    const Feature* choose(Vec2 point, const Relief& relief, Dice& dice) const;
    const Feature* drawn(const DrawnPlot& plot) const;

    const Catalog<Biome>& biomes_;
    const Catalog<Plant>& plants_;
    const Catalog<Deposit>& deposits_;
    const Felled& felled_;
    const Replanted* replanted_;
    Terrain terrain_;
    WeatherModel weather_model_;
    Caves caves_;
    BiomeId only_;
    /// By biome.
    std::vector<std::vector<Candidate>> candidates_;
    /// By model: whether any part of it is leaves that fall.
    std::vector<bool> sheds_;
    /// By the spec's plans.
    std::vector<const Landmark*> landmarks_;
    /// A window of patches that wraps round, so memory is bounded however far people go.
    mutable std::vector<std::unique_ptr<Patch>> patches_;
    mutable std::vector<GoingPatch> goings_;
    mutable Memo<Cell, Cylinder, 65536> obstacles_;
    mutable Memo<Cell, double, 65536> soundings_;
    mutable Memo<Cell, double, 65536> heights_;
    mutable Memo<Cell, bool, 65536> open_squares_;
    mutable Memo<Cell, Elevation, 16384> elevations_;
    /// By block.
    mutable Memo<Cell, Tagged, std::size_t{tagged_side} * tagged_side> tagged_;
};

} // namespace ochre
