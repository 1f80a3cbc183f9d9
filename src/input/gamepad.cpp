#include "input/gamepad.hpp"

#include <algorithm>

namespace ochre {

std::vector<Gamepads::Change> Gamepads::take(const sf::Event& event) {
    const ForEach<Pad, bool> before = held();
    if (event.type == sf::Event::JoystickMoved) {
        pads_[event.joystickMove.joystickId].axes.at(event.joystickMove.axis) =
            event.joystickMove.position / 100;
    } else if (event.type == sf::Event::JoystickButtonPressed ||
               event.type == sf::Event::JoystickButtonReleased) {
        if (event.joystickButton.button <= static_cast<unsigned>(Pad::right_click)) {
            pads_[event.joystickButton.joystickId].buttons.values.at(event.joystickButton.button) =
                event.type == sf::Event::JoystickButtonPressed;
        }
    } else if (event.type == sf::Event::JoystickDisconnected) {
        pads_.erase(event.joystickConnect.joystickId);
    } else if (event.type == sf::Event::LostFocus) {
        pads_.clear();
    }
    const ForEach<Pad, bool> after = held();
    std::vector<Change> changes;
    for (const Pad button : all_of<Pad>()) {
        if (after[button] != before[button]) {
            changes.push_back({button, after[button]});
        }
    }
    return changes;
}

ForEach<Pad, bool> Gamepads::held() const {
    using Axis = sf::Joystick;
    struct Lean {
        Pad button;
        Axis::Axis axis;
        double sign;
    };
    constexpr std::array<Lean, 10> leans{{{Pad::left_trigger, Axis::Z, 1},
                                          {Pad::right_trigger, Axis::R, 1},
                                          {Pad::up, Axis::PovY, -1},
                                          {Pad::down, Axis::PovY, 1},
                                          {Pad::left, Axis::PovX, -1},
                                          {Pad::right, Axis::PovX, 1},
                                          {Pad::stick_up, Axis::Y, -1},
                                          {Pad::stick_down, Axis::Y, 1},
                                          {Pad::stick_left, Axis::X, -1},
                                          {Pad::stick_right, Axis::X, 1}}};
    ForEach<Pad, bool> all;
    for (const auto& [number, pad] : pads_) {
        for (const Pad button : all_of<Pad>()) {
            all[button] = all[button] || pad.buttons[button];
        }
        for (const Lean& lean : leans) {
            all[lean.button] = all[lean.button] || lean.sign * pad.axes.at(lean.axis) >
                                                       dead_zone + 0.2 * (1 - dead_zone);
        }
    }
    return all;
}

Vec2 Gamepads::look() const {
    Vec2 sum;
    for (const auto& [number, pad] : pads_) {
        const Vec2 stick{pad.axes[sf::Joystick::U], pad.axes[sf::Joystick::V]};
        const double share = std::clamp((length(stick) - dead_zone) / (1 - dead_zone), 0.0, 1.0);
        sum = sum + unit(stick) * (share * share);
    }
    return sum;
}

} // namespace ochre
