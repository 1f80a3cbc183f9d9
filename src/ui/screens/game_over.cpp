#include "ui/screens/screens.hpp"

#include "ui/book/book.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {
namespace {

class GameOver : public AppScreen {
public:
    GameOver(App& app, Cause cause) : AppScreen(app, "game over"), cause_(cause) {}

    void update() override {
        if (game().world().is_alive(game().player())) {
            show_game(app());
        }
    }

    void show(const Page& page) override {
        const World& world = game().world();
        if (world.is_alive(game().player())) {
            return;
        }
        const EntityId heir = heir_of(world, own_band_id(world));
        const bool goes_on = static_cast<bool>(heir);
        page.fill(page.whole(), faded(ink::soot, 0.55));
        const Box room = page.panel(page.centred(560, goes_on ? 460 : 400),
                                    text(goes_on ? "death.heading" : "death.game_over"));
        page.text({room.middle().x, room.y},
                  text("death." + std::string(name_of(cause_)),
                       {{"name", world.people[game().player()].name}}),
                  {Face::body, ink::bone, Align::centre});
        page.text({room.middle().x, room.y + 28}, app().content.date_text(world.now),
                  {Face::body, ink::ash, Align::centre});

        Box box{room.x + 50, room.y + 36, room.width - 100, 52};
        const auto offer = [&](const std::string& label) {
            box.y += 60;
            return menu_.button(page, box, label);
        };
        menu_.begin();
        if (goes_on && offer(text("death.go_on", {{"name", world.people[heir].name}}))) {
            game().give(command::Become{heir});
            game().forget_warnings();
        }
        if (offer(text("chronicle.read"))) {
            app().screens.push(chronicle_screen(app(), game()));
        }
        if (offer(text("menu.load_game"))) {
            app().screens.push(load_screen(app()));
        }
        if (offer(text("menu.main_menu"))) {
            leave_for_menu(app());
        }
    }

private:
    Menu menu_;
    Cause cause_;
};

} // namespace

std::unique_ptr<Screen> game_over_screen(App& app, Cause cause) {
    return std::make_unique<GameOver>(app, cause);
}

std::unique_ptr<Screen> defeat_screen(App& app) {
    return question_screen(
        app, app.text("lost.heading"), app.text("lost.text"),
        {{app.text("won.play_on")}, {app.text("menu.main_menu"), [&app] { leave_for_menu(app); }}});
}

std::unique_ptr<Screen> victory_screen(Toolkit& kit, Game& game) {
    const std::vector<GoalId>& met = own_band(game.world()).aims.met;
    const auto goal = std::ranges::find_if(
        met, [&](GoalId each) { return kit.content[each].horizon >= Horizon::win; });
    return question_screen(
        kit, kit.text("won.heading"),
        goal != met.end() ? kit.text("won.by_goal", {{"goal", kit.content[*goal].name}})
                          : kit.text("won.text"),
        {{kit.text("won.play_on")}, {kit.text("chronicle.read"), [&kit, &game] {
                                         kit.screens.push(chronicle_screen(kit, game));
                                     }}});
}

} // namespace ochre
