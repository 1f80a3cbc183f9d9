/// How a game begins, and the staged moments that `ochre shot` photographs.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include <map>
#include <string>

namespace ochre {

class Form;

enum class Landform : std::uint8_t { continent, flat };

constexpr auto names_of(Landform /*unused*/) {
    return words("continent", "flat");
}

enum class Awaited : std::uint8_t { any, fair, rain, storm, snowfall, fog };

constexpr auto names_of(Awaited /*unused*/) {
    return words("any", "fair", "rain", "storm", "snowfall", "fog");
}

/// Where the first person stands: on the river's bank, on a craft in its middle, at the nearest
/// cave, in the nearest deep one, or a few minutes' walk from the river.
enum class Berth : std::uint8_t { bank, river, cave_mouth, cave_hall, cave_depths, inland };
constexpr auto names_of(Berth /*unused*/) {
    return words("bank", "river", "cave_mouth", "cave_hall", "cave_depths", "inland");
}

/// Something that is there at the start, placed from where the first person stands and faces.
struct Prop {
    SpeciesId species;
    StructureId structure;
    ItemId item;
    int count = 1;
    int young = 0;
    double ahead_m = 0;
    double right_m = 0;
};

/// What else each person starts with, where the week ahead is usually so cold or so dry.
struct Kit {
    double below_c = 100;
    double below_rain_mm = 10000;
    std::vector<BiomeId> always_in;
    std::vector<Stack> carried;
};

struct Scenario {
    static constexpr std::string_view kind = "scenario";
    std::string id;
    std::string name;
    bool listed = true;
    std::string help;
    Landform landform = Landform::continent;
    BiomeId biome;
    double rugged = 0.5;
    double mountain_height_m = 1000;
    int year = 1;
    int day = 1;
    double hour = 12;
    Awaited weather = Awaited::any;
    Berth berth = Berth::bank;
    LandmarkId landmark;
    SpeciesId people;
    int band = 1;
    DifficultyId difficulty;
    double water = 100;
    double food = 100;
    double fatigue = 0;
    std::vector<Stack> carried;
    std::map<std::string, Prop> props;
    std::map<std::string, Kit> kits;
    std::vector<Id<Site>> sites;
    Id<Cutscene> opening;
    Id<Cutscene> guide;
    bool discovery = false;
    std::vector<CraftId> knows;
    double charted_km = 0;
    bool happenings = true;
    GoalId goal;
    double within_days = 0;
};

/// Species in rows against the sky, each scaled to fill its place.
struct Sheet {
    std::vector<std::string> clips;
    std::vector<SpeciesId> species;
    double share = 0;
};

struct Scene {
    static constexpr std::string_view kind = "scene";
    std::string id;
    ScenarioId scenario;
    int seed = 1;
    BiomeId biome;
    double rugged = -1;
    int day = 0;
    Awaited weather = Awaited::fair;
    double hour = 12;
    int band = 1;
    std::map<std::string, Prop> props;
    Berth berth = Berth::bank;
    LandmarkId landmark;
    ActionId action;
    double after_s = 0;
    SpeciesId watch;
    double back_m = 0;
    double up_m = 0;
    double turn_deg = 0;
    double pitch_deg = 0;
    double field_deg = 62;
    Sheet sheet;
    int row = 0;
};

inline constexpr int largest_band = 40;

void describe(Form& form, Prop& prop);
void describe(Form& form, Kit& kit);
void describe(Form& form, Scenario& scenario);
void describe(Form& form, Sheet& sheet);
void describe(Form& form, Scene& scene);

} // namespace ochre
