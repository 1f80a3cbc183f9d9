/// Where everything is, roughly, so that what is near a place is found without a look at the rest.
/// It is a cache: it follows from the state alone, and so does the order in which it answers.
#pragma once

#include "sim/state/animal.hpp"

#include <algorithm>
#include <vector>

namespace ochre {

/// `animals` has carcasses too, `people` the dead, and `things` whatever lies loose.
enum class Layer : std::uint8_t { people, animals, herds, structures, things };
constexpr auto names_of(Layer /*unused*/) {
    return words("people", "animals", "herds", "structures", "things");
}

/// No leg takes a body further from its origin.
inline constexpr double longest_stray_m = 80;

class Grid {
public:
    /// A body is filed where its leg began, and a herd at its post.
    void add(Layer layer, EntityId id, Vec2 place);
    /// Does nothing to an entity that isn't filed.
    void move(EntityId id, Vec2 place);
    void remove(EntityId id);

    /// Calls `visit(id)` for all that could be so near, and some that aren't, until it gives true.
    /// `visit` must move nothing.
    bool search(Layer layer, Vec2 place, double within_m, const auto& visit) const {
        const double reach_m = std::min(within_m, 4 * continent_half_m) + strays_m[layer];
        const Cell low = cell_of(place - Vec2{reach_m, reach_m}, side_m[layer]);
        const Cell high = cell_of(place + Vec2{reach_m, reach_m}, side_m[layer]);
        const std::vector<Entry>& entries = layers_[layer];
        const auto skip_to = [&](auto from, Cell cell) {
            return std::ranges::lower_bound(from, entries.end(), cell, {}, &Entry::cell);
        };
        for (auto at = skip_to(entries.begin(), low);
             at != entries.end() && at->cell.x <= high.x;) {
            if (at->cell.z < low.z || at->cell.z > high.z) {
                at = skip_to(at, {at->cell.x + (at->cell.z > high.z ? 1 : 0), low.z});
            } else if (visit((at++)->id)) {
                return true;
            }
        }
        return false;
    }

    friend bool operator==(const Grid& a, const Grid& b) { return a.layers_ == b.layers_; }

private:
    struct Entry {
        Cell cell;
        EntityId id;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };
    struct Filing {
        Entry entry;
        Layer layer = Layer::people;
    };

    static constexpr ForEach<Layer, double> side_m{{64, 64, post_m, 32, 32}};
    /// How far one can be from where it is filed.
    static constexpr ForEach<Layer, double> strays_m{
        {longest_stray_m, longest_stray_m, post_m, 0, 0}};

    /// Each in order of cell, then of id.
    ForEach<Layer, std::vector<Entry>> layers_;
    /// By entity slot.
    std::vector<Filing> filings_;
};

} // namespace ochre
