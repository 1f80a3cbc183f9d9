/// A body of know-how: some actions, how it is found, and what a band does once it has taken it up.
/// An action that is in no craft is known to everyone.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include <string>

namespace ochre {

class Form;

/// A want that sets a person thinking.
enum class Spur : std::uint8_t {
    none,
    cold,
    wet,
    hunger,
    thirst,
    load,
    snow,
    cave,
    wounds,
    sickness,
    sorrow,
    plenty,
    travel
};

constexpr auto names_of(Spur /*unused*/) {
    return words("none", "cold", "wet", "hunger", "thirst", "load", "snow", "cave", "wounds",
                 "sickness", "sorrow", "plenty", "travel");
}

struct Craft {
    static constexpr std::string_view kind = "craft";

    std::string id;
    std::string name;
    std::string help;
    std::string hint;
    std::vector<ActionId> actions;

    std::vector<BiomeId> basic_in;
    std::vector<CraftId> after;
    std::vector<ItemId> handling;
    SkillId skill;
    double level = 0;
    std::vector<SpeciesId> watching;
    Spur need = Spur::none;
    double days = 10;

    std::vector<Stack> keeps;
    std::vector<StructureId> builds;
    std::vector<ActionId> does;
    double worth = 0;

    /// Whether taking it up changes what the band does by itself.
    bool is_custom() const { return !keeps.empty() || !builds.empty() || !does.empty(); }
};

void describe(Form& form, Craft& craft);

} // namespace ochre
