/// The land is drawn as square tiles of 16 by 16 cells. Each level's are twice as wide as the last.
#pragma once

#include "render/quality.hpp"
#include "render/rig.hpp"
#include "render/skyline.hpp"
#include "world/land.hpp"

namespace ochre {

inline constexpr int tile_cells = 16;

struct TileKey {
    int level = 0;
    Cell cell;

    friend auto operator<=>(const TileKey&, const TileKey&) = default;

    double side_m() const { return Terrain::lattice_m * (tile_cells << level); }
    /// The north-west one.
    Vec2 corner() const { return {cell.x * side_m(), cell.z * side_m()}; }
    /// Row by row.
    Occluder quarter(std::size_t index) const {
        return {corner() + Vec2{index % 2 == 0 ? 0.0 : 0.5, index < 2 ? 0.0 : 0.5} * side_m(),
                side_m() / 2};
    }
};

/// Up to this level, each plant and stone is drawn by itself, as finely as its distance asks.
inline constexpr int planted_to_level = 1;
/// Up to this one, the ground is shaded smoothly. Beyond it, each face has one colour.
inline constexpr int smooth_to_level = 2;

/// One copy of a model that never moves.
struct Planted {
    enum class Kind : std::uint8_t { feature, undergrowth, drift };

    ModelId model;
    Kind kind = Kind::feature;
    glm::vec3 place{};
    glm::vec2 facing{1, 0};
    float scale = 1;
    /// Scales its colours; and the share of daylight that reaches it.
    float light = 1;
    float open = 1;
    float seen_m = 0;
    /// Of the ground, for what lies along it.
    glm::vec2 slope{};
};

/// A tree, as it hides what is behind it.
struct Crown {
    glm::vec3 foot{};
    float height_m = 0;
    float radius_m = 0;
    bool sheds = false;
};

/// Positions are from the tile's corner at height 0.
struct TileShape {
    Triangles ground;
    /// Crags, whose light fades from corner to corner.
    Triangles rock;
    /// What stands on a far tile.
    Triangles faceted;
    Triangles water;
    /// The ground under the water, in the finest tiles only.
    Triangles bed;
    /// By quarter. Each is in no order, so that any first part of it is a thinner sward.
    std::array<Triangles, 4> grass;
    std::vector<Planted> planted;
    std::vector<Crown> crowns;
};

/// What is seen of level ground at a place.
struct Soil {
    glm::vec3 colour{};
    /// What shows where it is steep.
    glm::vec3 rock{};
    double woodland = 0;
    /// The share of the light that comes through the trees, which is in the colours already.
    double light = 1;
    /// The share of it that grass can grow on.
    double turf = 1;
};

glm::vec3 colour_of(const Cover& cover, Colour Biome::*colour);
double light_under_trees(const Cover& cover, Vec2 point, double woodland);
Soil soil_at(const Land& land, const Cover& cover, Vec2 point, const Relief& relief);

void add_ground(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key, Preset preset);

/// Trees, bushes, stones, undergrowth and crags; all but their stock, which changes.
void add_cover(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key);

/// Parts of the tile, each up to the height below which its ground or its thick wood is solid.
std::vector<Occluder> occluders_of(const TileShape& shape, TileKey key, bool in_leaf);

/// For a tile of the finest level.
void add_grass(TileShape& shape, const Land& land, TileKey key, Preset preset);

/// How the plot's feature stands, seen from `origin`.
glm::mat4 stance_of(const Land& land, const Plot& plot, Cell cell, Vec3 origin);

} // namespace ochre
