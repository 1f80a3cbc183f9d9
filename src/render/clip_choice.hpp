/// How a creature carries itself: the clip that shows what it is doing, or is about to do.
#pragma once

#include "render/snapshot.hpp"

namespace ochre {

/// Sets the clip of a creature's figure, how far through that it is, and what it holds.
void strike_pose(Figure& figure, const World& world);

/// The clip to play in place of one that a model lacks; empty if there is none.
std::string_view stand_in_for(std::string_view clip);

} // namespace ochre
