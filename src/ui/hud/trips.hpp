/// Setting out for a place: to move the camp there, or only to go and look.
#pragma once

#include "ui/hud/game.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {

class Trip {
public:
    Trip(const Game& game, Vec2 goal);

    Vec2 goal() const { return goal_; }
    double on_foot_m() const { return on_foot_m_; }
    /// Takes 170 units of height. Gives the command that the player has chosen, if any.
    std::optional<PlayerRequest> show(const Page& page, const Box& box, Menu& menu,
                                      const Game& game) const;

private:
    Vec2 goal_;
    double on_foot_m_ = 0;
    /// What a move would take, and what to beware of.
    std::string cost_;
    std::string warning_;
};

} // namespace ochre
