/// The search that all routes share.
#pragma once

#include "world/continent.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace ochre {

/// The steps to the four cells that share a side with one.
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The best way that is known to each cell, in square tiles, since a search keeps to one place.
class Reached {
public:
    struct Best {
        double cost = 0;
        Cell from;
        bool seen = false;
        bool done = false;
    };

    /// The reference stays good.
    Best& operator[](Cell cell) {
        const Cell tile{cell.x >> shift, cell.z >> shift};
        auto& [held, cells] = recent_[(tile.z & mask) << shift | (tile.x & mask)];
        if (cells == nullptr || held != tile) {
            cells = &tiles_[tile];
            held = tile;
        }
        return (*cells)[(cell.z & mask) << shift | (cell.x & mask)];
    }

    /// The cells after `first`.
    std::vector<Cell> way(Cell first, Cell last) {
        std::vector<Cell> cells;
        for (Cell cell = last; cell != first; cell = (*this)[cell].from) {
            cells.push_back(cell);
        }
        std::ranges::reverse(cells);
        return cells;
    }

private:
    static constexpr int shift = 3;
    static constexpr int mask = (1 << shift) - 1;
    using Tile = std::array<Best, 1U << (2 * shift)>;

    std::map<Cell, Tile> tiles_;
    /// A window on the tiles that wraps round.
    std::array<std::pair<Cell, Tile*>, 1U << (2 * shift)> recent_{};
};

/// A* over a grid. `cost(from, to)` gives a step's cost as a multiple of its length, from 1 up, or
/// 0 if it can't be taken. Gives the cells after `first`, to the first within `near` cells of
/// `last`, or none once `limit` cells have been seen.
std::optional<std::vector<Cell>> search(Cell first, Cell last, double near, std::size_t limit,
                                        const auto& cost) {
    const auto apart = [](Cell a, Cell b) { return distance(centre_of(a, 1), centre_of(b, 1)); };
    constexpr std::array<Cell, 8> ways{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    Reached best;
    std::size_t seen = 0;
    std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>,
                        std::greater<>>
        open;
    for (open.emplace(0, first); !open.empty() && seen < limit;) {
        const Cell cell = open.top().second;
        open.pop();
        Reached::Best& here = best[cell];
        if (std::exchange(here.done, true)) {
            continue;
        }
        if (apart(cell, last) <= near) {
            return best.way(first, cell);
        }
        for (const Cell way : ways) {
            const Cell next{cell.x + way.x, cell.z + way.z};
            const double step = way.x != 0 && way.z != 0 ? std::numbers::sqrt2 : 1;
            Reached::Best& known = best[next];
            if (known.done || (known.seen && known.cost <= here.cost + step)) {
                continue;
            }
            const double rate = cost(cell, next);
            const double total = here.cost + rate * step;
            if (rate > 0 && (!known.seen || total < known.cost)) {
                seen += static_cast<std::size_t>(!known.seen);
                known = {total, cell, true};
                // Overrating what is left gives up a little length for a far shorter search.
                open.emplace(total + 1.4 * apart(next, last), next);
            }
        }
    }
    return std::nullopt;
}

} // namespace ochre
