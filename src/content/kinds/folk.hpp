/// What people are like, how their lives run, and what can be said to strangers.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"
#include <string>
#include <vector>

namespace ochre {

class Form;

/// Each number multiplies something of the person who has it.
struct Trait {
    static constexpr std::string_view kind = "trait";
    std::string id;
    std::string name;
    std::string help;
    std::vector<TraitId> excludes;
    double work = 1;
    double learning = 1;
    double appetite = 1;
    double warmth = 1;
    double strength = 1;
    double charm = 1;
    double temper = 1;
    double frailty = 1;
    double nerve = 1;
};

struct Difficulty {
    static constexpr std::string_view kind = "difficulty";
    std::string id;
    std::string name;
    std::string help;
    double drain = 1;
    double harm = 1;
    double colder_k = 0;
    double trouble = 1;
    double shyness = 1;
    double regard = 0;
};

/// The yearly hazard of death at age x is infant e^(-eases x) + steady + senile e^(grows x).
struct Hazard {
    double infant = 0;
    double eases = 1;
    double steady = 0;
    double senile = 0;
    double grows = 0;
};

/// What a place is named for.
enum class Locale : std::uint8_t { water, cave, shore, height, wood, open, death, kill };

constexpr auto names_of(Locale /*unused*/) {
    return words("water", "cave", "shore", "height", "wood", "open", "death", "kill");
}

enum class RiteKind : std::uint8_t { birth, coming_of_age, pairing, burial };

constexpr auto names_of(RiteKind /*unused*/) {
    return words("birth", "coming_of_age", "pairing", "burial");
}

struct LifeCourse {
    double weaned_y = 3;
    double works_y = 10;
    double grown_y = 15;
    double fertile_from_y = 18;
    double fertile_to_y = 42;
    double old_y = 50;
    double pregnant_days = 270;
    double barren_days = 600;
    double conceives_in_days = 240;
    Hazard hazard;
    std::vector<std::string> women;
    std::vector<std::string> men;
    std::vector<std::string> bands;
    Colour fair_skin;
    Colour dark_skin;
    Colour fair_hair;
    Colour dark_hair;
    std::vector<StructureId> camp;
    StructureId grave;
    ForEach<Locale, std::vector<std::string>> places;
    std::vector<std::string> heirlooms;
    /// What the band does together at each.
    ForEach<RiteKind, ActionId> rites;
    std::vector<ActionId> games;
    std::vector<Stack> fare;
};

/// What comes of a reply that another band accepts.
enum class Deal : std::uint8_t {
    none,
    trade,
    places,
    teaching,
    request,
    fulfil,
    court,
    invite,
    ally,
    tribute,
    news,
    contest,
    peace
};
constexpr auto names_of(Deal /*unused*/) {
    return words("none", "trade", "places", "teaching", "request", "fulfil", "court", "invite",
                 "ally", "tribute", "news", "contest", "peace");
}

/// One thing that can be said to another band.
struct Reply {
    static constexpr std::string_view kind = "reply";
    std::string id;
    std::string say;
    std::string yes;
    std::string no;
    Deal deal = Deal::none;
    int order = 0;
    double needs_regard = -100;
    double regard = 0;
    double again_after_days = 0;
    bool at_gathering = false;
    SkillId skill;
};

void describe(Form& form, Trait& trait);
void describe(Form& form, Difficulty& difficulty);
void describe(Form& form, Hazard& hazard);
void describe(Form& form, LifeCourse& life);
void describe(Form& form, Reply& reply);

} // namespace ochre
