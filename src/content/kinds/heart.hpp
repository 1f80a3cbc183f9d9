/// What people go through, and what that leaves: memories, wants that are met, and names.
#pragma once

#include "content/kinds/match.hpp"

namespace ochre {

/// docs/writing.md describes each.
enum class Experience : std::uint8_t {
    none,
    lost_to_beast,
    lost_to_water,
    lost_to_want,
    lost_to_sickness,
    lost_to_age,
    lost_by_mishap,
    lost_infant,
    kin_left,
    mauled,
    first_kill,
    big_kill,
    great_kill,
    slew_hunter,
    tended,
    healed,
    taught,
    gave_lesson,
    paired,
    conceived,
    child_born,
    quarrel,
    happening,
    found_craft,
    found_ground,
    came_over,
    met_strangers,
    left_home,
    helped,
    struck,
    inherited,
    starved,
    feasted,
    through_ice,
    came_of_age,
    adorned,
    moved_camp,
    told_tale,
    painted,
    won_contest,
    wish_met,
    broken_promise
};

constexpr auto names_of(Experience /*unused*/) {
    return words("none", "lost_to_beast", "lost_to_water", "lost_to_want", "lost_to_sickness",
                 "lost_to_age", "lost_by_mishap", "lost_infant", "kin_left", "mauled", "first_kill",
                 "big_kill", "great_kill", "slew_hunter", "tended", "healed", "taught",
                 "gave_lesson", "paired", "conceived", "child_born", "quarrel", "happening",
                 "found_craft", "found_ground", "came_over", "met_strangers", "left_home", "helped",
                 "struck", "inherited", "starved", "feasted", "through_ice", "came_of_age",
                 "adorned", "moved_camp", "told_tale", "painted", "won_contest", "wish_met",
                 "broken_promise");
}

/// Gratitude and rivalry are towards whoever the memory is of.
enum class Emotion : std::uint8_t { none, grief, fear, gratitude, rivalry, pride, joy, shame };

constexpr auto names_of(Emotion /*unused*/) {
    return words("none", "grief", "fear", "gratitude", "rivalry", "pride", "joy", "shame");
}

/// The blanks that follow a person's sex.
inline constexpr std::string_view pronoun_blanks = "{he}{him}{his}{He}{His}";

struct Memory {
    static constexpr std::string_view kind = "memory";

    std::string id;
    Experience from = Experience::none;
    std::string tells;
    double weight = 50;
    Emotion stirs = Emotion::none;
    double days = 0;
    double opinion = 0;
};

struct Want {
    static constexpr std::string_view kind = "want";

    std::string id;
    std::string tells;
    std::string help;
    Match match;
    ForEach<Experience, bool> met_by;
    double weight = 0;
    double patience_days = 100;
};

struct Byname {
    static constexpr std::string_view kind = "byname";

    std::string id;
    std::string name;
    std::string why;
    Experience after = Experience::none;
    std::vector<SpeciesId> species;
    int times = 1;
    int rank = 50;
};

void describe(Form& form, Memory& memory);
void describe(Form& form, Want& want);
void describe(Form& form, Byname& byname);

} // namespace ochre
