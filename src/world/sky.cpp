#include "world/sky.hpp"

#include "core/random.hpp"
#include <optional>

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

constexpr double cloud_spacing_m = 2000;

/// Over a floor at height 0. None where the cover is too thin, or if it is lighter than is asked.
std::optional<Cloud> cloud_in(const Cloudscape& sky, Cell cell, bool only_heavy) {
    constexpr auto round = static_cast<std::uint32_t>(cloud_lattice_m / cloud_spacing_m);
    Dice dice(sky.seed, "cloud", static_cast<std::uint32_t>(cell.x) % round,
              static_cast<std::uint32_t>(cell.z) % round);
    const double heaviness = ramp(0, 0.03, sky.heavy - dice.fraction());
    const double grown = ramp(0, 0.12, 1.1 * sky.cover + 0.12 - dice.fraction());
    if (grown == 0 || (only_heavy && heaviness == 0)) {
        return std::nullopt;
    }
    const Vec2 centre =
        centre_of(cell, cloud_spacing_m) + dice.within(cloud_spacing_m / 2) + sky.drift;
    const double height = dice.between(1800, 2400) * mix(1, 0.72, sky.cover);
    const double radius = dice.between(340, 820) * grown * mix(1, 1.8, sky.cover * sky.cover);
    return Cloud{at_height(centre, height), radius, dice.bits(), heaviness * grown};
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

std::vector<Cloud> clouds_near(const Cloudscape& sky, Vec3 floor, double reach_m) {
    std::vector<Cloud> clouds;
    each_cell_near(on_map(floor) - sky.drift, reach_m, cloud_spacing_m, [&](Cell cell) {
        if (std::optional<Cloud> cloud = cloud_in(sky, cell, false);
            cloud && distance(on_map(cloud->centre), on_map(floor)) < reach_m) {
            cloud->centre.y += floor.y;
            clouds.push_back(*cloud);
        }
    });
    return clouds;
}

double shower_at(const Cloudscape& sky, Vec2 place) {
    constexpr double widest_m = 1500;
    double shower = 0;
    each_cell_near(place - sky.drift, widest_m, cloud_spacing_m, [&](Cell cell) {
        if (const std::optional<Cloud> cloud = cloud_in(sky, cell, true)) {
            const double apart = distance(on_map(cloud->centre), place);
            shower = std::max(shower, cloud->heaviness *
                                          ramp(cloud->radius_m, 0.6 * cloud->radius_m, apart));
        }
    });
    return shower;
}

} // namespace ochre
