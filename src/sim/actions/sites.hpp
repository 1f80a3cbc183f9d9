/// Where structures go.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// Where the person would put up a structure: in front of them, or on the wall that they face.
Vec2 building_site(const World& world, EntityId person, StructureId structure);

/// Why it can't stand there, with `margin_m` to spare. Ashes are no obstacle.
Why check_site(const World& world, Vec2 site, StructureId structure, double margin_m = 0);

/// The free place nearest to `middle`, or none. Only a fire goes in the very middle, and the rest
/// begin on the windward side.
std::optional<Vec2> site_near(const World& world, Vec2 middle, StructureId structure);

/// Puts it up on the person's site, or in place of the structure that is its earlier stage.
void build(World& world, EntityId person, StructureId structure, const Target& target);

} // namespace ochre
