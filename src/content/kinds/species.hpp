/// Kinds of creature. People are a species too, the one that a scenario names for its band.
#pragma once

#include "content/kinds/things.hpp"
#include "core/names.hpp"

namespace ochre {

/// Each is a reserve from 100 (full) down to 0. Fatigue is 100 less `rest`.
enum class Need : std::uint8_t { water, food, rest, warmth };

constexpr auto names_of(Need /*unused*/) {
    return words("water", "food", "rest", "warmth");
}

struct NeedRates {
    double lasts_h = 48;
    double asleep = 1;
    double critical = 15;
    double kills_in_h = 0;
};

struct Species {
    static constexpr std::string_view kind = "species";
    std::string id;
    std::string name;
    ModelId model;
    double mass_kg = 50;
    double radius_m = 0.4;
    double height_m = 1;
    double health = 100;
    double heals_in_h = 96;
    Blow blow;

    double sneak_m_s = 0.7;
    double walk_m_s = 1.4;
    double trot_m_s = 3;
    double run_m_s = 6;
    double jump_m = 0.5;
    double stamina_s = 60;

    ForEach<Need, NeedRates> needs;
    double comfort_c = 5;

    std::vector<BiomeId> biomes;
    double per_km2 = 0;
    bool dens = false;
    int herd_min = 1;
    int herd_max = 1;
    double individual_within_m = 2000;
    double roams_m = 300;
    double restock_days = 30;
    double notices_m = 50;
    std::vector<SpeciesId> prey;
    double hungry_after_h = 96;

    std::vector<TagId> carcass_tags;
    int portions = 1;
    double rots_in_h = 72;
};

void describe(Form& form, NeedRates& rates);
void describe(Form& form, Species& species);

} // namespace ochre
