#include "audio/loops.hpp"

namespace ochre {
namespace {

constexpr double fade_s = 0.7;
/// A loop is captioned when it is at least this loud, and again after so long.
constexpr double noticed_gain = 0.15;
constexpr double between_loop_captions_s = 45;

} // namespace

Loops::~Loops() {
    for (const auto& [key, loop] : loops_) {
        repertoire_.speakers().stop(loop.ticket, fade_s);
    }
}

void Loops::hold(SoundId id, EntityId maker, const Origin& origin, double gain) {
    if (!repertoire_.carries(id, origin, gain)) {
        return;
    }
    Speakers& speakers = repertoire_.speakers();
    Loop& loop = loops_[{id, maker}];
    loop.held = true;
    // A loop is spread all round, or not, when it starts.
    if (loop.placed != origin.place.has_value()) {
        speakers.stop(std::exchange(loop.ticket, Ticket::none), fade_s);
        loop.placed = origin.place.has_value();
    }
    if (speakers.is_on(loop.ticket)) {
        speakers.steer(loop.ticket, origin, gain);
    } else {
        loop.ticket =
            repertoire_.play(id, {.origin = origin, .gain = gain, .fade_in_s = fade_s}, false);
    }
    const bool own = maker && !origin.place;
    if (!own && repertoire_.now_s() > loop.captioned_at_s + between_loop_captions_s &&
        gain * bearing_of(speakers.ear(), origin, repertoire_[id].range_m).gain > noticed_gain) {
        repertoire_.caption(id, origin.place);
        loop.captioned_at_s = repertoire_.now_s();
    }
}

void Loops::release_rest() {
    for (auto next = loops_.begin(); next != loops_.end();) {
        if (std::exchange(next->second.held, false)) {
            ++next;
        } else {
            repertoire_.speakers().stop(next->second.ticket, fade_s);
            next = loops_.erase(next);
        }
    }
}

} // namespace ochre
