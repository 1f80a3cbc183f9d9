/// What the land is covered with.
#pragma once

#include "content/values.hpp"

#include <string>

namespace ochre {

class Form;

struct Biome {
    static constexpr std::string_view kind = "biome";
    std::string id;
    Colour lush;
    Colour dry;
    Colour wood;
    Colour shore;
    Colour rock;
    Colour snow;
    Colour shallow;
    Colour deep;
    double tree_line_m = 300;
    double snow_line_m = 700;
    double tufts_per_m2 = 0;
};

/// Something that the seed scatters over the land, and that people may take from.
struct Feature {
    std::string id;
    std::string name;
    ModelId model;
    std::vector<TagId> tags;
    std::vector<BiomeId> biomes;
    double open_per_ha = 0;
    double wood_per_ha = 0;
    double bank_per_ha = 0;
    double radius_m = 0.5;
    double height_m = 1;
    bool solid = false;
    double seen_to_m = 150;
    int stock = 0;
    double regrow_days = 30;
};

struct Plant : Feature {
    static constexpr std::string_view kind = "plant";
};

struct Deposit : Feature {
    static constexpr std::string_view kind = "deposit";
};

void describe(Form& form, Biome& biome);
void describe(Form& form, Feature& feature);

} // namespace ochre
