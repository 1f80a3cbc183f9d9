/// Every screen, staged for `ochre shot`.
#pragma once

#include "content/content.hpp"
#include "core/paths.hpp"
#include "render/gl.hpp"

namespace ochre {

/// Each starts with "screen_".
std::vector<std::string> screen_names();
/// With the usual settings. Three bytes a pixel, top row first. Throws an `Error` if there is no
/// display.
std::string photograph_screen(const std::shared_ptr<const Content>& content, Paths paths,
                              std::string_view name, Size size);

} // namespace ochre
