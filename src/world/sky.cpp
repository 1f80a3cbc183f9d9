#include "world/sky.hpp"

#include "core/random.hpp"

namespace ochre {

Vec3 sun_direction(Turns turn, Vec2 place) {
    // Spring opens three weeks before the equinox.
    const double season = full_turn * ratio(turn % one_year - 20 * one_day, one_year);
    const double rise = sine(radians(23.44)) * sine(season);
    const double round = std::sqrt(1 - rise * rise);
    const double from_noon = full_turn * (ratio(turn % one_day, one_day) - 0.5);
    const double latitude = latitude_at(place);
    const double outward = round * cosine(from_noon);
    return {.x = -round * sine(from_noon),
            .y = sine(latitude) * rise + cosine(latitude) * outward,
            .z = sine(latitude) * outward - cosine(latitude) * rise};
}

double daylight(Turns turn, Vec2 place) {
    return ramp(-0.16, 0.08, sun_direction(turn, place).y);
}

std::vector<Cloud> clouds_near(std::uint64_t seed, Turns turn, Vec2 place, double reach_m) {
    constexpr double spacing_m = 2000;
    constexpr Vec2 wind_m_s{9, 2};
    // The pattern starts again after a century, which keeps its cells within 32 bits.
    const Vec2 drift = wind_m_s * in_seconds(turn % (100 * one_year));

    std::vector<Cloud> clouds;
    each_cell_near(place - drift, reach_m + spacing_m, spacing_m, [&](Cell cell) {
        Dice dice(seed, "cloud", cell.x, cell.z);
        const Vec2 centre = centre_of(cell, spacing_m) + dice.within(spacing_m / 2) + drift;
        if (dice.chance(0.42) && distance(centre, place) < reach_m) {
            clouds.push_back({.centre = at_height(centre, dice.between(1700, 2300)),
                              .radius_m = dice.between(260, 620),
                              .shape = dice.bits()});
        }
    });
    return clouds;
}

} // namespace ochre
