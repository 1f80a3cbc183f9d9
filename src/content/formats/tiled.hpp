/// Maps from the Tiled editor; docs/modding.md says what their tiles and objects mean.
#pragma once

#include "content/formats/node.hpp"
#include "core/geometry.hpp"
#include <map>
#include <string>
#include <vector>

namespace ochre {

/// A class, as Tiled calls it: "plant.pine", say, or "pond".
struct SiteClass {
    std::string kind;
    std::string id;
    Place place;
};

struct SiteObject {
    SiteClass is;
    std::string name;
    /// Its middle, or the points of a line.
    std::vector<Vec2> points;
    double radius = 0;
    int count = 1;
    double height_m = 0;
};

/// Lengths are in tiles, with x to the right and z down the picture.
struct SiteMap {
    /// The object of the class "start", or else the middle.
    Vec2 anchor;
    /// What may stand on a tile.
    std::vector<SiteClass> classes;
    /// By column and row: the topmost of those.
    std::map<std::pair<int, int>, std::size_t> tiles;
    std::vector<SiteObject> objects;
    /// What was passed over, and why.
    std::vector<std::pair<Place, std::string>> warnings;
};

inline constexpr int widest_site = 128;

/// Throws an `Error` that names the line. It doesn't check that the ids in classes exist.
SiteMap read_tiled(const Path& path);

} // namespace ochre
