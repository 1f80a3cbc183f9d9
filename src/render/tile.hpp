/// The land is drawn as square tiles of 16 by 16 cells. Each level's are twice as wide as the last.
#pragma once

#include "render/quality.hpp"
#include "render/rig.hpp"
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
};

/// Positions are from the tile's corner at height 0.
struct TileShape {
    Triangles solid;
    Triangles water;
    /// The ground under the water, in the finest tiles only.
    Triangles bed;
    /// In no order, so that any first part of it is a thinner sward.
    Triangles grass;
};

/// The colour of level ground.
glm::vec3 soil_colour(const Cover& cover, Vec2 point, const Relief& relief, double woodland);

void add_ground(TileShape& shape, const Land& land, TileKey key);

/// Trees, bushes, stones and grass; all but their stock, which changes.
void add_cover(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key,
               Preset preset = Preset::low);

/// How the plot's feature stands, seen from `origin`.
glm::mat4 stance_of(const Plot& plot, Cell cell, Vec3 origin);

} // namespace ochre
