#include "game/start_choices.hpp"

#include "content/content.hpp"
#include "core/error.hpp"

#include "core/text.hpp"
#include <fmt/format.h>

namespace ochre {

std::string title_of(const Content& content, const Scenario& scenario) {
    const bool is_borrowed = scenario.id != default_scenario &&
                             scenario.name == content[content.get<Scenario>(default_scenario)].name;
    if (!scenario.name.empty() && !is_borrowed) {
        return scenario.name;
    }
    std::string words = scenario.id;
    std::ranges::replace(words, '_', ' ');
    return sentence_case(words);
}

Scenario chosen_scenario(const Content& content, const StartChoices& choices) {
    constexpr double gently_rolling = 0.3;
    constexpr double level = 0.06;
    Scenario scenario = content[content.get<Scenario>(choices.scenario)];
    if (const BiomeId land =
            choices.land.empty() ? scenario.biome : content.get<Biome>(choices.land);
        land != scenario.biome) {
        if (content[land].lies == Lies::nowhere) {
            throw Error(fmt::format("the biome '{}' lies nowhere, so no game can start in it",
                                    choices.land));
        }
        // The scenario's mountains and its deer belong to its own biome.
        scenario.biome = land;
        scenario.rugged = content[land].lies == Lies::marsh ? level : gently_rolling;
        scenario.props.clear();
    }
    if (choices.season && *choices.season != season_on(scenario.day)) {
        scenario.day = first_day_of(*choices.season);
    }
    if (!choices.difficulty.empty()) {
        scenario.difficulty = content.get<Difficulty>(choices.difficulty);
    }
    scenario.discovery = choices.discovery.value_or(scenario.discovery);
    scenario.band = choices.band.value_or(scenario.band);
    return scenario;
}

} // namespace ochre
