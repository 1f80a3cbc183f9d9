/// Places that are seen from afar and worth the walk. The seed puts one in some squares of 2 km.
#pragma once

#include "content/kinds/land.hpp"

namespace ochre {

/// On a valley's floor; on the slope above it; or at the sea's edge.
enum class Stands : std::uint8_t { valley, hillside, coast };
constexpr auto names_of(Stands /*unused*/) {
    return words("valley", "hillside", "coast");
}

/// docs/land.md describes each.
enum class Contour : std::uint8_t { level, mound, cone, hollow, cliff, tower, tongue, steps, pit };
constexpr auto names_of(Contour /*unused*/) {
    return words("level", "mound", "cone", "hollow", "cliff", "tower", "tongue", "steps", "pit");
}

enum class Plume : std::uint8_t { none, steam, mist, smoke, birds };
constexpr auto names_of(Plume /*unused*/) {
    return words("none", "steam", "mist", "smoke", "birds");
}

/// All of a landmark that moves the ground, and that a save therefore keeps.
struct LandmarkShape {
    static constexpr double widest_m = 60;
    static constexpr double highest_m = 60;

    double odds = 1;
    Stands stands = Stands::valley;
    Contour contour = Contour::level;
    double radius_m = 30;
    double height_m = 0;
    double pool_m = 0;
    bool stream = false;

    friend bool operator==(const LandmarkShape&, const LandmarkShape&) = default;
    void serialize(auto& archive) {
        archive(odds, stands, contour, radius_m, height_m, pool_m, stream);
    }
};

/// A plant or a deposit that lies about a landmark.
struct Strewn {
    Id<Plant> plant;
    Id<Deposit> deposit;
    double per_ha = 0;
};

struct Landmark {
    static constexpr std::string_view kind = "landmark";
    static constexpr double furthest_seen_m = 2500;

    std::string id;
    std::string name;
    std::string about;
    std::map<std::string, std::string> names;
    std::vector<BiomeId> biomes;
    LandmarkShape shape;
    double seen_m = 1200;

    Colour ground;
    double bare = 0;
    Colour water{111, 176, 184};
    Plume plume = Plume::none;
    Strewn centrepiece;
    std::map<std::string, Strewn> strewn;

    double warms_k = 0;
    bool draws_game = false;
    double spirits = 10;
    double reveals_km = 0;
    std::vector<Stack> finds;
};

void describe(Form& form, Strewn& strewn);
void describe(Form& form, Landmark& landmark);

} // namespace ochre
