/// Setting out for a place: to move the camp there, or only to go and look, alone or with some.
#pragma once

#include "ui/hud/game.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {

class Trip {
public:
    Trip(const Game& game, Vec2 goal, bool by_river = false);

    Vec2 goal() const { return goal_; }
    double on_foot_m() const { return on_foot_m_; }
    /// While the player is choosing companions, it needs all the room down the side of the map.
    bool is_choosing() const { return choosing_; }
    /// Takes 200 units of height, but for that. Gives the command that the player has chosen, if
    /// any.
    std::optional<PlayerRequest> show(const Page& page, const Box& box, Menu& menu,
                                      const Game& game);

private:
    std::optional<PlayerRequest> show_companions(const Page& page, const Box& box, Menu& menu,
                                                 const Game& game);

    Vec2 goal_;
    bool by_river_ = false;
    bool choosing_ = false;
    std::vector<EntityId> companions_;
    Scroll scroll_;
    double on_foot_m_ = 0;
    /// What a move would take, and what to beware of.
    std::string cost_;
    std::string warning_;
};

} // namespace ochre
