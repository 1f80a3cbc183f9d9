#pragma once

#include "render/camera.hpp"
#include "render/offscreen.hpp"
#include "world/terrain.hpp"
#include <functional>
#include <optional>

namespace ochre {

/// The passes that only `high` has. A frame calls them in this order, and each leaves drawing
/// going somewhere else.
class HighPasses {
public:
    explicit HighPasses(const Path& shaders);

    /// `scenery` draws depths alone, as seen from the light.
    void cast_shadows(const View& view, Vec3 ahead, glm::vec3 to_light,
                      const std::function<void(const View&)>& scenery);
    /// Gives the program in use the shadows, and what the water mirrors.
    void inform(const Program& program) const;

    /// `scenery` draws from the mirrored view, with this plane as its `waterline`.
    void mirror(const View& view, const Terrain& terrain, Size size,
                const std::function<void(const View&, glm::vec4)>& scenery);

    /// What is drawn between these two is antialiased and graded, and goes to `frame`.
    void begin(Size size);
    void finish(unsigned frame) const;

private:
    static constexpr std::size_t maps = 4;

    Program grade_;
    Mesh screen_;
    std::optional<Offscreen> shadows_;
    std::optional<Offscreen> mirrored_;
    std::optional<Offscreen> smooth_;
    std::optional<Offscreen> resolved_;
    std::array<glm::mat4, maps> to_shadows_{};
    glm::vec4 shadow_texel_m_{};
};

} // namespace ochre
