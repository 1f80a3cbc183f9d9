#pragma once

#include "render/gl.hpp"

namespace ochre {

/// Something to draw into on the way to the finished picture.
class Offscreen {
public:
    enum class Kind : std::uint8_t {
        /// Colours that a shader can read.
        picture,
        /// Four samples a pixel, which must be resolved into a picture.
        smooth,
        /// Depths that a shader can compare with.
        depth
    };

    /// Drawing then goes to it.
    Offscreen(Size size, Kind kind);
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    Size size() const { return size_; }

    /// Sends drawing to all of it, cleared.
    void begin() const;
    void resolve_into(const Offscreen& picture) const;
    /// Lets shaders read it through that texture unit.
    void offer(int unit) const;

private:
    void add_texture(bool depth);
    void release();

    Size size_;
    unsigned frame_ = 0;
    unsigned texture_ = 0;
    std::array<unsigned, 2> buffers_{};
};

} // namespace ochre
