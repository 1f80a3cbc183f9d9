/// What a game in the window leaves behind: a black box if it crashes, and a recording if asked.
#pragma once

#include "game/black_box.hpp"

#include <future>

namespace ochre {

class Records {
public:
    /// The simulation must stay where it is and outlive this.
    Records(Simulation& simulation, Path black_box);
    /// Deletes the black box, unless an exception is passing.
    ~Records();
    Records(const Records&) = delete;
    Records& operator=(const Records&) = delete;

    /// Call before the first `keep_up`. Throws an `Error` if the file can't be written.
    void record_in(const Path& file);
    /// Call once a frame. Throws as `Recorder::keep_up` does.
    void keep_up();

private:
    Simulation& simulation_;
    Path folder_;
    /// Found beside the game, so that play needn't wait for it.
    std::future<Fingerprint> fingerprint_;
    std::optional<Recorder> recorder_;
    std::optional<BlackBox> black_box_;
    int exceptions_at_start_ = std::uncaught_exceptions();
};

} // namespace ochre
