/// Plays a recording back: it gives a simulation the recorded commands on their turns, and compares
/// the recorded hashes. Whoever uses it runs no turns and applies no commands of their own.
#pragma once

#include "game/loop.hpp"
#include "save/recording.hpp"
#include "save/save_file.hpp"
#include "sim/simulation.hpp"

namespace ochre {

struct Mismatch {
    /// The first turn whose hashes differ, and the last before it whose hashes agree.
    Turns turn;
    Turns agreed_at;
    std::string tables;

    std::string text() const;
};

class Replayer {
public:
    /// Each throws an `Error` if the recording is bad. The content must outlive it.
    Replayer(const Content& content, std::string bytes, const Terrain* kin = nullptr);
    static Replayer of_file(const Content& content, const Path& file);

    /// The world as the recording starts, to be given to `play_to`.
    Simulation begin() const;
    /// Runs up to `turn`, the end or the first mismatch. It takes the events, and passes them on.
    void play_to(Simulation& simulation, Turns turn,
                 const std::function<void(const Event&)>& hear = {});

    Turns first_turn() const { return start_.state.now; }
    Turns last_turn() const { return last_turn_; }
    bool is_over() const { return mismatch_ || !next_; }
    const std::optional<Mismatch>& mismatch() const { return mismatch_; }
    /// False if the game crashed or was killed, or the file was cut short.
    bool has_ending() const { return has_ending_; }
    /// How this build or its mods differ from those that made the recording; empty if neither does.
    std::string caveat() const;

private:
    void survey(std::string_view entries);
    void read_next();

    const Content& content_;
    std::string bytes_;
    std::size_t unread_at_ = 0;
    Fingerprint fingerprint_;
    Save start_;
    Turns last_turn_;
    bool has_ending_ = false;
    std::optional<RecordingEntry> next_;
    Turns agreed_at_;
    std::optional<Mismatch> mismatch_;
};

} // namespace ochre
