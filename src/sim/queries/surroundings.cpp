#include "sim/queries/surroundings.hpp"

#include "world/sky.hpp"

namespace ochre {

Weather weather_at(const World& world, Vec3 point) {
    const Vec2 place = on_map(point);
    Weather weather = world.land.skies().weather(world.now, point);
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
    double light = mix(starlight, 1, daylight(world.now, place)) *
                   (cave != nullptr ? cave->openness(place) : 1);
    const auto shine = [&](EntityId id, double reach_m) {
        light += reach_m > 0 ? 0.6 * ramp(reach_m, 0, distance(world.place_of(id), place)) : 0;
    };
    for (const auto& [id, built] : world.built) {
        shine(id, built.is_burning(world.now) ? world.content[built.structure].light_m : 0);
    }
    for (const auto& [id, person] : world.people) {
        shine(id, torchlight_m(world, person));
    }
    return std::min(light, 1.0);
}

} // namespace ochre
