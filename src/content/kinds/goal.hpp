/// What a band can aim at, and what comes of it.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include <string>

namespace ochre {

class Form;

/// What meets a goal; docs/year.md describes each.
enum class Aim : std::uint8_t {
    see_winters,
    find_ground,
    kill,
    avenge,
    reach_sea,
    lay_in,
    know_crafts,
    build,
    meet,
    ally,
    claim_cave,
    grow,
    travel,
    visit,
    script
};

constexpr auto names_of(Aim /*unused*/) {
    return words("see_winters", "find_ground", "kill", "avenge", "reach_sea", "lay_in",
                 "know_crafts", "build", "meet", "ally", "claim_cave", "grow", "travel", "visit",
                 "script");
}

/// A few of the near and the far are open at a time, and every way to win. A quest is open only in
/// the scenario that names it.
enum class Horizon : std::uint8_t { near, far, win, quest };

constexpr auto names_of(Horizon /*unused*/) {
    return words("near", "far", "win", "quest");
}

struct Goal {
    static constexpr std::string_view kind = "goal";

    std::string id;
    std::string name;
    std::string help;
    std::string reward;
    Horizon horizon = Horizon::near;
    int order = 0;
    std::vector<GoalId> after;

    Aim aim = Aim::see_winters;
    double amount = 1;
    PlentyId plenty;
    SpeciesId species;
    StructureId structure;

    double spirits = 20;
    CraftId teaches;
    SkillId skill;
    double reveals_km = 0;
    double regard = 0;
};

void describe(Form& form, Goal& goal);

} // namespace ochre
