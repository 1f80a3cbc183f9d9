/// What a place is usually like, and the biome that follows from that.
#pragma once

#include "content/content.hpp"
#include "world/terrain.hpp"

namespace ochre {

inline constexpr double cooling_k_per_m = 0.0065;

/// Over the whole year.
double mean_temperature_c(Vec2 place, double height_m);

/// 1 at the height of summer, and -1 in the depth of winter.
double summer_of(Turns turn);

/// For the date, over day and night.
double usual_temperature_c(Vec2 place, double height_m, Turns turn);

/// Each runs from 0 to 1.
struct Leaves {
    double turned = 0;
    double fallen = 0;
};

Leaves leaves_at(Vec2 place, double height_m, Turns turn);

/// A biome, and the one that it is giving way to.
struct Cover {
    const Biome* first = nullptr;
    const Biome* second = nullptr;
    /// The second's; at most a half.
    double share = 0;

    double mixed(double Biome::*value) const { return mix(first->*value, second->*value, share); }
};

inline constexpr double biome_step_k = 6;

/// How unlike the climate of a biome, or a countryside, this one is; 1 is a whole step.
double misfit(const auto& biome, double mean_c, double rain_mm) {
    return length(Vec2{(mean_c - biome.mean_c) / biome_step_k,
                       (std::sqrt(rain_mm) - std::sqrt(biome.rain_mm)) / 6});
}

/// How much a place is of a shore or a marsh, from 0 to 1.
double lie_of(Lies lies, const Relief& relief, double mean_c);

/// Follows the climate of the valley floor. What changes higher up is each biome's own affair.
Cover cover_for(const Catalog<Biome>& biomes, Vec2 place, const Relief& relief);

} // namespace ochre
