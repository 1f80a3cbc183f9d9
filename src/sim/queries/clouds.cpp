#include "sim/queries/clouds.hpp"

#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

std::optional<Cloudscape> cloudscape_at(const World& world, Vec2 place, double cover) {
    Nearest<const CloudField*> nearest{anywhere_m};
    for (const auto& row : world.clouds) {
        nearest.offer(&row.component, distance(row.component.over, place));
    }
    if (nearest.found == nullptr) {
        return std::nullopt;
    }
    const Balance::Sky& sky = world.balance.sky;
    const double heavy =
        world.now < world.forced_weather.until
            ? 0
            : sky.heavy_clouds * ramp(sky.showers_from, sky.showers_from + 0.15, cover);
    return Cloudscape{world.setting.terrain.seed, nearest.found->drift_at(world.now), cover, heavy};
}

} // namespace

std::vector<Cloud> clouds_round(const World& world, Vec2 place, double reach_m) {
    const Vec3 floor = at_height(place, world.land.terrain().water_level(place));
    const auto scape = cloudscape_at(
        world, place,
        under_spells(world, world.land.weather_model().weather(world.now, floor), place).cloud);
    return scape ? clouds_near(*scape, floor, reach_m) : std::vector<Cloud>();
}

Weather weather_outdoors(const World& world, Vec3 point) {
    const Balance::Sky& sky = world.balance.sky;
    Weather weather = world.land.weather_model().weather(world.now, point);
    if (weather.cloud > sky.showers_from && weather.fall_mm_h < sky.shower_mm_per_h) {
        const auto scape = cloudscape_at(world, on_map(point), weather.cloud);
        weather.fall_mm_h = std::max(
            weather.fall_mm_h, scape ? sky.shower_mm_per_h * shower_at(*scape, on_map(point)) : 0);
    }
    return world.fortune.occurrences.empty() ? weather
                                             : under_spells(world, weather, on_map(point));
}

double shade_at(const World& world, Vec2 place) {
    constexpr double lowest_sun = 0.25;
    constexpr double reach_m = 11'000;
    // One that is overhead takes much of the sky's light, though the sun may shine in under it.
    constexpr double overhead = 0.7;
    const Vec3 sun = sun_direction(world.now, place);
    const double floor = world.land.terrain().water_level(place);
    double shade = 0;
    for (const Cloud& cloud : clouds_round(world, place, reach_m)) {
        const auto under = [&](Vec2 point) {
            return ramp(1.1 * cloud.radius_m, 0.7 * cloud.radius_m,
                        distance(point, on_map(cloud.centre)));
        };
        const Vec2 sunward = on_map(sun) * ((cloud.centre.y - floor) / std::max(sun.y, lowest_sun));
        shade = std::max({shade, overhead * under(place), under(place + sunward)});
    }
    return shade;
}

} // namespace ochre
