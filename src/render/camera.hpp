#pragma once

#include "render/gl.hpp"

namespace ochre {

struct Camera {
    Vec3 eye;
    /// In radians; see `direction`.
    double yaw = 0;
    double pitch = 0;
    /// From the bottom of the picture to the top.
    double field_deg = 62;
};

/// What a camera sees. Floats would jitter far from the origin, so all is drawn relative to the
/// eye.
class View {
public:
    View(const Camera& camera, Size size);

    /// The same eye under another projection: the sun's, or a mirror's.
    View through(const glm::mat4& to_screen) const;

    Vec3 eye() const { return eye_; }
    double field_deg() const { return field_deg_; }
    glm::vec3 from_eye(Vec3 point) const { return to_gl(point - eye_); }
    const glm::mat4& to_screen() const { return to_screen_; }

    /// Whether any of the box, given by its middle and half its size, may be in the picture.
    bool sees(Vec3 middle, Vec3 half) const;
    bool sees(Vec3 middle, double radius) const { return sees(middle, {radius, radius, radius}); }

private:
    Vec3 eye_;
    double field_deg_;
    glm::mat4 to_screen_;
};

} // namespace ochre
