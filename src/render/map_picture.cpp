#include "render/map_picture.hpp"

#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

constexpr glm::vec3 bare_hide{0.8F, 0.7F, 0.52F};

glm::vec3 biome_colour(const Land& land, Vec2 place, const Relief& relief) {
    const Cover cover = land.cover(place, relief);
    const Biome& biome = *cover.first;
    if (relief.above_valley() > biome.snow_line_m) {
        return to_gl(biome.snow);
    }
    const glm::vec3 open = blend(to_gl(biome.lush), to_gl(biome.dry), 0.55) * 1.15F;
    const glm::vec3 low =
        blend(open, to_gl(biome.wood) * 1.2F, 0.8 * land.woodland(place, relief, cover));
    return blend(low, to_gl(biome.rock) * 1.2F,
                 ramp(1.1, 1.5, relief.above_valley() / biome.tree_line_m));
}

/// `rise` is the slope up from the north-west, where the light is.
glm::vec3 land_colour(const World& world, const MapView& view, Vec2 place, const Relief& relief,
                      double rise, double pixel_m) {
    glm::vec3 colour = view.hidden[MapLayer::biome] ? glm::vec3(0.9F, 0.83F, 0.68F)
                                                    : biome_colour(world.land, place, relief);
    if (!view.hidden[MapLayer::relief]) {
        colour *= static_cast<float>(mix(0.55, 1.3, ramp(-1.3, 1.05, rise)));
    }
    if (!view.hidden[MapLayer::water]) {
        // A river narrower than a pixel still shows.
        const double wet = ramp(std::min(pixel_m, 500.0), 0, relief.to_water_m);
        colour = blend(
            colour,
            blend({0.3F, 0.58F, 0.78F}, {0.18F, 0.4F, 0.64F}, ramp(0, -1500, relief.to_water_m)),
            wet);
    }
    return colour;
}

/// From 0 to 1, softened between the chart's squares.
double known(const Chart& chart, Vec2 place) {
    const Vec2 shifted = place * (1 / chart_square_m) - Vec2{0.5, 0.5};
    const Cell corner = cell_of(shifted, 1);
    const auto row = [&](std::int32_t z) {
        return mix(chart.seen.contains({corner.x, z}) ? 1 : 0,
                   chart.seen.contains({corner.x + 1, z}) ? 1 : 0, shifted.x - corner.x);
    };
    return ramp(0.35, 0.75, mix(row(corner.z), row(corner.z + 1), shifted.z - corner.z));
}

} // namespace

std::string paint_map(const World& world, const MapView& view, Size size) {
    const double pixel_m = view.width_m / size.width;
    const Vec2 corner = view.middle - Vec2{size.width - 1.0, size.height - 1.0} * (pixel_m / 2);
    std::string rgb;
    // Of the pixels above and to the left, where those are known.
    std::vector<std::optional<double>> heights(size.width + 1);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec2 place = corner + Vec2{x * pixel_m, y * pixel_m};
            const double seen =
                own_band(world).chart.has_seen(place) ? known(own_band(world).chart, place) : 0;
            const double share = view.whole ? 1 : seen;
            glm::vec3 colour = bare_hide;
            const std::optional<double> above = std::exchange(heights[x + 1], std::nullopt);
            if (share > 0) {
                const Relief relief = pixel_m < landmark_reach_m
                                          ? world.land.terrain().relief(place)
                                          : world.land.terrain().bare_relief(place);
                const double height = relief.ground_or_water();
                const double rise =
                    2 * height - above.value_or(height) - heights[x].value_or(height);
                heights[x + 1] = height;
                colour =
                    blend(colour, land_colour(world, view, place, relief, rise / pixel_m, pixel_m),
                          share);
            }
            const glm::u8vec4 pixel = packed_colour(colour);
            for (const int channel : {0, 1, 2}) {
                rgb += static_cast<char>(pixel[channel]);
            }
        }
    }
    return rgb;
}

} // namespace ochre
