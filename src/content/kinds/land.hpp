/// What the land is covered with.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"
#include "core/time.hpp"

#include "content/kinds/body.hpp"
#include "core/season.hpp"
#include <map>
#include <string>

namespace ochre {

class Form;
struct Plant;

/// An `inland` biome lies where the climate is most like its own. A `shore` lines the sea, and a
/// `marsh` the rivers of wet plains.
enum class Lies : std::uint8_t { inland, shore, marsh, nowhere };

constexpr auto names_of(Lies /*unused*/) {
    return words("inland", "shore", "marsh", "nowhere");
}

/// What the floors of valleys are shaped by; docs/land.md describes each.
enum class GroundForm : std::uint8_t {
    terraces,
    gullies,
    brooks,
    ridges,
    swales,
    dunes,
    hummocks,
    outcrops,
    boulders,
    bogs
};

constexpr auto names_of(GroundForm /*unused*/) {
    return words("terraces", "gullies", "brooks", "ridges", "swales", "dunes", "hummocks",
                 "outcrops", "boulders", "bogs");
}

/// The strength of each: 0 for none, and 1 for the usual.
using GroundForms = ForEach<GroundForm, double>;
inline constexpr double strongest_form = 2;

/// Low growth that lies between the features, and that nobody takes from. Each of its amounts is
/// the share of such ground that it covers.
struct Undergrowth {
    ModelId model;
    double width_m = 1;
    double height_m = 0.5;
    double open = 0;
    double wood = 0;
    double bank = 0;
    double stony = 0;
    double bog = 0;
    std::vector<double> patch{0, 1};
    double hides = 1;
    double slows = 0;
};

struct Biome {
    static constexpr std::string_view kind = "biome";
    std::string id;
    std::string name;
    Lies lies = Lies::inland;
    std::string outlook;
    bool barren = false;
    bool icy = false;
    double mean_c = 5;
    double rain_mm = 600;
    double wooded = 0;
    double going = 1;
    Risk water_risk;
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
    double tuft_height_m = 0.3;
    Colour bloom;
    Colour other_bloom;
    double in_bloom = 0;
    double canopy = 0;
    ModelId drift;
    GroundForms forms;
    std::map<std::string, Undergrowth> undergrowth;
};

/// Something that the seed scatters over the land, and that people may take from.
struct Feature {
    std::string id;
    std::string name;
    std::string about;
    std::string byword;
    ModelId model;
    std::vector<TagId> tags;
    std::vector<BiomeId> biomes;
    double open_per_ha = 0;
    double wood_per_ha = 0;
    double bank_per_ha = 0;
    double hill_per_ha = 0;
    double stony_per_ha = 0;
    double in_caves = 0;
    double patch_m = 0;
    double country_m = 0;
    double radius_m = 0.5;
    double height_m = 1;
    bool solid = false;
    double seen_to_m = 150;
    int stock = 0;
    double regrow_days = 30;
    int ripe_from_day = 1;
    int ripe_to_day = 365;
    double fickle = 0;
    Id<Plant> stump;
    int regrow_years = 20;

    bool is_in_season(Turns turn) const {
        return is_within_days(date_of(turn).day, ripe_from_day, ripe_to_day);
    }
};

struct Plant : Feature {
    static constexpr std::string_view kind = "plant";
};

struct Deposit : Feature {
    static constexpr std::string_view kind = "deposit";
};

void describe(Form& form, Undergrowth& growth);
void describe(Form& form, Biome& biome);
void describe(Form& form, Feature& feature);

} // namespace ochre
