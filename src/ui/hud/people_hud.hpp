/// What the player is told of rites, of other bands' pleas and of the gathering.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

/// Tells of a rite, or of how a dilemma was settled. False for any other event.
bool narrate_people(Messages& messages, const World& world, const Event& event);

/// Somewhere that the player is wanted.
struct Summons {
    Vec2 place;
    std::string label;
};

/// The rite that is next, the pleas that are open, and the gathering once it is near.
std::vector<Summons> summonses(const World& world);
/// What the band has asked for, other than goods, in its own words.
std::string plea_text(const World& world, const Relation& relation);

} // namespace ochre
