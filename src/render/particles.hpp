/// Triangles relative to the eye, to be blended.
#pragma once

#include "render/camera.hpp"
#include "render/puff.hpp"

namespace ochre {

/// A soft disc that faces the eye, and fades before it could fill the view.
void add_blob(Triangles& to, glm::vec3 middle, double radius_m, glm::vec3 colour, double opacity,
              bool glows);

/// Draws `share` of its particles.
void add_puff(Triangles& to, const Puff& puff, const View& view, Vec2 wind_m_s, double share = 1);

/// An endless stream: a puff like `puff` every `period_s`. Its age is the time now.
void add_stream(Triangles& to, Puff puff, double period_s, const View& view, Vec2 wind_m_s,
                double share);

/// A pale ring on the water, which fades as it spreads. `through` runs from 0 to 1.
void add_ring(Triangles& to, glm::vec3 middle, double radius_m, double through);

} // namespace ochre
