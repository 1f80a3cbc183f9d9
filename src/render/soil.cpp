#include "render/tile.hpp"

#include "world/noise.hpp"

namespace ochre {

glm::vec3 colour_of(const Cover& cover, Colour Biome::*colour) {
    return blend(to_gl(cover.first->*colour), to_gl(cover.second->*colour), cover.share);
}

double light_under_trees(const Cover& cover, Vec2 point, double woodland) {
    return woodland > 0
               ? 1 - cover.mixed(&Biome::canopy) * woodland * ramp(0.55, 0.1, noise(4, point, 9))
               : 1;
}

Soil soil_at(const Land& land, const Cover& cover, Vec2 point, const Relief& relief) {
    const double fine = noise(3, point, 7);
    const double patches = 0.5 * noise(1, point, 120) + 0.7 * noise(2, point, 27) + 0.4 * fine;
    const double to_wet_m = std::min(relief.to_water_m, 2 * relief.rill.to_edge_m());
    Soil soil{.rock = colour_of(cover, &Biome::rock),
              .woodland = land.woodland(point, relief, cover)};
    soil.colour = blend(colour_of(cover, &Biome::lush), colour_of(cover, &Biome::dry),
                        ramp(-0.5, 0.6, patches - 0.5 * ramp(25, 4, to_wet_m)));
    const auto cover_with = [&](glm::vec3 colour, double share, double grassless) {
        soil.colour = blend(soil.colour, colour, share);
        soil.turf *= 1 - grassless * share;
    };
    const glm::vec3 wood = colour_of(cover, &Biome::wood);
    const glm::vec3 shore = colour_of(cover, &Biome::shore);
    // Fallen leaves and needles lie between patches of moss.
    cover_with(blend(wood, glm::vec3(0.4F, 0.3F, 0.19F), 0.6 * ramp(-0.2, 0.4, fine)),
               0.85 * soil.woodland, 0.6);
    const Footing& footing = relief.footing;
    cover_with(blend(wood * glm::vec3(1.25F, 0.85F, 0.7F), wood * glm::vec3(1.5F, 1.3F, 0.8F),
                     ramp(-0.3, 0.3, fine)),
               0.85 * footing.bog, 0);
    cover_with(blend(shore, colour_of(cover, &Biome::dry), 0.5) * 1.04F, 0.85 * footing.sand, 0.9);
    cover_with(soil.rock * static_cast<float>(1.05 + 0.2 * fine),
               footing.stones * ramp(-0.7, 0.1, fine), 1);
    cover_with(shore,
               ramp(4.5, 1.5, std::min(relief.to_water_m, relief.to_sea_m / 5) + 2 * patches), 1);
    cover_with(blend(soil.rock, shore, 0.4 + 0.3 * fine) * 1.12F, footing.gravel, 1);
    cover_with(shore * 0.5F, 0.7 * ramp(1.2, -0.3, relief.rill.to_edge_m()), 1.4);
    if (const std::optional<SitedLandmark> site = land.landmark_by(point)) {
        const glm::vec3 own = to_gl(site->kind->ground) * static_cast<float>(1 + 0.12 * fine);
        cover_with(own, site->kind->bare * site->share_of(point), 1);
        soil.rock =
            blend(soil.rock, own, ramp(landmark_reach_m, 100, distance(point, site->centre)));
    }
    soil.light = light_under_trees(cover, point, soil.woodland);
    soil.colour *= static_cast<float>(soil.light);
    return soil;
}

} // namespace ochre
