/// Gamepads, as buttons that go down and up and a stick to look with. Any number may come and go.
/// SDL's database says how each is laid out, and a device that it doesn't take for a pad is
/// ignored.
#pragma once

#include "core/geometry.hpp"
#include "display/window_event.hpp"

#include <map>
#include <thread>
#include <vector>

namespace ochre {

class Gamepads {
public:
    Gamepads() = default;
    ~Gamepads() { switch_on(false); }
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The share of a stick's travel that counts for nothing.
    double dead_zone = 0.2;

    /// While they are off no device is opened. They start off.
    void switch_on(bool on);
    /// All since the last call, however brief. While they aren't `heeded`, they seem to be at rest.
    std::vector<ButtonChanged> take_changes(bool heeded);
    /// The right stick: to the right, and down. It is gentle near the middle, and 1 at the rim.
    Vec2 look() const;

private:
    struct Pose {
        ForEach<Pad, bool> buttons;
        /// In SDL's order, from -1 to 1.
        std::array<double, 6> axes{};
    };

    void open_new_pads();
    void add_changes(std::vector<ButtonChanged>& changes);

    bool on_ = false;
    bool heeded_ = true;
    /// By SDL's id.
    std::map<int, Pose> pads_;
    ForEach<Pad, bool> held_;
    /// Reads the pads between frames, while there are any.
    std::jthread reader_;
};

} // namespace ochre
