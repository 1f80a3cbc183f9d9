/// A player's hold on a person. Whoever has none is left to their own mind.
#pragma once

#include "sim/state/person.hpp"

namespace ochre {

/// An entry in a player's queue. With an item, it is done once they have `count` of that, by the
/// action if one is given. Otherwise the action is done `count` times, on the target while it
/// lasts.
struct Task {
    ActionId action;
    Target target;
    ItemId item;
    std::int32_t count = 1;
    /// Given as it joins the queue.
    std::uint32_t id = 0;

    void serialize(auto& archive) {
        archive(action, target, item, count);
        if (archive.is_since(2)) {
            archive(id);
        }
    }
};

/// The controls that move a body. `hurl` is called "throw" outside C++.
enum class Control : std::uint8_t {
    forward,
    back,
    left,
    right,
    sprint,
    sneak,
    jump,
    attack,
    hurl,
    block,
    dodge
};
constexpr auto names_of(Control /*unused*/) {
    return words("forward", "back", "left", "right", "sprint", "sneak", "jump", "attack", "throw",
                 "block", "dodge");
}

struct Steering {
    ForEach<Control, bool> held;
    /// Counts as held for one turn, so that no tap is too short.
    ForEach<Control, bool> pressed;

    bool wants(Control control) const { return held[control] || pressed[control]; }
    /// 1, 0 or -1.
    double axis(Control plus, Control minus) const {
        return (wants(plus) ? 1.0 : 0.0) - (wants(minus) ? 1.0 : 0.0);
    }
    bool wants_to_move() const {
        return wants(Control::forward) || wants(Control::back) || wants(Control::left) ||
               wants(Control::right);
    }

    friend bool operator==(const Steering&, const Steering&) = default;
    void serialize(auto& archive) { archive(held, pressed); }
};

/// Who decides what the body does: the controls, the mind on behalf of the queue, or the mind.
enum class Mode : std::uint8_t { steered, queue, mind };
constexpr auto names_of(Mode /*unused*/) {
    return words("steered", "queue", "mind");
}

inline constexpr std::int32_t most_seats = 8;

struct Controller {
    /// Which player it is. It stays with them from body to body, and there is always a seat 0.
    std::int32_t seat = 0;
    Mode mode = Mode::steered;
    Steering steering;
    /// Causes that the player has chosen not to be interrupted by.
    ForEach<Cause, bool> ignores;

    std::vector<Task> tasks;
    std::uint32_t last_task_id = 0;
    /// Whether they break off the queue to eat, drink, get warm and sleep.
    bool self_care = true;
    /// The queue is given up if no step of it can be started by then.
    Turns stalls_at;
    /// Where they sleep and keep a fire, for a queue that is worked far from the camp.
    std::optional<Vec2> bivouac;
    /// Whether they make their own strokes, at work that allows it.
    bool by_hand = false;

    void serialize(auto& archive) {
        archive(seat, mode, steering, ignores, tasks, last_task_id, self_care, stalls_at, bivouac,
                by_hand);
    }
};

} // namespace ochre
