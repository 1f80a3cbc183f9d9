#include "render/raster.hpp"

namespace ochre {

void Raster::fill(const std::array<glm::vec3, 3>& corners, glm::vec3 colour) {
    const glm::vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (!std::isfinite(across.z) || across.z <= 0) {
        return;
    }
    const glm::vec2 slope = -glm::vec2(across) / across.z;
    const glm::u8vec4 packed(glm::clamp(colour, 0.0F, 255.0F), 1);
    auto sorted = corners;
    std::ranges::sort(sorted, {}, [](glm::vec3 corner) { return corner.y; });
    const auto [low, middle, high] = sorted;
    const auto first_from = [](float at, int size) {
        return static_cast<int>(std::ceil(std::clamp(at - 0.5F, 0.0F, static_cast<float>(size))));
    };
    for (int row = first_from(low.y, size_.height); row < first_from(high.y, size_.height); ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        const auto crossing = [&](glm::vec3 from, glm::vec3 to) {
            return from.x + (to.x - from.x) * (y - from.y) / std::max(to.y - from.y, 1e-9F);
        };
        const float one = crossing(low, high);
        const float other = y < middle.y ? crossing(low, middle) : crossing(middle, high);
        const float at_left = low.z + glm::dot(slope, glm::vec2(0.5F - low.x, y - low.y));
        Sample* line = &samples_[static_cast<std::size_t>(size_.height - 1 - row) * size_.width];
        const int end = first_from(std::max(one, other), size_.width);
        for (int x = first_from(std::min(one, other), size_.width); x < end; ++x) {
            if (const float nearness = at_left + slope.x * static_cast<float>(x);
                nearness > line[x].nearness) {
                line[x] = {packed, nearness};
            }
        }
    }
}

void Raster::thicken(int by) {
    const std::vector<Sample> thin = samples_;
    for (int y = by; y < size_.height - by; ++y) {
        for (int x = by; x < size_.width - by; ++x) {
            const int index = y * size_.width + x;
            Sample& sample = samples_[index];
            for (const int offset : {-by, by, -by * size_.width, by * size_.width}) {
                sample = sample.colour.a > 0 ? sample : thin[index + offset];
            }
        }
    }
}

glm::vec4 Raster::mean(int x, int y, int side) const {
    glm::ivec4 sum(0);
    for (int row = y * side; row < (y + 1) * side; ++row) {
        for (int column = x * side; column < (x + 1) * side; ++column) {
            sum += samples_[row * size_.width + column].colour;
        }
    }
    return glm::vec4(sum) / static_cast<float>(side * side);
}

} // namespace ochre
