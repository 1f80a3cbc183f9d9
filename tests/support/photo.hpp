#pragma once

#include "content/formats/picture.hpp"
#include "core/pixels.hpp"

namespace ochre::test {

/// A picture that the program has written.
class Photo {
public:
    struct Colour {
        int r = 0;
        int g = 0;
        int b = 0;
    };

    explicit Photo(const Path& file) : picture_(read_picture(file)) {}

    Size size() const { return {picture_.width, picture_.height}; }
    Colour at(std::size_t x, std::size_t y) const {
        const auto part = [&](std::size_t index) {
            return static_cast<unsigned char>(
                picture_.rgba.at(4 * (y * picture_.width + x) + index));
        };
        return {part(0), part(1), part(2)};
    }

private:
    Picture picture_;
};

} // namespace ochre::test
