#include "sim/people/exposure.hpp"

#include "sim/actions/activity.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/inventory.hpp"
#include "sim/surroundings.hpp"
#include "sim/things/things.hpp"

namespace ochre {
namespace {

constexpr double step_h = ratio(between_exposures, one_hour);
/// The share of the wind and the rain that gets past a shelter.
constexpr double past_shelter = 0.2;
constexpr double soaked_by_mm = 2;
constexpr double soaked_chill_k = 9;
constexpr double work_warmth_k = 5;
constexpr double fire_warmth_k = 30;

/// From 0 out of every fire's reach to 1 beside one.
double fireside(const World& world, Vec2 place) {
    double most = 0;
    for (const auto& [id, built] : world.built) {
        const double reach_m = world.content[built.structure].warms_m;
        if (reach_m > 0 && built.is_burning(world.now)) {
            most =
                std::max(most, ramp(reach_m, 0.3 * reach_m, distance(world.place_of(id), place)));
        }
    }
    return most;
}

/// As it is felt behind any shelter.
Weather weather_on(const World& world, EntityId id) {
    const Vec2 place = world.place_of(id);
    const Relief relief = world.land.terrain().relief(place);
    Weather weather = weather_at(world, at_height(place, std::max(relief.ground, relief.water)));
    if (is_sheltered(world, place)) {
        weather.wind_m_s = weather.wind_m_s * past_shelter;
        weather.fall_mm_h *= past_shelter;
    }
    return weather;
}

void expose(World& world, EntityId id, Person& person) {
    const Vec2 place = world.place_of(id);
    const Weather weather = weather_on(world, id);
    const double fire = fireside(world, place);
    const double drying_per_h = 0.1 + 0.3 * ramp(0, 25, weather.temperature_c) + 1.2 * fire;
    const double wetting_per_h = weather.rain_mm_h() / soaked_by_mm;
    person.wetness = std::clamp(person.wetness + step_h * (wetting_per_h - drying_per_h), 0.0, 1.0);
    if (!world.riders.has(id)) {
        person.wetness = std::max(person.wetness, ramp(0.2, 1.2, open_water_depth(world, place)));
    }

    const Action* work = work_in_hand(world, person);
    const ItemId garment = best_garment(world.content, person);
    const bool active = person.activity ? work == nullptr || !work->is_restful()
                                        : world.bodies[id].until >= world.now;
    person.feels_c = wind_chill_c(weather.temperature_c, length(weather.wind_m_s)) +
                     (garment ? world.content[garment].warms_k : 0) + (active ? work_warmth_k : 0) +
                     fire * fire_warmth_k - person.wetness * soaked_chill_k;
}

} // namespace

void feel_weather(World& world) {
    for (auto& [id, built] : world.built) {
        if (built.is_burning(world.now)) {
            // Each millimetre an hour costs it as much wood again as it burns.
            const Turns lost = span_of(weather_on(world, id).rain_mm_h(), between_exposures);
            built.burns_until = std::max(world.now, built.burns_until - lost);
        }
    }
    for (auto& [id, person] : world.people) {
        if (world.is_alive(id)) {
            expose(world, id, person);
        }
    }
}

} // namespace ochre
