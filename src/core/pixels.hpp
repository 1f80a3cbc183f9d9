/// Places and sizes on a screen or in a picture, in pixels from the top left.
#pragma once

namespace ochre {

struct Pixel {
    int x = 0;
    int y = 0;

    friend bool operator==(Pixel, Pixel) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

} // namespace ochre
