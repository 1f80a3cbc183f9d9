/// What the weather and the land bring upon a band: when it can arise, its sign, what it does, and
/// the answers that members put to their leader.
#pragma once

#include "content/kinds/body.hpp"
#include "content/kinds/values.hpp"

#include <map>
#include <string>

namespace ochre {

class Form;

/// What a band can resolve on; docs/year.md describes each.
enum class Course : std::uint8_t {
    carry_on,
    go_to_ground,
    move_on,
    go_back,
    walk_out,
    move_away,
    climb,
    go_to_gathering,
    go_to_it,
    lay_in,
    scout,
    take_up,
    ration,
    keep_in,
    keep_off_ice,
    keep_apart,
    hunt_down
};

constexpr auto names_of(Course /*unused*/) {
    return words("carry_on", "go_to_ground", "move_on", "go_back", "walk_out", "move_away", "climb",
                 "go_to_gathering", "go_to_it", "lay_in", "scout", "take_up", "ration", "keep_in",
                 "keep_off_ice", "keep_apart", "hunt_down");
}

constexpr bool moves_camp(Course course) {
    return course >= Course::go_to_ground && course <= Course::go_to_it;
}

/// What a happening does besides changing the weather and the land's yield.
enum class Works : std::uint8_t {
    spell,
    fire,
    flood,
    thin_ice,
    failure,
    sickness,
    man_eater,
    mired,
    carrion
};

constexpr auto names_of(Works /*unused*/) {
    return words("spell", "fire", "flood", "thin_ice", "failure", "sickness", "man_eater", "mired",
                 "carrion");
}

/// What is measured at a camp to see whether a happening can arise there.
enum class Gauge : std::uint8_t {
    air_c,
    wind_m_s,
    snow_m,
    ice_m,
    rain_mm,
    winter_k,
    summer_dry,
    camp_days
};

constexpr auto names_of(Gauge /*unused*/) {
    return words("air_c", "wind_m_s", "snow_m", "ice_m", "rain_mm", "winter_k", "summer_dry",
                 "camp_days");
}

struct Interval {
    double low = -1000;
    double high = 100'000;
};

/// One thing that a member may propose.
struct Proposal {
    Course does = Course::carry_on;
    std::string say;
    std::string reason;
    std::string cost;
    std::string risk;
    double worth = 0;
    double km = 0;
};

/// What a happening does to the air and the land while it is on.
struct Spell {
    double colder_k = 0;
    double wind_m_s = 0;
    double fall_mm_h = 0;
    double dries = 0;
    double haze = 0;
    double snow_m = 0;
    double crops = 1;
    double fat = 1;
    bool ash = false;
    bool scares_game = false;
    Risk risk;
};

struct Happening {
    static constexpr std::string_view kind = "happening";

    std::string id;
    std::string name;
    std::string sign;
    std::string begins;
    std::string ends;
    std::string annal;
    SoundId sign_sound;
    SoundId sound;

    std::vector<BiomeId> biomes;
    int from_day = 1;
    int to_day = 365;
    ForEach<Gauge, Interval> when;
    double chance = 0.01;
    double again_after_days = 200;
    bool slow = false;
    bool welcome = false;

    double warns_h = 24;
    double lasts_h = 48;
    double reach_km = 50;
    Works works = Works::spell;
    Spell spell;
    std::vector<SpeciesId> species;
    AilmentId ailment;
    double amount = 1;
    std::vector<std::string> names;
    std::map<std::string, Proposal> answers;
};

void describe(Form& form, Proposal& proposal);
void describe(Form& form, Spell& spell);
void describe(Form& form, Happening& happening);

} // namespace ochre
