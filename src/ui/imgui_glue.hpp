/// Feeds SFML's events to Dear ImGui, and has it draw.
#pragma once

#include "input/gamepad.hpp"
#include "render/gl.hpp"

#include <SFML/Window/Event.hpp>

#include <deque>
#include <string>

namespace ochre {

class ImGuiGlue {
public:
    ImGuiGlue();
    ~ImGuiGlue();
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;

    void take(const sf::Event& event) { waiting_.push_back(event); }
    /// A gamepad stands in for the arrows, Enter, Escape and, at `pointer`, the mouse button.
    void take(const Gamepads::Change& change, sf::Vector2i pointer);
    bool is_busy() const { return !waiting_.empty(); }
    /// Drops what is waiting, so that one screen's keys don't act on the next.
    void forget();

    /// Call after the fonts have changed.
    static void upload_fonts();
    void begin_frame(Size size, double elapsed_s);
    static void end_frame();

private:
    /// ImGui 1.86 sees only the state of each button on each frame, so events wait here and are
    /// let through no faster than it can tell them apart.
    std::deque<sf::Event> waiting_;
    /// What is being typed into a popup, which widgets reach as ImGui's user data.
    std::string popup_text_;
};

} // namespace ochre
