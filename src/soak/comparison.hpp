/// What differs between two campaigns, and whether by more than chance.
#pragma once

#include "soak/campaign.hpp"

namespace ochre {

/// Of one measure's mean for a world.
struct Change {
    std::string name;
    double before = 0;
    double after = 0;
    /// The standard error of the difference. None with fewer than two worlds on a side.
    std::optional<double> error;

    /// Three errors, not the usual two, since a hundred or so measures are tried at once.
    bool is_clear() const { return error && std::abs(after - before) > 3 * *error + 1e-9; }
};

/// The band's main measures first; then `deaths.*`, `animals.*` and `actions.*`. Worlds are paired
/// if both campaigns have the same seeds. Throws an `Error` if either has no finished world.
std::vector<Change> compare(const Campaign& before, const Campaign& after);

} // namespace ochre
