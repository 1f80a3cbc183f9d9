/// Covers a tile's grid with as few right triangles as its shape allows. Each is halved across its
/// long side, as is its neighbour there, so the mesh has no cracks.
#pragma once

#include "render/tile.hpp"

namespace ochre {

class Bintree {
public:
    /// `is_needed(middle, from, to)` tells whether a point can't be left to the line between two.
    explicit Bintree(const std::function<bool(Cell, Cell, Cell)>& is_needed);

    bool keeps(Cell point) const { return kept_.at(point.z * across + point.x); }
    /// Each faces up, and has its long side first.
    std::vector<std::array<Cell, 3>> triangles() const;

private:
    static constexpr int across = tile_cells + 1;

    bool keeps_any(Cell middle, Cell step) const;
    void add(std::vector<std::array<Cell, 3>>& to, Cell first, Cell second, Cell apex) const;

    std::array<bool, std::size_t{across} * across> kept_{};
};

} // namespace ochre
