/// The shape of the land and its water: a pure function of a `TerrainSpec`. Heights are in metres.
///
/// The `valley` landform gives each row of regions one river, flowing east between hills and
/// mountains. `flat` is level at y = 0, with a deep lake from x = 100 on.
#pragma once

#include "content/kinds/scenario.hpp"
#include "world/continent.hpp"

namespace ochre {

/// Rises whenever the same spec would give other ground.
inline constexpr std::uint32_t terrain_version = 1;

/// Saved with each game, so that no later release or mod moves the ground under a camp.
struct TerrainSpec {
    std::uint32_t version = terrain_version;
    Landform landform = Landform::flat;
    std::uint64_t seed = 0;
    double river_width_m = 0;
    double mountain_height_m = 0;

    friend bool operator==(const TerrainSpec&, const TerrainSpec&) = default;
    void serialize(auto& archive) {
        archive(version, landform, seed, river_width_m, mountain_height_m);
    }
};

struct Relief {
    double ground = 0;
    /// The level of the nearest water, which covers the ground where it is the higher.
    double water = 0;
    /// Roughly how far the water's edge is; negative in the water.
    double to_water_m = 0;
};

/// Where a new game begins.
struct Outset {
    Vec2 place;
    Vec2 facing;
};

class Terrain {
public:
    /// The ground is made of flat triangles between samples this far apart.
    static constexpr double lattice_m = 2;

    explicit Terrain(const TerrainSpec& spec);

    Relief relief(Vec2 point) const;
    /// The height of the triangle under the point: just what is drawn near the eye.
    double ground(Vec2 point) const;
    double water_level(Vec2 point) const;
    /// From 0 on open ground to 1 deep in the woods, before the tree line is allowed for.
    double woodland(Vec2 point, const Relief& relief) const;
    /// A point just inside the water's edge, on this side and close to the nearest such point.
    Vec2 waterside(Vec2 point) const;
    const Outset& start() const { return start_; }

private:
    /// A river where it crosses one value of x.
    struct Course {
        double axis_z = 0;
        double centre_z = 0;
        double half_width = 0;
        /// Turns a distance along z into one square to the valley.
        double squareness = 1;
    };

    Course course_at(Vec2 point) const;
    double hills(Vec2 point, double from_axis) const;
    double mountains(Vec2 point, double from_axis) const;
    double noise_of(int layer, Vec2 point, double size_m) const;

    TerrainSpec spec_;
    std::uint64_t noise_seed_ = 0;
    /// The middle of the region in which the game starts.
    Vec2 home_;
    double bend_m_ = 0;
    Outset start_;
};

} // namespace ochre
