/// A world that has been arranged so that a match holds. Each condition is made true in the state
/// itself, so conditions that can't hold together undo one another.
#pragma once

#include "support/trial.hpp"

namespace ochre::test {

class Stagehand {
public:
    enum class Between : std::uint8_t { nobody, members, member_and_player, stranger_and_player };

    /// With a `guest`, another band is camped with the player's.
    Stagehand(const Match& match, Between who, bool guest = false);

    World& world() const { return *world_; }

    EntityId speaker;
    EntityId listener;

private:
    std::unique_ptr<World> world_;
};

} // namespace ochre::test
