#include "world/climate.hpp"

namespace ochre {
namespace {

constexpr Turns warmest = 140 * one_day;
/// Neither a marsh nor a shore differs from the land about it where it is colder than this.
constexpr double frozen_c = -8;

double degrees_north(Vec2 place) {
    return latitude_at(place) / radians(1);
}

double phase_of(Turns turn) {
    return full_turn * ratio(turn % one_year - warmest, one_year);
}

} // namespace

double mean_temperature_c(Vec2 place, double height_m) {
    // Far steeper than today's: the ice sheet stands at about 50 degrees.
    return 29 - 1.3 * (degrees_north(place) - 22) - cooling_k_per_m * height_m;
}

double summer_of(Turns turn) {
    return cosine(phase_of(turn));
}

double usual_temperature_c(Vec2 place, double height_m, Turns turn) {
    const double swing_k = 2.5 + 0.5 * (degrees_north(place) - 20);
    return mean_temperature_c(place, height_m) + swing_k * summer_of(turn);
}

Leaves leaves_at(Vec2 place, double height_m, Turns turn) {
    const double seasonal = ramp(19, 15, mean_temperature_c(place, height_m));
    const bool cooling = sine(phase_of(turn)) > 0;
    return {cooling ? seasonal * ramp(0.93, 0.62, summer_of(turn)) : 0,
            seasonal * ramp(0.25, -0.15, summer_of(turn))};
}

double lie_of(Lies lies, const Relief& relief, double mean_c) {
    const double thawed = ramp(frozen_c, frozen_c + 2, mean_c);
    if (lies == Lies::shore) {
        return ramp(420, 220, relief.to_sea_m) * thawed;
    }
    return ramp(0.16, 0.1, relief.rugged) * ramp(480, 620, relief.rain_mm) *
           ramp(1300, 700, relief.to_water_m) * ramp(420, 900, relief.to_sea_m) * thawed;
}

Cover cover_for(const Catalog<Biome>& biomes, Vec2 place, const Relief& relief) {
    const double mean_c = mean_temperature_c(place, relief.water);
    std::array<std::pair<double, const Biome*>, 2> best{
        {{1e9, &*biomes.begin()}, {1e9, &*biomes.begin()}}};
    std::pair<double, const Biome*> special{};
    for (const Biome& biome : biomes) {
        if (biome.lies == Lies::inland) {
            // Most are ruled out by their warmth alone.
            if (std::abs(mean_c - biome.mean_c) > 1.01 * biome_step_k * best[1].first) {
                continue;
            }
            if (const double unlike = misfit(biome, mean_c, relief.rain_mm);
                unlike < best[1].first) {
                best[1] = {unlike, &biome};
                if (unlike < best[0].first) {
                    std::swap(best[0], best[1]);
                }
            }
        } else if (biome.lies != Lies::nowhere) {
            const double fit = lie_of(biome.lies, relief, mean_c);
            special = fit > special.first ? std::pair(fit, &biome) : special;
        }
    }
    if (const auto [fit, biome] = special; fit > 0) {
        return fit > 0.5 ? Cover{biome, best[0].second, 1 - fit}
                         : Cover{best[0].second, biome, fit};
    }
    return {best[0].second, best[1].second, 0.5 * ramp(0.12, 0, best[1].first - best[0].first)};
}

} // namespace ochre
