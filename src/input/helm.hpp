/// Turns the input table and the mouse into the commands that steer the player's body.
#pragma once

#include "input/input_table.hpp"
#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

class Helm {
public:
    /// Looks the way that the player's body faces.
    explicit Helm(const World& world);

    /// The gaze turns at once; the body follows with the next commands.
    void turn(double right, double up);
    /// By a share of the way.
    void turn_towards(const command::Look& gaze, double share) {
        turn(share * std::remainder(gaze.yaw - gaze_.yaw, full_turn),
             share * (gaze.pitch - gaze_.pitch));
    }
    /// Turns the gaze with any deck that the player rides.
    void ride(const World& world);
    const command::Look& gaze() const { return gaze_; }

    /// Remembers presses until the next commands, since frames may fall between turns.
    /// True if the player is trying to move or fight.
    bool note(const InputTable& table);

    /// What brings the simulation up to date with the player's hands. Idle hands give nothing.
    std::vector<PlayerRequest> commands(const InputTable& table, const World& world);

private:
    command::Look gaze_;
    bool turned_ = false;
    /// The boat ridden when last asked, and its yaw then.
    EntityId boat_;
    double boat_yaw_ = 0;
    ForEach<Control, bool> pressed_;
};

} // namespace ochre
