#include "sim/state/grid.hpp"
#include <utility>

namespace ochre {

void Grid::add(Layer layer, EntityId id, Vec2 place) {
    const Entry entry{cell_of(place, side_m[layer]), id};
    filings_.resize(std::max<std::size_t>(filings_.size(), id.index + 1));
    filings_[id.index] = {entry, layer};
    layers_[layer].insert(std::ranges::lower_bound(layers_[layer], entry), entry);
}

void Grid::move(EntityId id, Vec2 place) {
    if (id.index >= filings_.size()) {
        return;
    }
    auto& [entry, layer] = filings_[id.index];
    const Entry moved{cell_of(place, side_m[layer]), id};
    if (entry.id != id || entry == moved) {
        return;
    }
    // It has gone to a cell near by, so it passes few others.
    std::vector<Entry>& entries = layers_[layer];
    auto gap = std::ranges::lower_bound(entries, std::exchange(entry, moved));
    for (; gap != entries.begin() && moved < gap[-1]; --gap) {
        *gap = gap[-1];
    }
    for (; gap + 1 != entries.end() && gap[1] < moved; ++gap) {
        *gap = gap[1];
    }
    *gap = moved;
}

void Grid::remove(EntityId id) {
    if (id.index < filings_.size() && filings_[id.index].entry.id == id) {
        const auto [entry, layer] = std::exchange(filings_[id.index], {});
        layers_[layer].erase(std::ranges::lower_bound(layers_[layer], entry));
    }
}

} // namespace ochre
