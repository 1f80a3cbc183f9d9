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
    /// Whether chance would give so large a change in any measure of a comparison less than once in
    /// twenty.
    bool clear = false;

    bool is_main() const {
        return name.find('.') == std::string::npos || name.starts_with("mod.") ||
               name.starts_with("need.");
    }
};

/// The band's main measures and the mods' first; then `deaths.*`, `ailment.*`, `animals.*`,
/// `events.*` and `actions.*`. Worlds are paired if both campaigns have the same seeds. Throws an
/// `Error` if either has no finished world.
std::vector<Change> compare(const Campaign& before, const Campaign& after);

} // namespace ochre
