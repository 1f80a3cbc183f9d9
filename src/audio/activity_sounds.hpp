#pragma once

#include "audio/loops.hpp"

namespace ochre {

struct World;
struct Herd;

/// What people and animals sound like as they go about: steps, work and calls. All keep their own
/// pace in real time, so that no game speed multiplies them.
class ActivitySounds {
public:
    ActivitySounds(Repertoire& repertoire, Loops& loops) : repertoire_(repertoire), loops_(loops) {}

    void update(const World& world, double seconds, double speed);
    /// The creature's call, higher if it is small. False if that is out of earshot.
    bool cry(const World& world, EntityId creature, double pitch);

private:
    /// What is remembered of a creature or a herd in earshot.
    struct Beat {
        /// The share of a stride that has been made.
        double stride = 0;
        double next_s = 0;
        bool roused = false;
        /// What was last started, and for which action.
        Ticket ticket = Ticket::none;
        ActionId action;
        bool seen = false;
    };

    Beat& beat_of(EntityId id);
    void tread(const World& world, EntityId id, double seconds);
    void work(const World& world, EntityId person);
    void call(const World& world, EntityId id, const Herd& herd);

    Repertoire& repertoire_;
    Loops& loops_;
    std::map<EntityId, Beat> beats_;
    /// Of any call that is not an alarm.
    double next_call_s_ = 0;
    bool hurried_ = false;
};

} // namespace ochre
