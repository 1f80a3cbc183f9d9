#pragma once

#include "render/gl.hpp"

namespace ochre {

/// Something to draw into on the way to the finished picture.
class Target {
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
    Target(Size size, Kind kind);
    ~Target();
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;

    Size size() const { return size_; }

    /// Sends drawing to all of it, cleared.
    void begin() const;
    void resolve_into(const Target& picture) const;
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
