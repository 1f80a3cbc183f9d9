#include "audio/music.hpp"

#include "sim/viewpoint.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double slow_fade_s = 4;
constexpr double quick_fade_s = 1.2;
constexpr double danger_lingers_s = 6;
constexpr double shortest_mood_s = 30;

bool is_peaceful(Cue mood) {
    return mood == Cue::calm || mood == Cue::night;
}

} // namespace

Cue mood_of(const World& world, Vec3 ear) {
    constexpr double near_m = 80;
    const bool beset = std::ranges::any_of(world.herds, [&](const auto& row) {
        const Herd& herd = row.component;
        return herd.is_attacking() &&
               (is_member(world, herd.quarry) || is_member(world, herd.threat)) &&
               distance(world.place_of(herd.members.front()), on_map(ear)) < near_m;
    });
    if (beset || own_band(world).fight.on) {
        return Cue::danger;
    }
    return is_dark(world.now, on_map(ear)) ? Cue::night : Cue::calm;
}

Music::~Music() {
    repertoire_.speakers().stop(ticket_, quick_fade_s);
}

void Music::update(Cue mood) {
    const double now_s = repertoire_.now_s();
    const bool playing = repertoire_.speakers().is_on(ticket_);
    if (playing) {
        next_piece_s_ = now_s + repertoire_[piece_].gap_s;
    }
    const double lasts_s = mood_ == Cue::danger ? danger_lingers_s : shortest_mood_s;
    const bool waits =
        mood_ && mood_ != Cue::menu && is_peaceful(mood) && now_s < mood_at_s_ + lasts_s;
    if (mood != mood_ && !waits) {
        // Dusk and dawn don't break a silence.
        const bool keeps_silence = mood_ && is_peaceful(*mood_) && is_peaceful(mood) && !playing;
        // A piece that was asked for before the first update stands.
        if (!keeps_silence && (mood_ || !playing)) {
            cross_fade(repertoire_.one_for(mood), mood == Cue::danger ? quick_fade_s : slow_fade_s);
        }
        mood_ = mood;
        mood_at_s_ = now_s;
    } else if (mood == mood_ && !playing && now_s >= next_piece_s_) {
        cross_fade(repertoire_.one_for(mood), 0);
    }
    mood_at_s_ = mood == Cue::danger ? now_s : mood_at_s_;
}

void Music::play(SoundId piece) {
    cross_fade(piece, quick_fade_s);
}

void Music::cross_fade(SoundId piece, double fade_s) {
    Speakers& speakers = repertoire_.speakers();
    const bool overlaps = speakers.is_on(ticket_);
    speakers.stop(ticket_, fade_s);
    piece_ = piece;
    ticket_ = repertoire_.play(piece,
                               {.origin = {.in_world = false}, .fade_in_s = overlaps ? fade_s : 0});
    next_piece_s_ = repertoire_.now_s() + (piece ? repertoire_[piece].gap_s : 0);
}

} // namespace ochre
