/// A running game, with what the window keeps about it.
#pragma once

#include "game/running_game.hpp"
#include "input/helm.hpp"
#include "render/puff.hpp"
#include "script/console.hpp"
#include "script/director.hpp"
#include "sim/actions/offers.hpp"
#include "ui/hud/chatter.hpp"
#include "ui/hud/messages.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

struct Game : RunningGame {
    /// The rest is for `RunningGame`.
    template <class... Rest>
    explicit Game(Theatre& theatre, Rest&&... rest)
        : RunningGame(std::forward<Rest>(rest)...), helm(world()),
          director(world().content, theatre, &simulation()) {}

    /// For a change of body.
    void forget_warnings() {
        messages.clear();
        threat = {};
        fight_report.clear();
    }

    Helm helm;
    Messages messages{[this] { return world().now; }};
    Chatter chatter;
    Director director;
    /// Made when it is first opened.
    std::unique_ptr<Console> console;
    /// For `Theatre::times`.
    std::map<std::string, int> deeds;
    /// A mod's dialog that is waiting to be opened.
    Id<Panel> dialog;
    /// The building work for which the player is choosing a place.
    ActionId placing;
    /// What they have picked from the full list of actions, and that is yet to be begun.
    std::optional<Offer> picked;
    bool third_person = false;
    /// How far they have swung the outside camera round.
    double orbit = 0;
    /// Whoever last alarmed or hurt them, and when.
    EntityId threat;
    Turns threatened_at;
    /// Why their queue or their journey last stopped, unless they stopped it themselves.
    std::string standstill;
    /// Birds that have been put up, and what scripts have asked for.
    std::vector<Puff> puffs;
    /// The last stroke that they made by hand: how true it was, and when.
    std::pair<double, Turns> stroke;
    struct LapseReport {
        std::string heading;
        std::string text;
        /// Of one that was halted early.
        Turns left;
    };
    /// Each waits to be shown as a notice.
    std::optional<LapseReport> lapse_report;
    std::string fight_report;
    /// What has come of the last dilemma.
    std::string upshot;
    /// What a stranger has just replied, until the talk screen takes it.
    std::optional<event::Answered> answer;
    bool knows_of_win = own_band(world()).chronicle.won;
    bool knows_of_loss = own_band(world()).aims.lost;
    /// The last choice that has been shown.
    std::uint32_t heard_choice = 0;
    /// For the next time-lapse.
    ForEach<Halt, bool> halts{{true, true, false, true, false, false}};
};

class GameScreen : public NamedScreen {
public:
    GameScreen(Toolkit& kit, Game& game, std::string_view name)
        : NamedScreen(kit, name), game_(game) {}

protected:
    Game& game() const { return game_; }

private:
    Game& game_;
};

} // namespace ochre
