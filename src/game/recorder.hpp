/// Records a game as it is played: the world as it stands, then each command, and the hashes of its
/// tables now and then. All is written as it happens, so a crash leaves what led up to it.
#pragma once

#include "core/journal.hpp"
#include "save/recording.hpp"
#include "sim/simulation.hpp"

namespace ochre {

class Recorder {
public:
    /// Throws an `Error` if the file can't be written. The simulation must stay where it is and
    /// outlive this. Of several recorders on one simulation, the last made must go first.
    Recorder(Simulation& simulation, const Path& file, Turns hash_every = one_second);
    /// Quicker, for whoever makes many.
    Recorder(Simulation& simulation, const Path& file, Turns hash_every, const Preamble& start);
    /// Finishes, unless an exception is passing: then the recording shows a crash.
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Call when turns have passed, at whatever speed. It takes the hashes if they are due. If a
    /// write has failed it throws an `Error`, once, and nothing more is recorded.
    void keep_up();
    /// Takes the last hashes and ends the recording. It throws likewise.
    void finish();

private:
    void write(const RecordingEntry& entry);
    void take_hashes();
    void throw_any_problem();

    Simulation& simulation_;
    /// None once it has ended or failed.
    std::optional<Journal> journal_;
    std::function<void(Turns, const Command&)> earlier_witness_;
    Turns hash_every_;
    Turns hashed_at_;
    std::string problem_;
    int exceptions_at_start_ = std::uncaught_exceptions();
};

} // namespace ochre
