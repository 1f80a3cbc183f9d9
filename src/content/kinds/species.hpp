/// Kinds of creature. People are a species too, the one that a scenario names for its band.
#pragma once

#include "content/kinds/folk.hpp"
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

/// A `shore` animal lives at the water's edge, and takes to the water when it is frightened.
enum class Medium : std::uint8_t { land, shore, water, air };
constexpr auto names_of(Medium /*unused*/) {
    return words("land", "shore", "water", "air");
}

enum class Diet : std::uint8_t { plants, mixed, meat };
constexpr auto names_of(Diet /*unused*/) {
    return words("plants", "mixed", "meat");
}

enum class Rhythm : std::uint8_t { day, night, twilight };
constexpr auto names_of(Rhythm /*unused*/) {
    return words("day", "night", "twilight");
}

/// The parts from which behaviour is composed; docs/animals.md describes each. An animal with no
/// other answer to a threat bolts, and a hunter with no other way runs its prey down as a pack.
enum class Habit : std::uint8_t {
    keeps_distance,
    hides,
    stampedes,
    rings_young,
    charges,
    dens,
    stalks,
    ambushes,
    stoops,
    hunts_people,
    scavenges,
    steals_kills,
    raids,
    hibernates,
    flocks,
    soars,
    keeps_to_heights,
    tameable,
    basks,
    pounces
};
constexpr auto names_of(Habit /*unused*/) {
    return words("keeps_distance", "hides", "stampedes", "rings_young", "charges", "dens", "stalks",
                 "ambushes", "stoops", "hunts_people", "scavenges", "steals_kills", "raids",
                 "hibernates", "flocks", "soars", "keeps_to_heights", "tameable", "basks",
                 "pounces");
}

/// What can be done with a tame one.
struct Husbandry {
    int feeds = 0;
    bool grazes = false;
    TagId pen;
    double carries_kg = 0;
    double ride_m_s = 0;
};

struct Species {
    static constexpr std::string_view kind = "species";
    std::string id;
    std::string name;
    std::string about;
    std::string byword;
    ModelId model;
    SoundId call;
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
    double fat_kg = 0;
    LifeCourse life;

    std::vector<BiomeId> biomes;
    double per_km2 = 0;
    Medium medium = Medium::land;
    double swim_or_fly_m_s = 3;
    Diet diet = Diet::plants;
    Rhythm rhythm = Rhythm::day;
    ForEach<Habit, bool> habits;
    std::string behaviour;
    std::vector<TagId> tags;
    Husbandry tame;
    int herd_min = 1;
    int herd_max = 1;
    double roams_m = 300;
    double migrates_km = 0;

    int born_on_day = 80;
    double young_a_year = 0.4;
    double grown_in_days = 365;
    double lives_years = 12;
    double restock_days = 400;

    double notices_m = 50;
    double hears_m = 0;
    double smells_m = 0;
    double prey_from_kg = 0;
    double prey_to_kg = 0;
    double hungry_after_h = 96;

    double hide_j = 0;
    std::vector<TagId> carcass_tags;
    double rots_in_h = 72;
    double fatness = 1;

    bool has(Habit habit) const { return habits[habit]; }
    /// As in "Salmon Ford".
    const std::string& short_name() const { return byword.empty() ? name : byword; }
    bool hunts() const { return prey_to_kg > 0; }
};

void describe(Form& form, NeedRates& rates);
void describe(Form& form, Husbandry& tame);
void describe(Form& form, Species& species);

} // namespace ochre
