#include "core/geometry.hpp"

#include <algorithm>

namespace ochre {

std::optional<double> first_touch(Vec3 from, Vec3 to, const Cylinder& cylinder) {
    constexpr double tiny = 1e-12;
    double enter = 0;
    double leave = 1;

    const Vec2 offset = on_map(from - cylinder.base);
    const Vec2 run = on_map(to - from);
    const double run_squared = dot(run, run);
    const double outside = dot(offset, offset) - cylinder.radius * cylinder.radius;
    if (run_squared > tiny) {
        const double along = dot(offset, run);
        const double discriminant = along * along - run_squared * outside;
        if (discriminant < 0) {
            return std::nullopt;
        }
        enter = std::max(enter, (-along - std::sqrt(discriminant)) / run_squared);
        leave = std::min(leave, (-along + std::sqrt(discriminant)) / run_squared);
    } else if (outside > 0) {
        return std::nullopt;
    }

    const double above = from.y - cylinder.base.y;
    const double rise = to.y - from.y;
    if (std::abs(rise) > tiny) {
        const double at_base = -above / rise;
        const double at_top = (cylinder.height - above) / rise;
        enter = std::max(enter, std::min(at_base, at_top));
        leave = std::min(leave, std::max(at_base, at_top));
    } else if (above < 0 || above > cylinder.height) {
        return std::nullopt;
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

} // namespace ochre
