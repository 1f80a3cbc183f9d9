/// The search that all routes share.
#pragma once

#include "world/continent.hpp"

#include <map>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace ochre {

/// A* over a grid. `cost(from, to)` gives a step's cost as a multiple of its length, from 1 up, or
/// 0 if it can't be taken. Gives the cells after `first`, to the first within `near` cells of
/// `last`.
std::optional<std::vector<Cell>> search(Cell first, Cell last, double near, std::size_t limit,
                                        const auto& cost) {
    struct Best {
        double cost = 0;
        Cell from;
        bool done = false;
    };
    const auto apart = [](Cell a, Cell b) { return distance(centre_of(a, 1), centre_of(b, 1)); };
    std::map<Cell, Best> best{{first, {}}};
    std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>,
                        std::greater<>>
        open;
    for (open.emplace(0, first); !open.empty() && best.size() < limit;) {
        Cell cell = open.top().second;
        open.pop();
        if (std::exchange(best[cell].done, true)) {
            continue;
        }
        if (apart(cell, last) <= near) {
            std::vector<Cell> cells;
            for (; cell != first; cell = best[cell].from) {
                cells.push_back(cell);
            }
            std::ranges::reverse(cells);
            return cells;
        }
        each_cell_near(centre_of(cell, 1), 1, 1, [&](Cell next) {
            const auto known = best.find(next);
            const double rate = known != best.end() && known->second.done ? 0 : cost(cell, next);
            const double total = best[cell].cost + rate * apart(cell, next);
            if (rate > 0 && (known == best.end() || total < known->second.cost)) {
                best[next] = {total, cell};
                // Overrating what is left gives up a little length for a far shorter search.
                open.emplace(total + 1.4 * apart(next, last), next);
            }
        });
    }
    return std::nullopt;
}

} // namespace ochre
