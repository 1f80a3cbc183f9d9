/// What the band's AI does about crafts: the gear and the work of those that it has taken up, and
/// the materials of those that it is near to finding. Each function is true if it has set the
/// person going.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

bool follow_customs(World& world, EntityId id);
/// What the band's customs would have at its camp.
std::vector<StructureId> customary_structures(const World& world, const Band& band);
/// Fetches a material that nobody yet knows the use of.
bool try_material(World& world, EntityId id);

} // namespace ochre
