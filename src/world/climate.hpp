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

/// How unlike the biome's own climate this one is; 1 is a whole step.
double misfit(const Biome& biome, double mean_c, double rain_mm);

/// Follows the climate of the valley floor. What changes higher up is each biome's own affair.
Cover cover_for(const Catalog<Biome>& biomes, Vec2 place, const Relief& relief);

} // namespace ochre
