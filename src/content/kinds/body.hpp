/// What a person can learn, wear and suffer, and what treats it.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"
#include <string>
#include <vector>

namespace ochre {

class Form;

/// The skills that mechanisms use, apart from any action.
enum class Knack : std::uint8_t { none, aim, tracking, fighting, climbing };
constexpr auto names_of(Knack /*unused*/) {
    return words("none", "aim", "tracking", "fighting", "climbing");
}

struct Skill {
    static constexpr std::string_view kind = "skill";
    std::string id;
    std::string name;
    std::string help;
    double start = 20;
    bool lore = false;
    Knack knack = Knack::none;
};

/// What brings an ailment on, besides a `Risk`.
enum class Trouble : std::uint8_t { none, wounds, cold, stale_food, fate, age };
constexpr auto names_of(Trouble /*unused*/) {
    return words("none", "wounds", "cold", "stale_food", "fate", "age");
}

struct Ailment {
    static constexpr std::string_view kind = "ailment";
    std::string id;
    std::string name;
    std::string why;
    std::string help;
    Trouble from = Trouble::none;
    bool poison = false;
    double onset_h = 2;
    double lasts_h = 24;
    double health_per_h = 0;
    double on_the_weak = 1;
    double water_per_h = 0;
    double food_per_h = 0;
    double pace = 1;
};

struct Risk {
    AilmentId ailment;
    double chance = 0;
};

/// What a treatment, a meal or a pastime does for a person.
struct Effect {
    bool stanches = false;
    bool cleans = false;
    bool splints = false;
    std::vector<AilmentId> cures;
    double health = 0;
    double warmth = 0;
    double hygiene = 0;
    double spirits = 0;
    bool shared = false;

    bool treats() const { return stanches || cleans || splints || !cures.empty(); }
    bool does_anything() const {
        return treats() || health > 0 || warmth > 0 || hygiene > 0 || spirits > 0;
    }
};

enum class BodyPart : std::uint8_t { head, torso, arms, hands, legs, feet };
constexpr auto names_of(BodyPart /*unused*/) {
    return words("head", "torso", "arms", "hands", "legs", "feet");
}

/// Each part's share of the skin.
inline constexpr ForEach<BodyPart, double> skin_share{{0.08, 0.36, 0.14, 0.05, 0.30, 0.07}};

/// Each place takes one garment.
enum class WornOn : std::uint8_t { none, head, neck, body, over, back, hands, legs, feet };
constexpr auto names_of(WornOn /*unused*/) {
    return words("none", "head", "neck", "body", "over", "back", "hands", "legs", "feet");
}

struct Garment {
    WornOn on = WornOn::none;
    ForEach<BodyPart, bool> covers;
    double clo = 0;
    double sheds = 0;
    double armour = 0;
    double snow = 0;
    double spirits = 0;
    double lasts_days = 0;
    Colour colour{150, 104, 60};
    std::string cut;
};

void describe(Form& form, Skill& skill);
void describe(Form& form, Ailment& ailment);
void describe(Form& form, Risk& risk);
void describe(Form& form, Effect& effect);
void describe(Form& form, Garment& garment);

} // namespace ochre
