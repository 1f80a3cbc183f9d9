/// Gamepads, as buttons that go down and up, and a stick to look with. Any number may come and go.
/// They are taken to be laid out as Linux reports an Xbox pad.
#pragma once

#include "core/geometry.hpp"
#include "input/buttons.hpp"

#include <SFML/Window/Event.hpp>
#include <map>

namespace ochre {

class Gamepads {
public:
    struct Change {
        Pad button = Pad::a;
        bool down = false;
    };

    /// The share of a stick's travel that counts for nothing.
    double dead_zone = 0.2;

    std::vector<Change> take(const sf::Event& event);
    /// The right stick: to the right, and down. It is gentle near the middle, and 1 at the rim.
    Vec2 look() const;

private:
    struct Pose {
        ForEach<Pad, bool> buttons;
        std::array<double, sf::Joystick::AxisCount> axes{};
    };

    ForEach<Pad, bool> held() const;

    std::map<unsigned, Pose> pads_;
};

} // namespace ochre
