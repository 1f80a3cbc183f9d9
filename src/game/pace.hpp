/// The game speed, as turns between renders. It is no part of the state: it watches the
/// simulation, and never touches it.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

class Pace {
public:
    /// As fast as it goes.
    static constexpr Turns flat_out = never;
    /// The most while the player steers by hand.
    static constexpr Turns steering_cap{4};

    Pace() = default;
    /// A speed that nothing changes, for runs that nobody watches.
    explicit Pace(Turns pinned) : chosen_(pinned), pinned_(true) {}

    /// What is set, be the game paused or not.
    Turns turns_per_render(const World& world) const;

    /// During a long action these change its speed alone.
    void faster();
    void slower();
    void normal();

    bool is_paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }
    /// The player's settings: whether long work speeds time up, and the most that it ever runs at.
    void limit(bool hurries, Turns top);

    /// Speeds up for the player's action, if it is a long one.
    void hurry(const World& world);
    /// Hurries when an action starts, returns when it ends, and drops to 1x on an interruption.
    void answer(const World& world, const Event& event);

private:
    void hurry_through_tasks(const World& world);
    Turns& setting() { return hurried_ && hurries_ ? *hurried_ : chosen_; }

    Turns chosen_ = one_turn;
    /// Stands in for `chosen_` until the action ends.
    std::optional<Turns> hurried_;
    bool paused_ = false;
    bool pinned_ = false;
    bool hurries_ = true;
    Turns top_ = flat_out;
};

} // namespace ochre
