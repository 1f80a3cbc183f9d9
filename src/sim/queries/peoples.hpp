/// Which people a band is of, who its neighbours are, and where and when they gather.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// None if the mods have none.
const People* people_of(const Content& content, const Band& band);
/// A band that is played keeps its own ways, and is of none.
inline const People* people_of(const World& world, EntityId band) {
    return world.is_played(band) ? nullptr : people_of(world.content, world.bands[band]);
}
/// The nearest band that nobody plays, other than this one.
Nearest<EntityId> nearest_band(const World& world, EntityId band, double within_m);

struct GatheringPlace {
    /// By the water, where a played band camps.
    Vec2 camp;
    /// The middle of the other bands' ring.
    Vec2 green;
};

/// That of the country that the place is in. It follows from the seed; there is none on `flat`.
std::optional<GatheringPlace> gathering_place(const World& world, Vec2 near);
/// 0 while it is on.
int days_until_gathering(const World& world);
/// Whether other bands have come to it, and the place is among their camps.
bool is_at_gathering(const World& world, Vec2 place);

} // namespace ochre
