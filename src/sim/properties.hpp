/// The numbers of an entity that scripts read and write by name.
#pragma once

#include "sim/commands.hpp"

namespace ochre {

inline constexpr double fastest_set_m_s = 1000;

/// Nothing if the entity has no such property.
std::optional<double> read_property(const World& world, EntityId id, command::Property property);

/// False, and no change, if the entity has no such property or the value makes no sense for it.
/// Health and needs are held to their ranges. A standing body that is moved sideways stays on the
/// ground, one raised above it falls, and one given a velocity flies.
bool write_property(World& world, EntityId id, command::Property property, double value);

} // namespace ochre
