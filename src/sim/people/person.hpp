/// Members of the band, and the player's hold on one of them.
#pragma once

#include "content/kinds/species.hpp"
#include "core/time.hpp"
#include "world/continent.hpp"

#include <variant>

namespace ochre {

/// What an action is done to: nothing, a spot of ground or water, the feature of a plot, an
/// entity, or an item that is carried.
using Target = std::variant<std::monostate, Vec2, Cell, EntityId, ItemId>;

/// An action under way.
struct Activity {
    ActionId action;
    Target target;
    /// Still walking to the target.
    bool approaching = false;
    /// Points to go by first, where the straight way was blocked.
    std::vector<Vec2> detour;
    /// The present walk or round of work: when it began, and when it is expected to end.
    Turns since;
    Turns until;
    /// The next turn that its handler needs. On the turns before, it would only count.
    Turns due;

    void serialize(auto& archive) {
        archive(action, target, approaching, detour, since, until, due);
    }
};

/// What the band's AI remembers between decisions.
struct Mind {
    /// The animal being stalked or followed, and when to give up.
    EntityId quarry;
    Turns hunt_until;
    Turns next_hunt;
    /// Set when the way was blocked, so that the next try starts from somewhere else.
    bool thwarted = false;
    /// Having found no way round a cliff, they look for none before this.
    Turns next_detour;

    void serialize(auto& archive) { archive(quarry, hunt_until, next_hunt, thwarted, next_detour); }
};

/// How bad a need is. Each step down interrupts once.
enum class Distress : std::uint8_t { none, critical, empty, dying };

constexpr auto names_of(Distress /*unused*/) {
    return words("none", "critical", "empty", "dying");
}

/// Each runs from 0 to 100, and grows with use.
enum class Skill : std::uint8_t { aim, tracking };
constexpr auto names_of(Skill /*unused*/) {
    return words("aim", "tracking");
}

inline constexpr double full_need = 100;

struct Person {
    std::string name;
    std::int32_t age = 0;
    ForEach<Need, double> needs;
    ForEach<Need, Distress> distress;
    /// Each from 0 to 1.
    double wetness = 0;
    double breath = 1;
    /// The air's temperature, allowing for wind, wet, clothes, work and fire.
    double feels_c = 20;
    ForEach<Skill, double> skills{{40, 20}};
    std::vector<Stack> carried;
    /// The weapon that they have chosen; with none, or none left, they use their best.
    ItemId wielded;
    /// What they last kindled, and when it goes out.
    ItemId torch;
    Turns torch_until;
    std::optional<Activity> activity;
    bool sneaking = false;
    bool blocking = false;
    /// Until then, they know of the danger and are not alarmed again.
    Turns alert_until;
    Mind mind;

    void practise(Skill skill, double share) { skills[skill] += (100 - skills[skill]) * share; }

    void serialize(auto& archive) {
        archive(name, age, needs, distress, wetness, breath, feels_c, skills, carried, wielded,
                torch, torch_until, activity, sneaking, blocking, alert_until, mind);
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

    void serialize(auto& archive) { archive(held, pressed); }
};

} // namespace ochre
