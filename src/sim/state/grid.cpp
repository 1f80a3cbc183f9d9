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
    if (const auto [entry, layer] = filings_[id.index];
        entry.id == id && entry.cell != cell_of(place, side_m[layer])) {
        remove(id);
        add(layer, id, place);
    }
}

void Grid::remove(EntityId id) {
    if (id.index < filings_.size() && filings_[id.index].entry.id == id) {
        const auto [entry, layer] = std::exchange(filings_[id.index], {});
        layers_[layer].erase(std::ranges::lower_bound(layers_[layer], entry));
    }
}

} // namespace ochre
