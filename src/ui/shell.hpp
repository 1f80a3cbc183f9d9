/// What the screens share.
#pragma once

#include "game/pace.hpp"
#include "input/helm.hpp"
#include "render/renderer.hpp"
#include "save/shelf.hpp"
#include "sim/simulation.hpp"
#include "ui/hud/messages.hpp"
#include "ui/icons.hpp"
#include "ui/preferences.hpp"
#include "ui/screen.hpp"
#include "ui/window.hpp"

namespace ochre {

/// What can end a time-lapse early.
enum class Halt : std::uint8_t { birth, death, pairing, strangers, fight, move };
constexpr auto names_of(Halt /*unused*/) {
    return words("birth", "death", "pairing", "strangers", "fight", "move");
}

/// A game being played.
struct Game {
    Game(std::string its_name, Simulation its_simulation)
        : name(std::move(its_name)), simulation(std::move(its_simulation)),
          helm(simulation.view()) {}

    const World& world() const { return simulation.view(); }
    EntityId player() const { return world().player.body; }

    std::string name;
    Simulation simulation;
    Pace pace;
    Helm helm;
    Messages messages;
    /// The building work for which the player is choosing a place.
    ActionId placing;
    bool third_person = false;
    /// What has happened in a time-lapse, until it has been shown.
    std::string news;
    bool knows_of_win = simulation.view().chronicle.won;
    ForEach<Halt, bool> halts{{true, true, false, true, false, false}};
    /// The hash when it was last saved or loaded, to tell whether there is anything to lose.
    std::string saved_hash;
};

struct Shell {
    const Content& content;
    const Log& log;
    const Preferences& preferences;
    InputTable& input;
    Window& window;
    Renderer& renderer;
    Shelf shelf;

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
};

} // namespace ochre
