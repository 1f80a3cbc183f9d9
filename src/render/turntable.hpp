/// Any one model over a grid on the ground, for the editors. It is drawn without OpenGL.
#pragma once

#include "render/gl.hpp"
#include "render/rig.hpp"

namespace ochre {

/// How a model is shown.
struct Turn {
    /// At rest, if the model has no such clip.
    std::string clip;
    double loops = 0;
    /// Where the camera is, in radians: at 0 in front, at a quarter turn on the model's right.
    double yaw = 0.9;
    /// Above the horizon.
    double pitch = 0.3;
    /// At 1 the whole model fits.
    double zoom = 1;
    std::string lit_part;
};

class Turntable {
public:
    /// Keeps a copy of the model, which need be in no content.
    explicit Turntable(const Model& model);

    /// In order of name. The parts of an imported model are its nodes.
    const std::vector<std::string>& clips() const { return clips_; }
    const std::vector<std::string>& parts() const { return parts_; }
    /// Of one loop; 1 if there is no such clip.
    double length_s(std::string_view clip) const;
    /// Between the lines of the grid. The ochre one leads the way that the model faces.
    double grid_m() const { return grid_m_; }

    /// Three bytes a pixel, top row first, as `Texture` takes them.
    std::string picture(Size size, const Turn& turn) const;

private:
    Triangles grid() const;

    Rig rig_;
    std::vector<std::string> clips_;
    std::vector<std::string> parts_;
    /// The ball round the model at rest.
    glm::vec3 middle_{};
    float radius_m_ = 1;
    double grid_m_ = 1;
};

} // namespace ochre
