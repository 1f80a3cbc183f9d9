/// A game that is under way: its simulation, its pace, the commands that go in, the events that
/// come out, and its saves. It knows nothing of windows. Whoever shows it does this over and over:
///
///     draw; give(commands); advance(deadline)
#pragma once

#include "game/loop.hpp"
#include "game/metronome.hpp"
#include "game/records.hpp"
#include "game/replayer.hpp"
#include "save/save_folder.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {

class RunningGame : Host {
public:
    /// What passes the time. It follows from the world, and from what has been begun here.
    enum class Phase : std::uint8_t { play, scene, journey, lapse, replay };

    /// With no folder it is a trial, and is never saved.
    RunningGame(std::string name, Simulation simulation, std::optional<SaveFolder> folder,
                const std::optional<TimeLapse>& lapse = {});
    /// A recorded game, which takes no commands.
    explicit RunningGame(Replayer replayer);
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;

    const std::string& name() const { return name_; }
    const World& world() const { return simulation_.view(); }
    EntityId player() const { return player_of(world()); }
    /// For scenes and the console, which act through scripts' commands.
    Simulation& simulation() { return simulation_; }

    Phase phase() const { return phase_; }
    /// That of the present phase.
    Pace& pace() { return has_own_pace() ? set_pace_ : players_pace_; }
    const Pace& pace() const { return has_own_pace() ? set_pace_ : players_pace_; }

    /// Is told of each event on the turn that it happens.
    std::function<void(const Event&)> listener;

    /// As the player's command. The listener has heard what came of it by the time that this
    /// returns.
    Outcome give(const PlayerRequest& request);
    /// Runs the turns of one render, or as many of them as there is time for.
    void advance(Clock::time_point deadline);

    /// While a scene has the player, their hands are off the controls and time runs at 1x.
    void hold_for_scene(bool held);

    /// Leaves the band to itself for so long, or until something happens that `halts` it.
    void begin_lapse(Turns span, const ForEach<Halt, bool>& halts);
    const std::optional<TimeLapse>& lapse() const { return lapse_; }
    /// When its time is up, it still waits for a move of the camp to end.
    bool is_lapse_over() const;
    /// What has ended it early, if the player had asked to be stopped for that.
    std::optional<Halt> halted_for() const { return halted_for_; }
    /// A time-lapse stands still for a choice that the player hasn't left to the band.
    bool awaits_choice() const;
    /// Gives the player their body back.
    void end_lapse();

    const std::optional<Replayer>& replayer() const { return replayer_; }

    const std::optional<SaveFolder>& folder() const { return folder_; }
    bool is_trial() const { return !folder_; }
    /// The hash that it had when it was last saved or loaded.
    std::string saved_hash;
    bool has_unsaved_play() const { return !is_trial() && saved_hash != simulation_.hash(); }
    /// True once in each period, if there is anything to save. With no period, never.
    bool is_autosave_due(Clock::time_point now, Seconds period);
    /// Throws an `Error` if it can't be written.
    void save(Slot slot, const Thumbnail& thumbnail = {});

    /// From now on it keeps a black box in that folder.
    Records& start_records(const Path& black_box) {
        return records_.emplace(simulation_, black_box);
    }
    /// Call once a frame. Throws as `Records::keep_up` does.
    void keep_up();

private:
    void hear(const Event& event) override;
    bool is_out_of_time() override;
    void run_until(Simulation& simulation, Turns turn) override;

    bool has_own_pace() const { return phase_ != Phase::play && phase_ != Phase::replay; }
    Phase phase_now() const;
    void follow_phase();

    std::string name_;
    std::optional<Replayer> replayer_;
    Simulation simulation_;
    std::optional<SaveFolder> folder_;
    std::optional<Records> records_;
    Clock::time_point autosaved_at_ = Clock::now();

    Phase phase_ = Phase::play;
    Pace players_pace_;
    Pace set_pace_;
    bool in_scene_ = false;
    std::optional<TimeLapse> lapse_;
    bool halted_ = false;
    std::optional<Halt> halted_for_;

    /// Of the turns that are being run.
    Clock::time_point deadline_;
};

} // namespace ochre
