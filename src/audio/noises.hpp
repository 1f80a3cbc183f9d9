#pragma once

#include "audio/activity_sounds.hpp"
#include "sim/state/world.hpp"

namespace ochre {

/// The sounds of events. Each cue, and all together, are rationed in real time, and the more
/// tightly when the game runs fast.
class Noises {
public:
    Noises(Repertoire& repertoire, ActivitySounds& activity);

    void hear(const World& world, const Event& event, double speed);

private:
    void sound(const World& world, Cue cue, EntityId maker, double gain = 1);
    void cry(const World& world, EntityId creature, double pitch);
    void hear_attack(const World& world, const Event& event);
    void hear_landing(const World& world, EntityId id, double speed_m_s);
    void hear_clue(const World& world, const event::GameFound& found);
    void hear_harm(const World& world, const Event& event);

    Repertoire& repertoire_;
    ActivitySounds& activity_;
    /// The cue that has each event's name, or else one that it borrows.
    ForEach<EventKind, std::optional<Cue>> cue_for_;
    ForEach<Cue, double> next_s_;
    /// Several cues may share a tune.
    std::map<SoundId, double> next_tune_s_;
    double next_any_s_ = 0;
    double next_cry_s_ = 0;
    /// Of the event that is being heard.
    bool hurried_ = false;
    bool is_others_ = false;
};

} // namespace ochre
