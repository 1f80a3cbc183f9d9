/// What New game and the command line can choose about how a game starts.
#pragma once

#include "core/season.hpp"

#include <string>

namespace ochre {

struct Content;
struct Scenario;

inline constexpr std::string_view default_scenario = "valley";

/// What is left empty is as the scenario has it.
struct StartChoices {
    std::string scenario{default_scenario};
    /// A biome's id.
    std::string land;
    std::optional<Season> season;
    std::string difficulty;
    std::optional<int> band;
    std::optional<bool> discovery;
};

/// Its name; or its id in words, if it has none or only that of the default, which it is like.
std::string title_of(const Content& content, const Scenario& scenario);

/// Throws an `Error` for an id that the content lacks, or a biome that no land is made of.
Scenario chosen_scenario(const Content& content, const StartChoices& choices);

} // namespace ochre
