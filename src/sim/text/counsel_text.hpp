/// Choices, happenings, grounds and goals in the string table's words.
#pragma once

#include "sim/queries/wording.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// How long the walk of a move takes.
std::string way_time_text(const Content& content, const Counsel& move);

struct CounselText {
    std::string speaker;
    std::string say;
    std::string reason;
    std::string cost;
    std::string risk;
};

/// What the choice is about, in a heading and a sentence or two.
std::pair<std::string, std::string> choice_text(const World& world, EntityId band);
CounselText counsel_text(const World& world, EntityId band, const Counsel& option);

/// Fills in one of a happening's texts, as it is seen from a camp.
std::string happening_text(const World& world, Vec2 camp, const std::string& words, Vec2 place,
                           SpeciesId beast, const std::string& name);
/// Likewise for a goal's.
std::string goal_text(const World& world, Vec2 camp, const std::string& words,
                      const Pursuit& pursuit);
/// When it is next in season, from today, or how long it has left.
std::string season_text(const World& world, const Plenty& plenty);

} // namespace ochre
