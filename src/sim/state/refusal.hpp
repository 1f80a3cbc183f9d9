/// Why something is refused, and what has caused a hurt or an alarm.
#pragma once
#include "content/kinds/values.hpp"
#include "core/log.hpp"
#include "core/names.hpp"

namespace ochre {

/// Why something can't be done. Menus leave out what is `needless`, such as mooring what is moored.
enum class Why : std::uint8_t {
    none,
    invalid,
    dead,
    busy,
    swimming,
    needs_tool,
    needs_item,
    needs_target,
    no_water,
    no_food,
    nothing_there,
    used_up,
    out_of_season,
    salt_water,
    no_room,
    not_thirsty,
    not_hungry,
    fire_full,
    blocked,
    open_water,
    no_way_by_land,
    too_steep,
    needless,
    too_dark,
    too_deep,
    frozen,
    far_from_water,
    far_from_bank,
    too_heavy,
    no_cave,
    occupied,
    no_way_by_water,
    current_too_strong,
    no_fish,
    no_signs,
    not_young,
    too_far,
    store_full,
    no_snow,
    no_night,
    no_company,
    no_wall,
    nothing_to_treat,
    not_worn,
    in_use,
    no_source,
    not_in_season,
    no_game,
    no_recipe,
    stalled,
    queue_full,
    too_young,
    untaught,
    not_yours,
    nothing_to_teach,
    not_free,
    not_close,
    in_fight,
    blocked_den,
    too_soon,
    unfair,
    band_full,
    got_away,
    by_rule,
    in_water,
    too_laden,
    crowded,
    undiscovered,
    frozen_ground,
    no_plenty,
    no_choice,
    unwilling,
    afraid,
    nothing_to_paint,
    no_pen
};
constexpr auto names_of(Why /*unused*/) {
    return words("none", "invalid", "dead", "busy", "swimming", "needs_tool", "needs_item",
                 "needs_target", "no_water", "no_food", "nothing_there", "used_up", "out_of_season",
                 "salt_water", "no_room", "not_thirsty", "not_hungry", "fire_full", "blocked",
                 "open_water", "no_way_by_land", "too_steep", "needless", "too_dark", "too_deep",
                 "frozen", "far_from_water", "far_from_bank", "too_heavy", "no_cave", "occupied",
                 "no_way_by_water", "current_too_strong", "no_fish", "no_signs", "not_young",
                 "too_far", "store_full", "no_snow", "no_night", "no_company", "no_wall",
                 "nothing_to_treat", "not_worn", "in_use", "no_source", "not_in_season", "no_game",
                 "no_recipe", "stalled", "queue_full", "too_young", "untaught", "not_yours",
                 "nothing_to_teach", "not_free", "not_close", "in_fight", "blocked_den", "too_soon",
                 "unfair", "band_full", "got_away", "by_rule", "in_water", "too_laden", "crowded",
                 "undiscovered", "frozen_ground", "no_plenty", "no_choice", "unwilling", "afraid",
                 "nothing_to_paint", "no_pen");
}

/// True if it refuses.
struct Refusal {
    Why why = Why::none;
    /// The tool or target that is needed.
    TagId tag;
    /// The input that is needed.
    Stack stack;
    /// The action that is undiscovered, or whose mod has its own words for why.
    ActionId action;

    explicit operator bool() const { return why != Why::none; }
};

/// Of an interruption, a hurt or a death.
enum class Cause : std::uint8_t {
    none,
    danger,
    damage,
    thirst,
    hunger,
    fatigue,
    cold,
    fall,
    drowning,
    wounds,
    old_age,
    bleeding,
    illness,
    poison,
    burns
};
constexpr auto names_of(Cause /*unused*/) {
    return words("none", "danger", "damage", "thirst", "hunger", "fatigue", "cold", "fall",
                 "drowning", "wounds", "old_age", "bleeding", "illness", "poison", "burns");
}

/// Where a wound is.
enum class Hit : std::uint8_t { flank, head, chest, leg };
constexpr auto names_of(Hit /*unused*/) {
    return words("flank", "head", "chest", "leg");
}

} // namespace ochre
