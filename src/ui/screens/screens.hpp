/// The screens that start, run and end games. Each is a class of its own in this folder.
#pragma once

#include "ui/context/app.hpp"

#include <functional>

namespace ochre {

using MakeScreen = std::unique_ptr<Screen> (*)(App&);

template <std::unique_ptr<Screen> (*make)(Toolkit&)>
std::unique_ptr<Screen> with_toolkit(App& app) {
    return make(app);
}

/// Plays the start-up scene, then gives way to the main menu.
std::unique_ptr<Screen> startup_screen(App& app);
/// Builds the land round the camera, then gives way to `next`.
std::unique_ptr<Screen> loading_screen(App& app, std::unique_ptr<Screen> next);
/// Ends any game, stages the world behind the menus and loads that.
std::unique_ptr<Screen> backdrop_screen(App& app, MakeScreen next);

std::unique_ptr<Screen> main_menu(App& app);
std::unique_ptr<Screen> new_game_screen(App& app);
std::unique_ptr<Screen> load_screen(App& app);
std::unique_ptr<Screen> settings_screen(App& app);
std::unique_ptr<Screen> controls_screen(App& app);

// These need `app.game`.
std::unique_ptr<Screen> play_screen(App& app);

std::unique_ptr<Screen> journey_screen(App& app);
/// The band lives by itself, watched from above its camp.
std::unique_ptr<Screen> lapse_screen(App& app);
std::unique_ptr<Screen> lapse_report_screen(App& app, const Game::LapseReport& report);
std::unique_ptr<Screen> replay_screen(App& app);
std::unique_ptr<Screen> pause_menu(App& app);
/// Runs the world, with the player held, for as long as a scene wants.
std::unique_ptr<Screen> scene_screen(App& app);
std::unique_ptr<Screen> console_screen(App& app);
/// The choice that is open.
std::unique_ptr<Screen> council_screen(App& app);
/// A scenario's time has run out.
std::unique_ptr<Screen> defeat_screen(App& app);
std::unique_ptr<Screen> game_over_screen(App& app, Cause cause);

/// Lets the world behind the menus live for a frame.
void run_backdrop(App& app);

/// With a member. `longer` is the action of passing some time in talk with them.
std::unique_ptr<Screen> conversation_screen(App& app, EntityId member, ActionId longer);

} // namespace ochre
