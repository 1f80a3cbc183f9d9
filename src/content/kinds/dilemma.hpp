/// A hard choice about two people, and what comes of each answer to it.
#pragma once

#include "content/kinds/happening.hpp"
#include "content/kinds/heart.hpp"

namespace ochre {

enum class Arising : std::uint8_t { morning, move, guest };

constexpr auto names_of(Arising /*unused*/) {
    return words("morning", "move", "guest");
}

/// Of the two whom it is about.
enum class Principal : std::uint8_t { anyone, one, other, both };

constexpr auto names_of(Principal /*unused*/) {
    return words("anyone", "one", "other", "both");
}

/// What befalls one person, or each of the rest.
struct Portion {
    double opinion = 0;
    double spirits = 0;
    double hurt = 0;
    double fat_kg = 0;
    AilmentId ailment;
    MemoryId memory;
    BynameId byname;
    SkillId skill;
    bool fed = false;
    bool leaves = false;
    bool lost = false;
};

struct Upshot {
    std::string annal;
    Portion one;
    Portion other;
    Portion rest;
    double food_days = 0;
    double bond = 0;
    /// Nobody, while they are `anyone`.
    Principal pairs = Principal::anyone;
    Principal leads = Principal::anyone;
    bool parts = false;
    bool gives = false;
    bool teaches = false;
    double stays_days = 0;
    bool joins = false;
    double regard = 0;
    double reveals_km = 0;
};

struct Ruling {
    Principal by = Principal::anyone;
    std::string say;
    std::string reason;
    std::string cost;
    std::string risk;
    Course does = Course::carry_on;
    double days = 10;
    double worth = 0;
    double odds = 0;
    Upshot then;
    Upshot mishap;
};

struct Dilemma {
    static constexpr std::string_view kind = "dilemma";

    std::string id;
    std::string name;
    std::string text;
    Arising arises = Arising::morning;
    Match match;
    double chance = 0;
    double again_after_days = 700;
    bool pressing = false;
    bool starving = false;
    std::map<std::string, Ruling> options;
};

void describe(Form& form, Portion& portion);
void describe(Form& form, Dilemma& dilemma);

} // namespace ochre
