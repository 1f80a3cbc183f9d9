/// The numbers of an entity that scripts read and write by name.
#pragma once

#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

inline constexpr double fastest_set_m_s = 1000;

/// Nothing if the entity has no such property.
std::optional<double> read_property(const World& world, EntityId id, command::Property property);

/// False, and no change, if the entity has no such property or the value makes no sense for it.
/// Health and needs are held to their ranges. A standing body that is moved sideways stays on the
/// ground, one raised above it falls, and one given a velocity flies.
bool write_property(World& world, EntityId id, command::Property property, double value);

/// Whether it is part of a position or a velocity, which even the dead have.
bool is_of_motion(command::Property property);

} // namespace ochre
