/// A player who does things at random: bouts of commands of every kind, sensible and not, between
/// spells on autopilot. It keeps a few people alive to play with. The same world gets the same
/// commands.
#pragma once

#include "sim/simulation.hpp"

namespace ochre {

class Monkey {
public:
    /// Sends commands, and gives the later turn on which it next will.
    Turns play(Simulation& simulation);

private:
    int left_in_bout_ = 0;
};

/// A command of any kind, with things of this world for most of its fields.
Command random_command(const World& world, Dice& dice);

} // namespace ochre
