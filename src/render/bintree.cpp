#include "render/bintree.hpp"

namespace ochre {

Bintree::Bintree(const std::function<bool(Cell, Cell, Cell)>& is_needed) {
    const auto weigh = [&](Cell at, Cell half, Cell to_child) {
        kept_.at(at.z * across + at.x) =
            keeps_any(at, to_child) ||
            is_needed(at, {at.x - half.x, at.z - half.z}, {at.x + half.x, at.z + half.z});
    };
    // From the finest up: the middles of the squares' sides, and then those of the squares.
    for (int step = 1; step < tile_cells; step *= 2) {
        for (int along = step; along < tile_cells; along += 2 * step) {
            for (int line = 0; line <= tile_cells; line += 2 * step) {
                weigh({along, line}, {step, 0}, {step / 2, step / 2});
                weigh({line, along}, {0, step}, {step / 2, step / 2});
            }
        }
        for (int z = step; z < tile_cells; z += 2 * step) {
            for (int x = step; x < tile_cells; x += 2 * step) {
                weigh({x, z}, {step, (x - z) % (4 * step) == 0 ? step : -step}, {step, 0});
            }
        }
    }
    for (const int corner : {0, tile_cells, tile_cells * across, across * across - 1}) {
        kept_.at(corner) = true;
    }
}

/// Of the four points that lie a step away, a quarter turn apart.
bool Bintree::keeps_any(Cell middle, Cell step) const {
    for (int turn = 0; turn < 4; ++turn, step = {-step.z, step.x}) {
        if (const Cell point{middle.x + step.x, middle.z + step.z};
            std::min(point.x, point.z) >= 0 && std::max(point.x, point.z) < across &&
            keeps(point)) {
            return true;
        }
    }
    return false;
}

void Bintree::add(std::vector<std::array<Cell, 3>>& to, Cell first, Cell second, Cell apex) const {
    const Cell middle{(first.x + second.x) / 2, (first.z + second.z) / 2};
    if ((first.x + second.x) % 2 == 0 && keeps(middle)) {
        add(to, apex, first, middle);
        add(to, second, apex, middle);
    } else {
        to.push_back({first, second, apex});
    }
}

std::vector<std::array<Cell, 3>> Bintree::triangles() const {
    std::vector<std::array<Cell, 3>> all;
    add(all, {0, 0}, {tile_cells, tile_cells}, {tile_cells, 0});
    add(all, {tile_cells, tile_cells}, {0, 0}, {0, tile_cells});
    return all;
}

} // namespace ochre
