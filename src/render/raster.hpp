/// Flat triangles drawn without OpenGL.
#pragma once

#include "render/gl.hpp"

namespace ochre {

class Raster {
public:
    struct Sample {
        /// Alpha is 0 where nothing is drawn.
        glm::u8vec4 colour{};
        float nearness = -1e9F;
    };

    explicit Raster(Size size)
        : size_(size), samples_(static_cast<std::size_t>(size.width) * size.height) {}

    /// x runs right and y up, in samples; a larger z is nearer. The back of a face isn't drawn.
    void fill(const std::array<glm::vec3, 3>& corners, glm::vec3 colour);

    /// Spreads each shape by so many samples.
    void thicken(int by);

    /// The mean of the square of `side` samples at this place, counted in such squares from the top
    /// left. Its opacity, from 0 to 1, is multiplied in.
    glm::vec4 mean(int x, int y, int side) const;

private:
    Size size_;
    /// Top row first.
    std::vector<Sample> samples_;
};

} // namespace ochre
