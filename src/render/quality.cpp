#include "render/quality.hpp"

#include "render/gl.hpp"
#include <algorithm>

namespace ochre {

bool is_software_renderer(std::string_view name) {
    return std::ranges::any_of(
        words("llvmpipe", "softpipe", "SWR", "SwiftShader", "Software Ras", "Software Ren",
              "Basic Render"),
        [&](std::string_view known) { return name.find(known) != std::string_view::npos; });
}

Preset suited_preset() {
    return is_software_renderer(check_context()) ? Preset::low : Preset::high;
}

} // namespace ochre
