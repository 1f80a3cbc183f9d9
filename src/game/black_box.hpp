/// Keeps the recent past of a game in a folder, against a crash or a violation: a checkpoint, and a
/// recording that starts from it. If the folder can't be written, the game goes on without it.
#pragma once

#include "core/paths.hpp"
#include "game/recorder.hpp"

namespace ochre {

class BlackBox {
public:
    /// It attaches to the simulation as a `Recorder` does. The files stay unless it is discarded.
    BlackBox(Simulation& simulation, Path folder, Fingerprint fingerprint);

    /// Call when turns have passed and the world is sound. Every ten days it starts afresh.
    void keep_up();
    /// Deletes the folder, when all has gone well.
    void discard();

    /// Where this process keeps the box of the game that it calls `name`.
    static Path folder_for(const Paths& paths, std::string_view name = "game");
    static Path checkpoint_in(const Path& folder) { return folder / "checkpoint.ochre"; }
    static Path recording_in(const Path& folder) { return folder / "commands.ochrec"; }

private:
    void start_afresh();

    Simulation& simulation_;
    Path folder_;
    Fingerprint fingerprint_;
    Turns next_start_;
    std::unique_ptr<Recorder> recorder_;
};

} // namespace ochre
