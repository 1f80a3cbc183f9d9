#include "world/sky.hpp"

#include "core/random.hpp"

namespace ochre {
namespace {

/// A body on the ecliptic that is `behind` of a whole round behind the sun.
Vec3 wanderer(Turns turn, Vec2 place, double behind) {
    // Spring opens three weeks before the equinox.
    const double season = ratio(turn % one_year - 20 * one_day, one_year) + behind;
    const double from_noon = ratio(turn % one_day, one_day) - 0.5 - behind;
    return sky_direction(sine(radians(23.44)) * sine(full_turn * season), full_turn * from_noon,
                         place);
}

} // namespace

Vec3 sky_direction(double rise, double angle, Vec2 place) {
    const double round = std::sqrt(1 - rise * rise);
    const double latitude = latitude_at(place);
    const double outward = round * cosine(angle);
    return {.x = -round * sine(angle),
            .y = sine(latitude) * rise + cosine(latitude) * outward,
            .z = sine(latitude) * outward - cosine(latitude) * rise};
}

Vec3 sun_direction(Turns turn, Vec2 place) {
    return wanderer(turn, place, 0);
}

double moon_phase(Turns turn) {
    constexpr Turns month = span_of(29.53, one_day);
    return ratio((turn + 6 * one_day) % month, month);
}

Vec3 moon_direction(Turns turn, Vec2 place) {
    return wanderer(turn, place, moon_phase(turn));
}

double daylight(Turns turn, Vec2 place) {
    return ramp(-0.16, 0.08, sun_direction(turn, place).y);
}

std::vector<Cloud> clouds_near(std::uint64_t seed, Vec2 drift, double cover, Vec3 floor,
                               double reach_m) {
    constexpr double spacing_m = 2000;
    const Vec2 place = on_map(floor);
    std::vector<Cloud> clouds;
    each_cell_near(place - drift, reach_m + spacing_m, spacing_m, [&](Cell cell) {
        Dice dice(seed, "cloud", cell.x, cell.z);
        const Vec2 centre = centre_of(cell, spacing_m) + dice.within(spacing_m / 2) + drift;
        const double grown = ramp(0, 0.12, 1.1 * cover + 0.12 - dice.fraction());
        if (grown > 0 && distance(centre, place) < reach_m) {
            const double height = dice.between(1800, 2400) * mix(1, 0.72, cover);
            const double radius = dice.between(340, 820) * grown * mix(1, 1.8, cover * cover);
            clouds.push_back({at_height(centre, floor.y + height), radius, dice.bits()});
        }
    });
    return clouds;
}

} // namespace ochre
