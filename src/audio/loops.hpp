#pragma once

#include "audio/repertoire.hpp"

namespace ochre {

/// The sounds that go on for as long as they are asked for on every update.
class Loops {
public:
    explicit Loops(Repertoire& repertoire) : repertoire_(repertoire) {}
    ~Loops();
    Loops(const Loops&) = delete;
    Loops& operator=(const Loops&) = delete;

    /// `maker` tells two fires apart, and may be none.
    void hold(SoundId id, EntityId maker, const Origin& origin, double gain);
    /// Fades out what has not been held since the last call.
    void release_rest();

private:
    struct Loop {
        Ticket ticket = Ticket::none;
        bool held = false;
        bool placed = false;
        double captioned_at_s = -1e9;
    };

    Repertoire& repertoire_;
    std::map<std::pair<SoundId, EntityId>, Loop> loops_;
};

} // namespace ochre
