#include "sim/queries/surroundings.hpp"

#include "sim/queries/clouds.hpp"
#include "sim/queries/nearby.hpp"

namespace ochre {

Weather weather_at(const World& world, Vec3 point) {
    const Vec2 place = on_map(point);
    Weather weather = weather_outdoors(world, point);
    const Cave* cave = world.land.caves().over(place);
    if (cave != nullptr && point.y < world.land.terrain().ground(place) + cave->top_m(place)) {
        const double open = cave->openness(place);
        weather.temperature_c =
            mix(mean_temperature_c(place, point.y), weather.temperature_c, open);
        weather.wind_m_s = weather.wind_m_s * (0.3 * open);
        weather.fall_mm_h = 0;
    }
    return weather;
}

double daylight_at(const World& world, Vec2 place) {
    const Cave* cave = world.land.caves().over(place);
    return daylight(world.now, place) * (cave != nullptr ? cave->openness(place) : 1);
}

double light_at(const World& world, Vec2 place) {
    constexpr double starlight = 0.1;
    const Cave* cave = world.land.caves().over(place);
    double light = mix(starlight, 1 - world.balance.sky.shade_dims * shade_at(world, place),
                       daylight(world.now, place)) *
                   (cave != nullptr ? cave->openness(place) : 1);
    const auto shine = [&](double apart, double reach_m) {
        light += reach_m > 0 ? 0.6 * ramp(reach_m, 0, apart) : 0;
    };
    each_near(
        world, Layer::structures, place, world.structure_reach_m, [&](EntityId id, double apart) {
            const Built& built = world.built[id];
            shine(apart, built.is_burning(world.now) ? world.content[built.structure].light_m : 0);
        });
    each_near(world, Layer::people, place, world.structure_reach_m, [&](EntityId id, double apart) {
        shine(apart, torchlight_m(world, world.people[id]));
    });
    return std::min(light, 1.0);
}

} // namespace ochre
