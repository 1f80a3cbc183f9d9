#pragma once

#include "ui/widgets/page.hpp"

#include <memory>

namespace ochre {

/// One screen is active at a time. Those under it are frozen: nothing of theirs is called.
class Screen {
public:
    virtual ~Screen() = default;

    /// Called whenever it becomes the active screen, and whenever it stops being so.
    virtual void enter() {}
    virtual void leave() {}

    /// Runs once a frame, before anything is drawn.
    virtual void update() {}
    /// Paints over the world, and answers its widgets.
    virtual void show(const Page& page) = 0;

    /// Whether frames are paced as the loop's renders, and not as a menu's.
    virtual bool runs_game() const { return false; }
    virtual bool shows_world() const { return true; }

    /// A `still` screen rests until there is input; one that is `moving`, only in the background.
    enum class Pulse : std::uint8_t { still, moving, working };
    virtual Pulse pulse() const { return runs_game() ? Pulse::moving : Pulse::still; }
    /// Is called when the mods' files have changed. False leaves that for another screen.
    virtual bool follow_mods() { return false; }
};

/// The stack of screens. A change takes effect between frames, so a screen may end itself.
class Screens {
public:
    void push(std::unique_ptr<Screen> screen) { coming_.push_back(std::move(screen)); }
    void pop() { ++going_; }
    /// Ends every screen, and starts this one.
    void start(std::unique_ptr<Screen> screen) {
        clear();
        push(std::move(screen));
    }
    void clear() {
        going_ = stack_.size();
        coming_.clear();
    }

    /// Makes the changes asked for. True if there were any.
    bool settle() {
        if (going_ == 0 && coming_.empty()) {
            return false;
        }
        if (!stack_.empty()) {
            stack_.back()->leave();
        }
        stack_.resize(stack_.size() - std::min(stack_.size(), std::exchange(going_, 0)));
        for (auto& screen : std::exchange(coming_, {})) {
            stack_.push_back(std::move(screen));
        }
        if (!stack_.empty()) {
            stack_.back()->enter();
        }
        return true;
    }

    /// None once all have ended.
    Screen* active() const { return stack_.empty() ? nullptr : stack_.back().get(); }

private:
    std::vector<std::unique_ptr<Screen>> stack_;
    std::vector<std::unique_ptr<Screen>> coming_;
    std::size_t going_ = 0;
};

} // namespace ochre
