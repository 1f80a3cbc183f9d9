/// The window's state for one loaded content: what draws and sounds it, and any game.
#pragma once

#include "audio/soundscape.hpp"
#include "core/text.hpp"
#include "game/metronome.hpp"
#include "game/pace.hpp"
#include "game/records.hpp"
#include "input/helm.hpp"
#include "render/renderer.hpp"
#include "save/save_folder.hpp"
#include "script/console.hpp"
#include "ui/context/devices.hpp"
#include "ui/context/theatre.hpp"
#include "ui/hud/game.hpp"

namespace ochre {

struct App;

/// Content never changes, so other content needs another app.
struct Handover {
    std::shared_ptr<const Content> content;
    /// Opens the first screen.
    std::function<void(App&)> begin;
};

/// Only the screens that start, run and end games have this. The rest get its `Toolkit`.
struct App : Toolkit {
    App(Devices& its_devices, std::shared_ptr<const Content> its_content)
        : Toolkit{*its_content, its_devices.log, its_devices.theme, its_devices.input},
          devices(its_devices), loaded(std::move(its_content)) {}
    /// The screens refer to all the rest.
    ~App() { screens = {}; }

    Devices& devices;
    std::shared_ptr<const Content> loaded;
    Preferences& preferences = devices.preferences;
    Window& window = devices.window;
    Renderer renderer{content, devices.paths.assets, devices.quality(),
                      [this](std::string_view problem) { log.warn(problem); }};
    Soundscape sounds{content, devices.speakers};
    SaveFolder save_folder{devices.paths.saves};
    AppTheatre theatre{*this};
    /// Setting it ends this app.
    std::optional<Handover> handover;

    std::optional<Game> game;
    /// The world behind the menus while there is no game.
    std::optional<Simulation> backdrop;
    /// What is drawn of the one or the other.
    Shot shot;
    /// Paces the loop's renders.
    Metronome renders{between_renders, Clock::now()};
    /// How much of the last frame was drawing.
    Seconds drawing_time{};
    /// Of the last input, or change of what is shown.
    Clock::time_point stirred = now;
    /// Until then no click reaches a menu. One that comes meanwhile puts that off.
    Clock::time_point shielded_until;

    /// For a screen that comes unasked, while the player may be striking out.
    void shield_from_clicks() { shielded_until = now + std::chrono::milliseconds(700); }

    /// None before the first has been made.
    const World* world() const {
        if (game) {
            return &game->world();
        }
        return backdrop ? &backdrop->view() : nullptr;
    }

    /// Of a mod's script or files: in the log, and to the player if there is a game.
    void report(std::string_view problem) {
        log.warn(problem);
        if (game) {
            game->messages.say(std::string(clipped(problem, 400)), ink::blood);
        }
    }
};

class AppScreen : public NamedScreen {
public:
    AppScreen(App& app, std::string_view name) : NamedScreen(app, name), app_(app) {}

protected:
    App& app() const { return app_; }
    Game& game() const {
        if (!app_.game) {
            throw std::logic_error("a game's screen is active with no game");
        }
        return *app_.game;
    }

private:
    App& app_;
};

} // namespace ochre
