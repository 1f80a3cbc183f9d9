#pragma once

#include "audio/repertoire.hpp"

namespace ochre {

struct World;

/// `danger` while a fight is on, or a beast is coming for someone of the band near the ear;
/// otherwise `calm` or `night`.
Cue mood_of(const World& world, Vec3 ear);

/// Plays one piece of a mood at a time, with its gap of silence after it, and cross-fades when the
/// mood changes. Danger comes in at once and is slow to leave; calm and night wait their turn, so
/// that days that race by don't chop the music up.
class Music {
public:
    explicit Music(Repertoire& repertoire) : repertoire_(repertoire) {}
    ~Music();
    Music(const Music&) = delete;
    Music& operator=(const Music&) = delete;

    void update(Cue mood);
    /// Plays a piece in place of the mood's, until it ends or the mood changes.
    void play(SoundId piece);

private:
    void cross_fade(SoundId piece, double fade_s);

    Repertoire& repertoire_;
    std::optional<Cue> mood_;
    /// When the mood began; for danger, when it was last felt.
    double mood_at_s_ = 0;
    SoundId piece_;
    Ticket ticket_ = Ticket::none;
    double next_piece_s_ = 0;
};

} // namespace ochre
