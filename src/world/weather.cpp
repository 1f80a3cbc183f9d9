#include "world/weather.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"
#include "world/years.hpp"

namespace ochre {
namespace {

constexpr Vec2 fronts_move_m_s{8, 1.5};
constexpr double between_lows_m = 900'000;
/// The air is the same over a square of this side for a minute, in which it moves about as far.
constexpr double one_air_m = 500;
/// The day of the year from which each winter's snow and ice are counted up.
constexpr std::int64_t thawed_on = 150;

/// Six hours of this weather.
void weather_on(Frost& frost, const Weather& weather) {
    constexpr double hours = 6;
    constexpr double settled_snow_m_per_mm = 0.004;
    constexpr double rime_m = 0.07;
    const double degree_days = weather.temperature_c * hours / 24;
    if (weather.is_snowing()) {
        frost.snow_m += weather.fall_mm_h * hours * settled_snow_m_per_mm;
    }
    if (degree_days > 0) {
        frost.snow_m = std::max(0.0, frost.snow_m - 0.014 * degree_days);
        frost.ice_m = std::max(0.0, frost.ice_m - 0.008 * degree_days);
    } else {
        // Rime, and flurries too light to count as a fall, whiten any land that stays frozen.
        frost.snow_m += std::max(0.0, rime_m - frost.snow_m) *
                        std::min(1.0, -0.06 * degree_days * weather.cloud);
        // Stefan's law: ice grows as the root of the cold that it has had.
        frost.ice_m = std::sqrt(frost.ice_m * frost.ice_m - 0.0002 * degree_days);
    }
}

} // namespace

double wind_chill_c(double temperature_c, double wind_m_s) {
    const double km_h = 3.6 * wind_m_s;
    if (temperature_c > 10 || km_h <= 4.8) {
        return temperature_c;
    }
    // The 0.16th power by square roots alone: 1/8 + 1/32 + 1/256 - 1/8192.
    std::array<double, 14> roots{km_h};
    for (std::size_t i = 1; i < roots.size(); ++i) {
        roots[i] = std::sqrt(roots[i - 1]);
    }
    const double wind = roots[3] * roots[5] * roots[8] / roots[13];
    return 13.12 + 0.6215 * temperature_c - 11.37 * wind + 0.3965 * temperature_c * wind;
}

WeatherModel::WeatherModel(const Terrain& terrain, const ForcedWeather* forced_weather)
    : world_seed_(terrain.spec().seed), seed_(Dice(terrain.spec().seed, "weather").bits()),
      forced_weather_(forced_weather) {
    if (const Drainage* drainage = terrain.drainage()) {
        atlas_ = drainage->atlas().get();
    }
}

Weather WeatherModel::weather(Turns turn, Vec3 point) const {
    const Weather weather = seeded(turn, point);
    if (forced_weather_ == nullptr || turn >= forced_weather_->until) {
        return weather;
    }
    const double mild_c = std::max(weather.temperature_c, 4.0);
    const Vec2 wind = unit(weather.wind_m_s);
    switch (forced_weather_->weather) {
    case Awaited::fair:
        return {weather.temperature_c, wind * 2};
    case Awaited::rain:
        return {mild_c, wind * 4, 0.95, 0, 0, 2};
    case Awaited::storm:
        return {mild_c, wind * 12, 1, 0, 1, 5};
    case Awaited::snowfall:
        return {std::min(weather.temperature_c, -2.0), wind * 3, 0.95, 0, 0, 1.5};
    case Awaited::fog:
        return {weather.temperature_c, wind * 0.5, 0.6, 0.9};
    default:
        return weather;
    }
}

Weather WeatherModel::seeded(Turns turn, Vec3 point) const {
    if (atlas_ == nullptr) {
        return {};
    }
    const std::int64_t minute = turn / one_minute;
    const Cell square = cell_of(on_map(point), one_air_m);
    Weather weather = airs_.get({minute, square}, window_slot(square, 8), [&] {
        return air_over(minute * one_minute, centre_of(square, one_air_m));
    });
    weather.temperature_c += usual_temperature_c(on_map(point), point.y, turn);
    weather.thunder *= ramp(8, 14, weather.temperature_c);
    return weather;
}

Weather WeatherModel::air_over(Turns turn, Vec2 place) const {
    const Vec2 air = place - fronts_move_m_s * in_seconds(turn);
    const auto pressure_at = [&](Vec2 offset) {
        return noise_layer(seed_, 1, air + offset, between_lows_m);
    };
    const double pressure = pressure_at({});
    const Vec2 slope =
        Vec2{pressure_at({20'000, 0}) - pressure, pressure_at({0, 20'000}) - pressure} *
        (between_lows_m / 20'000);
    // Warm air masses are above zero, cold ones below, and a front lies where they meet.
    const double mass = noise_layer(seed_, 2, air, 1.6 * between_lows_m);
    const double front = ramp(0.1, 0, std::abs(mass));
    const double showers = noise_layer(seed_, 3, air, 70'000);

    const double yearly_mm = atlas_->blended(place, &Region::rain_mm);
    const double summer = summer_of(turn);
    const YearCharacter year =
        character_of(world_seed_, summer > 0 ? turn / one_year : winter_of(turn));
    const double unsettled = 0.5 * front - 0.9 * pressure + 0.2 * showers +
                             mix(-0.45, 0.05, ramp(0, 900, yearly_mm)) -
                             0.25 * year.dry * ramp(0, 0.6, summer);
    const double hour = ratio(turn % one_day, one_hour);
    Weather weather;
    weather.cloud = mix(0.08, 1, ramp(-0.55, 0.45, unsettled));
    weather.fall_mm_h = ramp(0.38, 0.95, unsettled) * (0.5 + yearly_mm / 520);
    weather.temperature_c = mix(-3, 3, ramp(-0.1, 0.1, mass)) + 3 * mass +
                            year.warmer_k * ramp(0, -0.6, summer) +
                            mix(6, 1.5, weather.cloud) * cosine(full_turn * (hour - 15) / 24);
    // Along the lines of equal pressure, with the low on its left.
    weather.wind_m_s = (fronts_move_m_s * 0.25 - right_of(slope) * 2.2) * (1 + 0.7 * front);
    weather.thunder = ramp(0.6, 0.85, unsettled);
    weather.fog = ramp(3.2, 1.6, length(weather.wind_m_s)) * ramp(200, 500, yearly_mm) *
                  ramp(5, 2, std::abs(hour - 5.5));
    return weather;
}

WeatherModel::Day WeatherModel::work_out(Cell region, std::int64_t number,
                                         const Day& cached) const {
    const Vec3 floor = at_height(centre_of(region, region_m), (*atlas_)[region].level_m);
    // Where even the summer thaws nothing, what lies is never gone.
    const double lasting =
        ramp(3, -1, usual_temperature_c(on_map(floor), floor.y, thawed_on * one_day));
    const std::int64_t first = number - (number + 365 - thawed_on) % 365;

    const bool follows = cached.region == region && cached.number == number - 1 &&
                         number > std::max<std::int64_t>(first, 0);

    Day day{region, number, {}, follows ? cached.last : Frost{0.3 * lasting, lasting}};
    for (std::int64_t each = follows ? number : first; each <= number; ++each) {
        day.first = day.last;
        for (const int hour : {3, 9, 15, 21}) {
            // The days before the first of year 1 borrow that year's own.
            const Turns when = (each < 0 ? each + 365 : each) * one_day + hour * one_hour;
            weather_on(day.last, seeded(when, floor));
        }
    }
    return day;
}

Frost WeatherModel::frost(Turns turn, Vec2 place) const {
    if (atlas_ == nullptr) {
        return {};
    }
    const Cell region = cell_of(place, region_m);
    Day& day = days_.at(window_slot(region, 16));
    if (day.region != region || day.number != turn / one_day) {
        day = work_out(region, turn / one_day, day);
    }
    const double share = ratio(turn % one_day, one_day);
    return {mix(day.first.snow_m, day.last.snow_m, share),
            mix(day.first.ice_m, day.last.ice_m, share)};
}

} // namespace ochre
