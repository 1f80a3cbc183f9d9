/// Feeds the window's events to Dear ImGui, and has it draw.
#pragma once

#include "display/window_event.hpp"

#include <deque>
#include <set>

namespace ochre {

class ImGuiGlue {
public:
    explicit ImGuiGlue(KeyboardLayout layout);
    ~ImGuiGlue();
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;

    /// A gamepad stands in for the arrows, Enter, Escape, the wheel and the mouse button.
    void take(const WindowEvent& event);
    bool is_busy() const { return !waiting_.empty(); }
    /// Drops what is waiting and lets go of everything, so that one screen's keys don't act on the
    /// next.
    void forget();

    void begin_frame(Size size, double elapsed_s);
    static void end_frame();

private:
    /// Each is false if the event must wait for the next frame.
    bool admit(const WindowEvent& event);
    bool move(Pixel to) const;
    bool click(Mouse button, const ButtonChanged& change);
    bool strike(Key key, const ButtonChanged& change);
    bool type(const std::string& text);

    /// ImGui sees only the state of each button on each frame, so events wait here and are let
    /// through no faster than it can tell them apart.
    std::deque<WindowEvent> waiting_;
    /// Whether this frame has had a button, or text.
    bool acted_ = false;
    bool typed_ = false;
    std::set<Key> down_;
    bool ctrl_ = false;
    bool shift_ = false;
    KeyboardLayout layout_;
    /// What is being typed into a popup, which widgets reach as ImGui's user data.
    std::string popup_text_;
};

} // namespace ochre
