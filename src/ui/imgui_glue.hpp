/// Feeds SFML's events to Dear ImGui, and has it draw.
#pragma once

#include "render/gl.hpp"

#include <SFML/Window/Event.hpp>

#include <deque>

namespace ochre {

class ImGuiGlue {
public:
    ImGuiGlue();
    ~ImGuiGlue();
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;

    void take(const sf::Event& event) { waiting_.push_back(event); }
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
};

} // namespace ochre
