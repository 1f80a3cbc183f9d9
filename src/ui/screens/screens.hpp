/// Every screen. Each is a class of its own in this folder, and logs its name as it is entered.
#pragma once

#include "ui/shell.hpp"

#include <functional>

namespace ochre {

struct MapView;
class Replayer;

using MakeScreen = std::unique_ptr<Screen> (*)(Shell&);

/// Plays the start-up scene, then gives way to the main menu.
std::unique_ptr<Screen> startup_screen(Shell& shell);
/// Builds the land round the camera, then gives way to `next`.
std::unique_ptr<Screen> loading_screen(Shell& shell, std::unique_ptr<Screen> next);
/// Ends any game, stages the world behind the menus and loads that.
std::unique_ptr<Screen> backdrop_screen(Shell& shell, MakeScreen next);

std::unique_ptr<Screen> main_menu(Shell& shell);
std::unique_ptr<Screen> new_game_screen(Shell& shell);
std::unique_ptr<Screen> load_screen(Shell& shell);
std::unique_ptr<Screen> help_screen(Shell& shell);
std::unique_ptr<Screen> settings_screen(Shell& shell);
std::unique_ptr<Screen> controls_screen(Shell& shell);
std::unique_ptr<Screen> credits_screen(Shell& shell);
/// Ends any game, and shows a recorded one in its place.
void watch_replay(Shell& shell, const Replayer& replayer);

// These need `shell.game`.
std::unique_ptr<Screen> play_screen(Shell& shell);

std::unique_ptr<Screen> map_screen(Shell& shell);
std::unique_ptr<Screen> talk_screen(Shell& shell, EntityId stranger);
std::unique_ptr<Screen> trade_screen(Shell& shell, EntityId stranger);
std::unique_ptr<Screen> journey_screen(Shell& shell, const MapView& view);
/// For one that a save holds. It waits until the player goes on.
std::unique_ptr<Screen> resumed_journey_screen(Shell& shell, const World& world);
std::unique_ptr<Screen> pause_menu(Shell& shell);
/// Runs the world, with the player held, for as long as a scene wants.
std::unique_ptr<Screen> scene_screen(Shell& shell);
std::unique_ptr<Screen> console_screen(Shell& shell);
std::unique_ptr<Screen> dialog_screen(Shell& shell, Id<Panel> panel);
std::unique_ptr<Screen> victory_screen(Shell& shell);
std::unique_ptr<Screen> game_over_screen(Shell& shell, Cause cause);

struct Answer {
    std::string label;
    /// Runs once the question has closed.
    std::function<void()> then;
};

/// The first answer is selected. Escape closes it with no answer.
std::unique_ptr<Screen> question_screen(Shell& shell, std::string heading, std::string text,
                                        std::vector<Answer> answers);
std::unique_ptr<Screen> notice_screen(Shell& shell, std::string heading, std::string text);

/// What the screens here have in common.
class ShellScreen : public Screen {
public:
    ShellScreen(Shell& shell, std::string_view name) : shell_(shell), name_(name) {}

    void enter() override { shell_.log.info("screen: " + std::string(name_)); }

protected:
    Shell& shell() const { return shell_; }
    Game& game() const;
    std::string text(std::string_view key, Blanks blanks = {}) const {
        return shell_.text(key, blanks);
    }

private:
    Shell& shell_;
    std::string_view name_;
};

inline Game& ShellScreen::game() const {
    if (!shell_.game) {
        throw std::logic_error("a game's screen is active with no game");
    }
    return *shell_.game;
}

/// Lets the world behind the menus live for a frame.
void run_backdrop(Shell& shell);

} // namespace ochre
