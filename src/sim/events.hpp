/// What the simulation tells the outside. Events are not state: they are taken and gone.
#pragma once

#include "content/values.hpp"
#include "core/names.hpp"
#include "core/time.hpp"

#include <string>

namespace ochre {

struct Content;
struct Feature;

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
    by_rule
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
                 "unfair", "band_full", "got_away", "by_rule");
}

/// True if it refuses.
struct Refusal {
    Why why = Why::none;
    /// The tool or target that is needed.
    TagId tag;
    /// The input that is needed.
    Stack stack;
    /// For `by_rule`: the action, whose mod has its own words for why.
    ActionId action;

    explicit operator bool() const { return why != Why::none; }
};

/// The refusal in the string table's words.
std::string explain(const Content& content, const Refusal& refusal);
/// Where and when to look for a plant or a deposit.
std::string whereabouts(const Content& content, const Feature& feature);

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
    poison
};

constexpr auto names_of(Cause /*unused*/) {
    return words("none", "danger", "damage", "thirst", "hunger", "fatigue", "cold", "fall",
                 "drowning", "wounds", "old_age", "bleeding", "illness", "poison");
}

/// Where a wound is.
enum class Hit : std::uint8_t { flank, head, chest, leg };
constexpr auto names_of(Hit /*unused*/) {
    return words("flank", "head", "chest", "leg");
}

enum class EventKind : std::uint8_t {
    action_started,
    arrived,
    action_finished,
    action_stopped,
    gained,
    attack_started,
    attack_resolved,
    attack_ended,
    hurt,
    surprised,
    surprise_ended,
    landed,
    interrupted,
    died,
    birthday,
    journey_ended,
    swamped,
    wrecked,
    cave_found,
    cave_claimed,
    blocked_blow,
    entangled,
    broke_free,
    missile_broke,
    trapped,
    catch_escaped,
    catch_stolen,
    raided,
    tamed,
    went_wild,
    no_bite,
    botched,
    wore_out,
    learned,
    spoiled,
    batch_ready,
    fell_ill,
    recovered,
    festered,
    fractured,
    task_done,
    tasks_ended,
    born,
    infant_died,
    weaned,
    came_of_age,
    paired,
    conceived,
    quarrelled,
    lore_lost,
    won,
    camp_moved,
    land_spent,
    order_done,
    fight_began,
    fight_ended,
    awaiting_orders,
    strangers_came,
    band_met,
    answered,
    traded,
    robbed,
    joined,
    cave_taken,
    band_split,
    worked,
    pondered,
    signalled,
    told,
    dialog_opened,
    rule_failed
};

constexpr auto names_of(EventKind /*unused*/) {
    return words(
        "action_started", "arrived", "action_finished", "action_stopped", "gained",
        "attack_started", "attack_resolved", "attack_ended", "hurt", "surprised", "surprise_ended",
        "landed", "interrupted", "died", "birthday", "journey_ended", "swamped", "wrecked",
        "cave_found", "cave_claimed", "blocked_blow", "entangled", "broke_free", "missile_broke",
        "trapped", "catch_escaped", "catch_stolen", "raided", "tamed", "went_wild", "no_bite",
        "botched", "wore_out", "learned", "spoiled", "batch_ready", "fell_ill", "recovered",
        "festered", "fractured", "task_done", "tasks_ended", "born", "infant_died", "weaned",
        "came_of_age", "paired", "conceived", "quarrelled", "lore_lost", "won", "camp_moved",
        "land_spent", "order_done", "fight_began", "fight_ended", "awaiting_orders",
        "strangers_came", "band_met", "answered", "traded", "robbed", "joined", "cave_taken",
        "band_split", "worked", "pondered", "signalled", "told", "dialog_opened", "rule_failed");
}

struct Event {
    EventKind kind = EventKind::action_started;
    EntityId subject;
    /// Whom an attack hit; who caused a hurt, a death or a danger.
    EntityId other;
    Cause cause = Cause::none;
    ActionId action;
    Stack stack;
    /// Health lost in a hurt; metres a second in a landing; the level of a skill.
    double amount = 0;
    Hit hit = Hit::flank;
    /// What was trapped, or lost from a trap.
    SpeciesId species;
    AilmentId ailment;
    SkillId skill;
    /// Of a child, a band or whatever else has no entity to give its name.
    std::string name;
    /// Why an action or a journey stopped, if it wasn't asked to.
    Refusal refusal;
    /// Stamped when it is raised.
    Turns turn;
};

} // namespace ochre
