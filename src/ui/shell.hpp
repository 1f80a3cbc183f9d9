/// What the screens share.
#pragma once

#include "audio/soundscape.hpp"
#include "core/text.hpp"
#include "game/metronome.hpp"
#include "game/pace.hpp"
#include "game/records.hpp"
#include "input/helm.hpp"
#include "render/renderer.hpp"
#include "save/shelf.hpp"
#include "script/console.hpp"
#include "sim/simulation.hpp"
#include "ui/house.hpp"
#include "ui/hud/messages.hpp"
#include "ui/icons.hpp"
#include "ui/screen.hpp"
#include "ui/theatre.hpp"

namespace ochre {

/// A game being played.
struct Game {
    Game(std::string its_name, Simulation its_simulation, Theatre& theatre)
        : name(std::move(its_name)), simulation(std::move(its_simulation)), helm(simulation.view()),
          director(simulation.view().content, theatre, &simulation) {}

    const World& world() const { return simulation.view(); }
    EntityId player() const { return world().player.body; }

    std::string name;
    Simulation simulation;
    /// None for a replay.
    std::optional<Records> records;
    Pace pace;
    Helm helm;
    Messages messages;
    Director director;
    /// Made when it is first opened.
    std::unique_ptr<Console> console;
    /// For `Theatre::times`.
    std::map<std::string, int> deeds;
    /// A mod's dialog that is waiting to be opened.
    Id<Panel> dialog;
    /// On the test range, or in a replay. It is never saved.
    bool is_trial = false;
    /// The building work for which the player is choosing a place.
    ActionId placing;
    bool third_person = false;
    std::optional<TimeLapse> lapse;
    /// What has happened in a time-lapse, until it has been shown.
    std::string news;
    bool knows_of_win = simulation.view().chronicle.won;
    ForEach<Halt, bool> halts{{true, true, false, true, false, false}};
    /// The hash when it was last saved or loaded, to tell whether there is anything to lose.
    std::string saved_hash;
    /// When an autosave was last due.
    Clock::time_point autosaved_at = Clock::now();
};

struct Shell;

/// Content never changes, so other content needs another shell.
struct Handover {
    std::shared_ptr<const Content> content;
    /// Opens the first screen.
    std::function<void(Shell&)> begin;
};

struct Shell {
    House& house;
    std::shared_ptr<const Content> loaded;
    const Content& content = *loaded;
    const Log& log = house.log;
    Preferences& preferences = house.preferences;
    InputTable& input = house.input;
    Window& window = house.window;
    Renderer renderer{content, house.paths.assets, house.quality(),
                      [this](std::string_view problem) { log.warn(problem); }};
    Soundscape sounds{content, house.speakers};
    Shelf shelf{house.paths.saves};
    ShellTheatre theatre{*this};
    /// Setting it ends this shell.
    std::optional<Handover> handover;

    std::optional<Game> game;
    /// The world behind the menus while there is no game.
    std::optional<Simulation> backdrop;
    /// What is drawn of the one or the other.
    Shot shot;
    /// Paces the loop's renders.
    Metronome renders{between_renders, Clock::now()};
    /// When this frame began, how long the last one lasted, and how much of that was drawing.
    Clock::time_point now = Clock::now();
    Seconds frame_time{};
    Seconds drawing_time{};
    /// Of the last input, or change of what is shown.
    Clock::time_point stirred = now;
    Screens screens;
    Icons icons{content};

    /// None before the first has been made.
    const World* world() const {
        if (game) {
            return &game->world();
        }
        return backdrop ? &backdrop->view() : nullptr;
    }

    std::string text(std::string_view key, Blanks blanks = {}) const {
        return content.text(key, blanks);
    }

    /// Of a mod's script or files: in the log, and to the player if there is a game.
    void report(std::string_view problem) {
        log.warn(problem);
        if (game) {
            game->messages.say(std::string(clipped(problem, 400)), ink::blood);
        }
    }
};

} // namespace ochre
