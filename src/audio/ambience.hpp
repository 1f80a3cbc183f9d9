#pragma once

#include "audio/loops.hpp"

namespace ochre {

struct World;

/// The sound of the place itself: weather, water, fires, birds and insects. A sound that loops is
/// as loud as its cue is strong; any other is scattered round the ear that much more often.
class Ambience {
public:
    Ambience(Repertoire& repertoire, Loops& loops) : repertoire_(repertoire), loops_(loops) {}

    /// Thunder follows each flash of `lightning`.
    void update(const World& world, double seconds, bool lightning);

private:
    /// `strength` is 1 for a sound as its entry has it.
    void sound(Cue cue, double strength, const Origin& origin = {}, EntityId maker = {});
    void sound(SoundId id, double strength, const Origin& origin, EntityId maker);
    void sound_happenings(const World& world);
    void sound_air(const World& world);
    void sound_water(const World& world);
    void sound_fires(const World& world);

    Repertoire& repertoire_;
    Loops& loops_;
    /// Of this update.
    double seconds_ = 0;
    bool lightning_ = false;
};

} // namespace ochre
