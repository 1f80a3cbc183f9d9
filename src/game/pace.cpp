#include "game/pace.hpp"

#include "sim/actions/handwork.hpp"
#include "sim/viewpoint.hpp"

#include <bit>

namespace ochre {
namespace {

constexpr std::array steps{Turns{1},    Turns{2},     Turns{4},      Turns{8},
                           Turns{16},   Turns{64},    Turns{256},    Turns{1024},
                           Turns{4096}, Turns{16384}, Pace::flat_out};

/// A long action is sped up to take at most this many renders; each round of one that repeats,
/// fewer. A walk takes longer, so that the player sees the way.
constexpr std::int64_t renders_for_work = 45;
constexpr std::int64_t renders_for_round = 15;
constexpr std::int64_t renders_for_walk = 60;
/// Nobody wants to watch a night go by.
constexpr std::int64_t renders_for_sleep = 10;
/// A queue has many steps, so each is only glimpsed.
constexpr std::int64_t renders_for_step = 8;
constexpr Turns between_steps{512};
/// Nobody knows how long a trail is.
constexpr Turns on_a_trail{16};

std::int64_t renders_for(const Action& action) {
    if (action.posture == Posture::sleep) {
        return renders_for_sleep;
    }
    return action.repeats ? renders_for_round : renders_for_work;
}

} // namespace

Turns Pace::turns_per_render(const World& world) const {
    if (!pinned_ && swing_of(world, player_of(world))) {
        return one_turn;
    }
    const Turns set = std::min(top_, hurries_ ? hurried_.value_or(chosen_) : chosen_);
    const Steering& steering = players_controller(world).steering;
    const bool by_hand = players_controller(world).mode == Mode::steered &&
                         !world.people[player_of(world)].activity &&
                         (steering.wants_to_move() || steering.wants(Control::jump));
    return by_hand && !pinned_ ? std::min(set, steering_cap) : set;
}

void Pace::limit(bool hurries, Turns top) {
    hurries_ = hurries;
    top_ = top;
    setting() = std::min(setting(), top);
}

void Pace::faster() {
    if (!std::exchange(paused_, false) && setting() != flat_out) {
        setting() = *std::ranges::upper_bound(steps, setting());
    }
}

void Pace::slower() {
    if (setting() == one_turn) {
        paused_ = true;
    } else {
        setting() = *(std::ranges::lower_bound(steps, setting()) - 1);
    }
}

void Pace::normal() {
    setting() = one_turn;
    paused_ = false;
}

void Pace::hurry(const World& world) {
    hurried_.reset();
    if (players_controller(world).mode == Mode::queue) {
        hurry_through_tasks(world);
        return;
    }
    const auto& activity = world.people[player_of(world)].activity;
    if (!activity) {
        return;
    }
    if (world.content[activity->action].handler == Handler::trail) {
        hurried_ = std::max(chosen_, on_a_trail);
        return;
    }
    const std::int64_t renders =
        activity->approaching ? renders_for_walk : renders_for(world.content[activity->action]);
    const std::int64_t left = (activity->until - world.now).count;
    if (left > renders) {
        const auto speed = std::bit_ceil(static_cast<std::uint64_t>((left - 1) / renders + 1));
        hurried_ = std::max(chosen_, Turns{static_cast<std::int64_t>(speed)});
    }
}

void Pace::hurry_through_tasks(const World& world) {
    constexpr Turns slowest{64};
    constexpr Turns fastest{8192};
    const auto& activity = world.people[player_of(world)].activity;
    const std::int64_t left = activity ? (activity->until - world.now).count : 0;
    const auto speed = std::bit_ceil(
        static_cast<std::uint64_t>(std::max<std::int64_t>(0, left) / renders_for_step + 1));
    hurried_ =
        std::max(chosen_, std::clamp(Turns{static_cast<std::int64_t>(speed)}, slowest, fastest));
}

void Pace::answer(const World& world, const Event& event) {
    if (!pinned_ && event.band == own_band_id(world) &&
        event.is<event::StrangersCame, event::AwaitingOrders>()) {
        normal();
    }
    if (pinned_ || event.subject != player_of(world)) {
        return;
    }
    if (event.is<event::ActionStarted, event::Arrived>()) {
        hurry(world);
    } else if (event.is<event::ActionFinished, event::ActionStopped>()) {
        // Between the steps of a queue there may be a hunt, which is no action.
        hurried_ = players_controller(world).mode == Mode::queue
                       ? std::optional(std::max(chosen_, between_steps))
                       : std::nullopt;
    } else if (event.is<event::TasksEnded>()) {
        hurried_.reset();
    } else if (event.is<event::Interrupted, event::Died, event::TrailEnded>()) {
        hurried_.reset();
        chosen_ = one_turn;
    }
}

} // namespace ochre
