#pragma once

#include "render/camera.hpp"
#include "ui/widgets/page.hpp"

namespace ochre {

/// Where a point of the world is on the page; none if it is behind, or well off to one side.
inline std::optional<Point> on_screen(const Page& page, const Camera& camera, Vec3 point) {
    const Box& whole = page.whole();
    const View view(camera, {static_cast<int>(whole.width), static_cast<int>(whole.height)});
    const glm::vec4 seen = view.to_screen() * glm::vec4(view.from_eye(point), 1);
    if (seen.w < 0.2F || std::abs(seen.x) > 1.1F * seen.w) {
        return std::nullopt;
    }
    return Point{whole.width * (1 + seen.x / seen.w) / 2, whole.height * (1 - seen.y / seen.w) / 2};
}

} // namespace ochre
