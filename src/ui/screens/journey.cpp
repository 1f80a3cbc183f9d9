/// A journey, watched on the map.

#include "game/loop.hpp"
#include "sim/queries/marches.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/menu.hpp"
#include "world/path_finder.hpp"

namespace ochre {
namespace {

class JourneyScreen : public AppScreen {
public:
    explicit JourneyScreen(App& app)
        : AppScreen(app, "journey"), sheet_(game().world().place_of(game().player())) {
        MapView& view = sheet_.view();
        view.width_m =
            std::max(view.width_m,
                     3.2 * distance(view.middle, own_band(game().world()).journey.route.back()));
    }

    bool runs_game() const override { return true; }
    bool shows_world() const override { return false; }

    void update() override {
        game().pace().set_paused(game().pace().is_paused() || !app().window.has_focus());
        advance_game(app());
        MapView& view = sheet_.view();
        const Vec2 here = game().world().place_of(game().player());
        if (distance(here, view.middle) > view.width_m / 3.2) {
            view.middle = here;
        }
    }

    void show(const Page& page) override {
        const World& world = game().world();
        const auto [map, side] = lay_out_map(page, app().content.date_text(world.now));
        sheet_.show(page, map, app(), world);
        show_party(page, side);
        game().messages.show(page, app().frame_time.count(), 0);
        menu_.begin();
        if (game().pace().is_paused() &&
            (menu_.button(page, {side.x, side.bottom() - 108, side.width, 50},
                          text("hint.go_on")) ||
             app().input.pressed(Input::pause))) {
            game().pace().set_paused(false);
            return;
        }
        if (menu_.button(page, {side.x, side.bottom() - 50, side.width, 50}, text("hint.stop")) ||
            wants_back() || app().input.pressed(Input::stop)) {
            game().give(command::Autopilot{false});
        }
        if (game().phase() != RunningGame::Phase::journey) {
            show_game(app());
        }
    }

private:
    static std::string_view stage_of(const World& world) {
        const Band& band = own_band(world);
        if (world.now < band.journey.packs_until) {
            return "map.packing";
        }
        if (is_days_march_done(world, band)) {
            return "map.halted";
        }
        return band.journey.moves_camp() ? "map.marching" : "map.visiting";
    }

    void show_party(const Page& page, const Box& side) {
        const World& world = game().world();
        const double left_m =
            length_of_route_m(world.place_of(game().player()), own_band(world).journey.route);
        double y = side.y;
        y += 4 + page.text({side.x, y},
                           text("map.to_go", {{"distance", distance_text(app().content, left_m)}}),
                           {Face::button, ink::ochre});
        y += 6 + page.text({side.x, y}, text(stage_of(world)),
                           {Face::body, ink::bone, Align::left, side.width});
        y += 14 + page.text({side.x, y}, weather_text(world, snapshot_of(world).eye),
                            {Face::small, ink::ash, Align::left, side.width});
        for (const auto& [id, person] : world.people) {
            if (y > side.bottom() - (game().pace().is_paused() ? 158 : 100) ||
                !is_member(world, id) || !own_band(world).journey.takes(id)) {
                continue;
            }
            page.text({side.x, y}, page.fitted(target_text(world, id), Face::small, side.width),
                      {Face::small});
            double x = side.x;
            for (const auto& [need, colour] : {std::pair{Need::water, ink::water},
                                               {Need::food, ink::ochre},
                                               {Need::warmth, ink::bone}}) {
                page.bar({x, y + 20, side.width / 3 - 4, 10}, person.needs[need] / full_need,
                         colour);
                x += side.width / 3;
            }
            y += 42;
        }
    }

    MapSheet sheet_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> journey_screen(App& app) {
    return std::make_unique<JourneyScreen>(app);
}

} // namespace ochre
