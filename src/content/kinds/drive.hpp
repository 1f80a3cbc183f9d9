/// The reasons for which people act by themselves. One who is free takes the drive of the highest
/// priority that sets them going.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include <cstdint>
#include <string>

namespace ochre {

class Form;

/// Why a person is doing what they are.
enum class Motive : std::uint8_t {
    idle,
    aboard,
    fighting,
    fleeing,
    awaiting,
    swimming,
    lost,
    rearming,
    told,
    wounded,
    thirst,
    hunger,
    cold,
    hunting,
    homing,
    mending,
    night,
    journey,
    order,
    companion,
    traps,
    kit,
    fire,
    care,
    camp,
    stores,
    scout,
    visiting,
    harvest,
    packing,
    grieving,
    playing,
    rite,
    gathering,
    watching
};
constexpr auto names_of(Motive /*unused*/) {
    return words("idle", "aboard", "fighting", "fleeing", "awaiting", "swimming", "lost",
                 "rearming", "told", "wounded", "thirst", "hunger", "cold", "hunting", "homing",
                 "mending", "night", "journey", "order", "companion", "traps", "kit", "fire",
                 "care", "camp", "stores", "scout", "visiting", "harvest", "packing", "grieving",
                 "playing", "rite", "gathering", "watching");
}

/// What a drive has them do; docs/modding.md describes each.
enum class Urge : std::uint8_t {
    stay_aboard,
    face_danger,
    make_for_bank,
    pay_visit,
    get_unstuck,
    give_way,
    recover_spear,
    stanch,
    treat,
    give_first_aid,
    drink,
    eat,
    warm_up,
    keep_post,
    stalk,
    turn_back,
    refresh,
    convalesce,
    sleep_if_tired,
    spend_night,
    work_on_tasks,
    travel,
    work_to_order,
    follow_aboard,
    feed_companion,
    run_trap_line,
    do_chores,
    carry_water,
    escape,
    finish_off,
    hunt_down,
    pack,
    grieve,
    play,
    attend_rite,
    mingle,
    meet_needs,
    work,
    script
};
constexpr auto names_of(Urge /*unused*/) {
    return words("stay_aboard", "face_danger", "make_for_bank", "pay_visit", "get_unstuck",
                 "give_way", "recover_spear", "stanch", "treat", "give_first_aid", "drink", "eat",
                 "warm_up", "keep_post", "stalk", "turn_back", "refresh", "convalesce",
                 "sleep_if_tired", "spend_night", "work_on_tasks", "travel", "work_to_order",
                 "follow_aboard", "feed_companion", "run_trap_line", "do_chores", "carry_water",
                 "escape", "finish_off", "hunt_down", "pack", "grieve", "play", "attend_rite",
                 "mingle", "meet_needs", "work", "script");
}

/// Whether they are free at home, on a journey, or working through a player's queue.
enum class Situation : std::uint8_t { home, journey, queue };
constexpr auto names_of(Situation /*unused*/) {
    return words("home", "journey", "queue");
}

struct Drive {
    static constexpr std::string_view kind = "drive";

    std::string id;
    Urge does = Urge::do_chores;
    Motive motive = Motive::idle;
    double priority = 0;
    double below = 100;
    ForEach<Situation, bool> when;
    bool self_care = false;
    ActionId action;
    AilmentId ailment;
    std::string reason;
};

void describe(Form& form, Drive& drive);

} // namespace ochre
