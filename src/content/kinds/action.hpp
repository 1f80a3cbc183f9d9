/// Timed work. An entry names one of a few handlers, and gives it its numbers.
#pragma once

#include "content/kinds/body.hpp"
#include "content/kinds/species.hpp"

namespace ochre {

enum class Handler : std::uint8_t { work, restore, eat, walk, pick_up, row, trail };

constexpr auto names_of(Handler /*unused*/) {
    return words("work", "restore", "eat", "walk", "pick_up", "row", "trail");
}

/// The sort of thing that an action is done to. A feature is a plant or a deposit.
enum class On : std::uint8_t {
    self,
    ground,
    water,
    feature,
    carcass,
    structure,
    item,
    carried,
    animal,
    person
};

constexpr auto names_of(On /*unused*/) {
    return words("self", "ground", "water", "feature", "carcass", "structure", "item", "carried",
                 "animal", "person");
}

/// What a round of work does, besides turning inputs into outputs.
enum class Deed : std::uint8_t {
    none,
    fell,
    kindle,
    claim,
    dismantle,
    board,
    launch,
    beach,
    moor,
    cast_off,
    empty,
    fish,
    tame,
    track,
    mend,
    repair,
    talk,
    teach,
    court,
    tend,
    bury,
    reap,
    tell,
    paint,
    copy,
    cast_about,
    entomb,
    lead,
    pen,
    mount
};
constexpr auto names_of(Deed /*unused*/) {
    return words("none", "fell", "kindle", "claim", "dismantle", "board", "launch", "beach", "moor",
                 "cast_off", "empty", "fish", "tame", "track", "mend", "repair", "talk", "teach",
                 "court", "tend", "bury", "reap", "tell", "paint", "copy", "cast_about", "entomb",
                 "lead", "pen", "mount");
}

/// The model's clip that shows an action.
enum class Posture : std::uint8_t {
    work,
    rest,
    sleep,
    row,
    pick,
    dig,
    chop,
    knap,
    scrape,
    sew,
    drill,
    eat,
    drink,
    wash,
    build,
    paint,
    pipe,
    drum,
    dance,
    talk,
    mourn
};

constexpr auto names_of(Posture /*unused*/) {
    return words("work", "rest", "sleep", "row", "pick", "dig", "chop", "knap", "scrape", "sew",
                 "drill", "eat", "drink", "wash", "build", "paint", "pipe", "drum", "dance", "talk",
                 "mourn");
}

/// What else must hold where and when the work is done. From `rite` on, it is a part of life and
/// no pastime.
enum class Circumstance : std::uint8_t {
    none,
    snow,
    cave,
    night,
    company,
    thaw,
    rite,
    grief,
    childhood
};
constexpr auto names_of(Circumstance /*unused*/) {
    return words("none", "snow", "cave", "night", "company", "thaw", "rite", "grief", "childhood");
}

/// What a player's own strokes bear on, if they choose to do the work by hand.
enum class Handwork : std::uint8_t { none, grade, speed };
constexpr auto names_of(Handwork /*unused*/) {
    return words("none", "grade", "speed");
}

struct Action {
    static constexpr std::string_view kind = "action";
    std::string id;
    std::string name;
    std::string doing;
    Handler handler = Handler::work;
    Posture posture = Posture::work;
    On on = On::self;
    TagId tag;
    double duration_s = 0;
    Circumstance needs = Circumstance::none;
    int from_day = 1;
    int to_day = 365;
    double effort = 2;

    std::vector<SkillId> skills;
    double difficulty = 20;
    double chance = 1;
    double wastes = 0.5;
    std::vector<Stack> scraps;
    Effect effect;
    Risk risk;
    double unattended_h = 0;

    std::vector<TagId> tools;
    std::vector<Stack> inputs;
    std::vector<Stack> outputs;
    StructureId builds;
    double fuel_h = 0;
    Deed deed = Deed::none;
    bool scripted = false;
    double luck = 0.05;
    bool repeats = false;
    bool conceals = false;
    bool lays_in = false;
    Handwork by_hand = Handwork::none;
    int offer_rank = 5;

    double speed_m_s = 1;
    double deepest_m = 1000;

    Need need = Need::water;
    double amount = 1;
    int every_turns = 15;
    bool until_full = false;

    /// Whether it pays so late that nobody would wait for it if there were another way.
    bool takes_seasons() const { return unattended_h > long_wait_h; }
    static constexpr double long_wait_h = 30 * 24;
    const std::string& doing_or_name() const { return doing.empty() ? name : doing; }
    bool is_restful() const { return posture == Posture::rest || posture == Posture::sleep; }
};

void describe(Form& form, Action& action);

} // namespace ochre
