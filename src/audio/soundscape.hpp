#pragma once

#include "audio/ambience.hpp"
#include "audio/music.hpp"
#include "audio/noises.hpp"

namespace ochre {

/// One frame, as the ear has it.
struct Hearing {
    Vec3 eye;
    /// In radians; see `direction`.
    double yaw = 0;
    double pitch = 0;
    /// Real time since the last frame.
    double seconds = 0;
    /// The game's; 0 while it is paused, when only music plays.
    double speed = 1;
    /// Whether a flash is in the picture.
    bool lightning = false;
    /// The menu's music plays, even over a world.
    bool in_menu = false;
    /// A scene goes on sounding while the world waits for it, unless the player has stopped that
    /// too.
    bool scene_waits = false;
};

/// All that is heard of a world, which it reads and never changes. The content and the speakers
/// must outlive it, and what it has left playing fades when it goes.
class Soundscape {
public:
    Soundscape(const Content& content, Speakers& speakers) : repertoire_(content, speakers) {}

    /// Call for each event, before the world moves on.
    void hear(const World& world, const Event& event) { noises_.hear(world, event, speed_); }
    /// Call once a frame, and then `Speakers::update`. With no world there is only the menu's
    /// music.
    void update(const World* world, const Hearing& hearing);

    /// For scenes. Music takes the place of what is playing; a loop goes on until `stop_played`.
    void play(SoundId sound, std::optional<Vec3> place = {});
    /// For the interface.
    void play(Cue cue) { play(repertoire_.one_for(cue)); }
    void stop_played() { played_loops_.clear(); }
    /// A person says something, without words, in a voice of their own.
    void speak(const World& world, EntityId person);

    std::vector<Caption> take_captions() { return repertoire_.take_captions(); }

private:
    Repertoire repertoire_;
    Loops loops_{repertoire_};
    Ambience ambience_{repertoire_, loops_};
    ActivitySounds activity_{repertoire_, loops_};
    Noises noises_{repertoire_, activity_};
    Music music_{repertoire_};
    std::map<SoundId, Origin> played_loops_;
    double speed_ = 1;
};

} // namespace ochre
