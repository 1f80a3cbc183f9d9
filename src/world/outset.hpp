#pragma once

#include "world/climate.hpp"

namespace ochre {

/// A bank of a river in the scenario's biome, in country as typical of it and as near the
/// scenario's ruggedness as there is, looking along the water. If the seed has none of that biome,
/// the nearest thing to it. In barren land, it is near enough to the edge to walk out.
Outset find_outset(const Content& content, const Terrain& terrain, const Scenario& scenario);

/// Whether the ground there is level and dry enough.
bool is_fit_for_camp(const Terrain& terrain, Vec2 place);

} // namespace ochre
