/// Slows time, and says why, for what a player who is only waiting wouldn't want to miss: the turns
/// of a drive, and the evening at the fire.
#pragma once

#include "ui/hud/game.hpp"

namespace ochre {

class Vigil {
public:
    enum class Drive : std::uint8_t { none, going_round, beating, moving };

    void keep(const Toolkit& kit, Game& game);

private:
    void follow_drive(const Toolkit& kit, Game& game);

    Drive drive_ = Drive::none;
    /// One of the herd that is driven.
    EntityId quarry_;
    Turns next_evening_;
};

} // namespace ochre
