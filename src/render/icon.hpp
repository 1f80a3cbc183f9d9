/// A small picture of a model, drawn without OpenGL.
#pragma once

#include "content/kinds/model.hpp"
#include "render/rig.hpp"
#include <string>

namespace ochre {

/// `side` pixels square, four bytes each, top row first, on a clear ground.
std::string icon_of(const Model& model, int side);

/// The same, of a person's head and shoulders.
std::string portrait_of(const Model& model, const Dress& dress, int side);

/// The same, of what is flat and seen from -x.
std::string picture_of_wall(const Triangles& mural, int side);

} // namespace ochre
