#include "render/tile.hpp"

namespace ochre {

std::vector<Occluder> occluders_of(const TileShape& shape, TileKey key, bool in_leaf) {
    constexpr int across = 4;
    // An eye that looks through so many crowns sees nothing beyond them.
    constexpr double crowns_deep = 3;
    struct Sums {
        double lowest_m = 1e9;
        double widths_m = 0;
        double areas_m2 = 0;
    };
    const double side_m = key.side_m() / across;
    std::array<Sums, std::size_t{across} * across> parts;
    const auto part_at = [&](glm::vec3 place) -> Sums& {
        const auto along = [&](double at_m) {
            return std::clamp(static_cast<int>(at_m / side_m), 0, across - 1);
        };
        return parts.at(along(place.z) * across + along(place.x));
    };
    for (const Triangles* layer : {&shape.ground, &shape.water}) {
        for (std::size_t i = 0; i + 2 < layer->size(); i += 3) {
            const glm::vec3 a = (*layer)[i].position;
            const glm::vec3 b = (*layer)[i + 1].position;
            const glm::vec3 c = (*layer)[i + 2].position;
            // A skirt hangs below the ground.
            if (std::abs(normal_of(a, b, c).y) > 1e-3F) {
                double& lowest_m = part_at((a + b + c) / 3.0F).lowest_m;
                lowest_m = std::min<double>({lowest_m, a.y, b.y, c.y});
            }
        }
    }
    for (const Crown& crown : shape.crowns) {
        if (in_leaf || !crown.sheds) {
            part_at(crown.foot).widths_m += crown.radius_m;
            part_at(crown.foot).areas_m2 += crown.radius_m * crown.height_m;
        }
    }
    std::vector<Occluder> occluders;
    for (int index = 0; index < across * across; ++index) {
        const Sums& part = parts.at(index);
        const auto [row, column] = std::div(index, across);
        const double wood_m =
            part.widths_m > crowns_deep * side_m / 2 ? 0.55 * part.areas_m2 / part.widths_m : 0;
        if (part.lowest_m < 1e9) {
            occluders.push_back({key.corner() + Vec2{column * side_m, row * side_m}, side_m,
                                 part.lowest_m + wood_m});
        }
    }
    return occluders;
}

} // namespace ochre
