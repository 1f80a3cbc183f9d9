/// Draws the pictures for the played band's chronicle, without OpenGL.
#pragma once

#include "game/illustrations.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Illustrations illustrate(const World& world);

} // namespace ochre
