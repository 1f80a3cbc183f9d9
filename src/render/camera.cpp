#include "render/camera.hpp"

#include "core/maths.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace ochre {
namespace {

constexpr float near_plane_m = 0.15F;
constexpr float furthest_m = 20'000;

glm::mat4 projection(const Camera& camera, Size size) {
    const float shape = static_cast<float>(size.width) / static_cast<float>(size.height);
    return glm::perspective(static_cast<float>(radians(camera.field_deg)), shape, near_plane_m,
                            furthest_m) *
           glm::lookAt(glm::vec3(0), to_gl(direction(camera.yaw, camera.pitch)), {0, 1, 0});
}

} // namespace

View::View(const Camera& camera, Size size)
    : eye_(camera.eye), field_deg_(camera.field_deg), to_screen_(projection(camera, size)) {}

View View::through(const glm::mat4& to_screen) const {
    View other = *this;
    other.to_screen_ = to_screen;
    return other;
}

bool View::sees(Vec3 middle, Vec3 half) const {
    const glm::mat4 rows = glm::transpose(to_screen_);
    const std::array sides{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                           rows[3] - rows[1]};
    return std::ranges::all_of(sides, [&](glm::vec4 inward) {
        return glm::dot(inward, glm::vec4(from_eye(middle), 1)) +
                   glm::dot(glm::abs(glm::vec3(inward)), to_gl(half)) >=
               0;
    });
}

} // namespace ochre
