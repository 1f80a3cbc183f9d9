#include "game/running_game.hpp"

#include "game/staging.hpp"

namespace ochre {
namespace {

/// A day in about five seconds.
constexpr Turns travel_speed{16384};

std::optional<Halt> halt_for(const World& world, const Event& event) {
    if (event.band != own_band_id(world)) {
        return std::nullopt;
    }
    for (const auto& [happened, halt] : {std::pair{event.is<event::Born>(), Halt::birth},
                                         {event.is<event::InfantDied, event::Died>(), Halt::death},
                                         {event.is<event::Paired>(), Halt::pairing},
                                         {event.is<event::StrangersCame>(), Halt::strangers},
                                         {event.is<event::FightBegan>(), Halt::fight},
                                         {event.is<event::CampMoved>(), Halt::move}}) {
        if (happened) {
            return halt;
        }
    }
    return std::nullopt;
}

Turns speed_of(const TimeLapse& lapse) {
    constexpr std::int64_t renders_at_least = 120;
    const Turns span = lapse.end - lapse.start;
    return span > one_day ? Pace::flat_out
                          : std::max(one_turn, Turns{span.count / renders_at_least});
}

} // namespace

RunningGame::RunningGame(std::string name, Simulation simulation, std::optional<SaveFolder> folder,
                         const std::optional<TimeLapse>& lapse)
    : name_(std::move(name)), simulation_(std::move(simulation)), folder_(std::move(folder)),
      lapse_(lapse) {
    players_pace_.hurry(world());
    follow_phase();
}

RunningGame::RunningGame(Replayer replayer)
    : replayer_(std::move(replayer)), simulation_(replayer_->begin()), phase_(Phase::replay) {}

Outcome RunningGame::give(const PlayerRequest& request) {
    if (replayer_) {
        return invalid_command;
    }
    const EntityId before = player();
    const Outcome outcome = simulation_.apply(PlayerCommand{before, request});
    if (player() != before) {
        players_pace_ = {};
        players_pace_.hurry(world());
    }
    pass_on_events(simulation_, pace(), *this);
    follow_phase();
    return outcome;
}

void RunningGame::advance(Clock::time_point deadline) {
    follow_phase();
    deadline_ = deadline;
    Turns limit = lapse_ && world().now < lapse_->end ? lapse_->end : never;
    if (replayer_) {
        limit = replayer_->last_turn();
    }
    // The world waits for a player who has died to choose who goes on.
    if (!is_lapse_over() && !awaits_choice() &&
        (phase_ != Phase::play || world().is_alive(player()))) {
        run_to_next_render(simulation_, pace(), *this, limit);
    }
    follow_phase();
}

void RunningGame::hold_for_scene(bool held) {
    in_scene_ = held;
    for (const Control control : all_of<Control>()) {
        if (held && players_controller(world()).steering.held[control]) {
            give(command::Hold{control, false});
        }
    }
    follow_phase();
}

void RunningGame::begin_lapse(Turns span, const ForEach<Halt, bool>& halts) {
    give(command::SetLeader{Leader::player});
    give(command::Autopilot{true});
    const TimeLapse lapse{world().now, world().now + span, halts,
                          static_cast<std::uint32_t>(own_band(world()).chronicle.annals.size())};
    lapse_ = lapse;
    halted_ = false;
    halted_for_.reset();
    follow_phase();
    set_pace_ = Pace(speed_of(lapse));
}

bool RunningGame::is_lapse_over() const {
    return lapse_ &&
           (halted_ || (world().now >= lapse_->end && !own_band(world()).journey.moves_camp()));
}

bool RunningGame::awaits_choice() const {
    const Council& council = own_band(world()).council;
    return lapse_ && council.choice.is_open() && !council.delegated[council.choice.matter];
}

void RunningGame::end_lapse() {
    lapse_.reset();
    give(command::SetLeader{Leader::wise});
    give(command::Autopilot{false});
    players_pace_.hurry(world());
}

bool RunningGame::is_autosave_due(Clock::time_point now, Seconds period) {
    const bool due = period > Seconds() && now > autosaved_at_ + period;
    autosaved_at_ = due ? now : autosaved_at_;
    return due && has_unsaved_play();
}

void RunningGame::save(Slot slot, const Thumbnail& thumbnail) {
    if (folder_) {
        folder_->store(name_, slot,
                       encode_save(world().content, world(), name_, thumbnail, lapse_));
        saved_hash = simulation_.hash();
    }
}

void RunningGame::keep_up() {
    if (records_) {
        records_->keep_up();
    }
}

void RunningGame::hear(const Event& event) {
    if (lapse_) {
        const std::optional<Halt> halt = halt_for(world(), event);
        const auto* death = event.as<event::Died>();
        halted_for_ = !halted_for_ && halt && lapse_->halts[*halt] ? halt : halted_for_;
        halted_ = halted_ || halted_for_ || event.is<event::Won, event::Lost>() ||
                  (death != nullptr && !heir_of(world(), own_band_id(world())));
        lapse_->kills += death != nullptr && is_member(world(), death->culprit) ? 1 : 0;
        lapse_->fights += halt == Halt::fight ? 1 : 0;
        lapse_->visits += halt == Halt::strangers ? 1 : 0;
        // A queue or a journey, begun while a choice waited, hands the body back when it ends.
        if (event.is<event::TasksEnded, event::JourneyEnded>()) {
            set_autopilot(simulation_, true);
        }
    }
    if (listener) {
        listener(event);
    }
}

bool RunningGame::is_out_of_time() {
    if (phase_now() != phase_ || is_lapse_over() || awaits_choice() ||
        (replayer_ && replayer_->is_over())) {
        return true;
    }
    if (!lapse_) {
        return Clock::now() >= deadline_;
    }
    // A long lapse runs on to the next noon, so that the picture doesn't flicker.
    const int hour = date_of(world().now).hour;
    const bool in_view = !lapse_->is_long() || (hour >= 11 && hour < 14);
    return in_view && Clock::now() >= deadline_;
}

void RunningGame::run_until(Simulation& simulation, Turns turn) {
    if (!replayer_) {
        simulation.run_until(turn);
        return;
    }
    replayer_->play_to(simulation, turn, [&](const Event& event) {
        players_pace_.answer(world(), event);
        hear(event);
    });
}

RunningGame::Phase RunningGame::phase_now() const {
    if (replayer_ || in_scene_) {
        return replayer_ ? Phase::replay : Phase::scene;
    }
    if (lapse_) {
        return Phase::lapse;
    }
    return own_band(world()).journey.leader == player() ? Phase::journey : Phase::play;
}

void RunningGame::follow_phase() {
    const Phase before = std::exchange(phase_, phase_now());
    if (phase_ == before) {
        return;
    }
    if (before == Phase::journey || before == Phase::lapse) {
        players_pace_ = {};
    }
    const Turns speed = phase_ == Phase::journey ? travel_speed : one_turn;
    set_pace_ = Pace(lapse_ && !in_scene_ ? speed_of(*lapse_) : speed);
}

} // namespace ochre
