/// Where structures go.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Work that is begun so near to the same work left unfinished goes on with that.
inline constexpr double same_site_m = 1.5;

/// Where the person would put up a structure: in front of them, or on the wall that they face.
Vec2 building_site(const World& world, EntityId person, StructureId structure);

/// Why it can't stand there, with `margin_m` to spare. Ashes are no obstacle.
Why check_site(const World& world, Vec2 site, StructureId structure, double margin_m = 0);

/// The free place nearest to `middle`, or none. Only a fire or a boat goes in the very middle.
/// Shelters begin on the windward side, and the rest across from them.
std::optional<Vec2> site_near(const World& world, Vec2 middle, StructureId structure,
                              double within_m = 35);
/// A free place for a bed in a tent or a hut by the fire, or none.
std::optional<Vec2> site_indoors(const World& world, Vec2 camp, StructureId bed);
/// Where a camp puts it: indoors or round the fire; a boat where it can be launched, a weir in the
/// shallows, and a pen where herds pass.
std::optional<Vec2> site_for(const World& world, Vec2 camp, StructureId structure);

/// The crags above a valley are easier to get into than out of.
bool is_too_high(const World& world, EntityId person, Vec2 place);

/// A level place by fresh water in the valley of this point, or none.
std::optional<Vec2> camp_site_near(const Terrain& terrain, Vec2 place);

/// Where to camp so far down the nearest river, or up it if negative.
Vec2 camp_along_river(const Terrain& terrain, Vec2 from, double metres);

/// Whether it would stand too near the other structure, with `margin_m` to spare.
bool crowds(const World& world, Vec2 site, const Structure& kind, double margin_m, EntityId other);

/// What stands or lies this near a band's fire is at its camp.
inline constexpr double camp_m = 40;
/// Anything further from the fire is too cold to sleep in.
inline constexpr double by_fire_m = 9;

} // namespace ochre
