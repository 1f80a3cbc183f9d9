/// A journey, watched on the map. This screen hosts the loop until the band halts.
#include "ui/screens/screens.hpp"

#include "game/loop.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/narration.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

/// A day in about five seconds.
constexpr Turns travel_speed{16384};

class JourneyScreen : public ShellScreen, Host {
public:
    JourneyScreen(Shell& shell, const MapView& view, bool paused)
        : ShellScreen(shell, "journey"), sheet_(view.middle) {
        sheet_.view() = view;
        pace_.set_paused(paused);
    }

    bool runs_game() const override { return true; }
    bool shows_world() const override { return false; }

    void update() override {
        pace_.set_paused(pace_.is_paused() || !shell().window.has_focus());
        if (shell().renders.beats(shell().now)) {
            run_to_next_render(game().simulation, pace_, *this);
        }
        MapView& view = sheet_.view();
        const Vec2 here = game().world().place_of(game().player());
        if (distance(here, view.middle) > view.width_m / 3.2) {
            view.middle = here;
        }
    }

    void show(const Page& page) override {
        const World& world = game().world();
        const auto [map, side] = lay_out_map(page, shell().content.date_text(world.now));
        sheet_.show(page, map, shell(), world);
        show_party(page, side);
        menu_.begin();
        if (pace_.is_paused() && (menu_.button(page, {side.x, side.bottom() - 108, side.width, 50},
                                               text("hint.go_on")) ||
                                  shell().input.pressed(Input::pause))) {
            pace_.set_paused(false);
            return;
        }
        if (menu_.button(page, {side.x, side.bottom() - 50, side.width, 50}, text("hint.stop")) ||
            wants_back() || shell().input.pressed(Input::stop)) {
            game().simulation.apply(command::Autopilot{false});
        }
        if (!world.journey.is_under_way()) {
            game().helm = Helm(world);
            game().pace = {};
            look_through_player(shell(), snapshot_of(world));
            shell().screens.start(loading_screen(shell(), play_screen(shell())));
        }
    }

    void hear(const Event& event) override {
        pass_on(shell(), event);
        if (event.kind != EventKind::gained && event.kind != EventKind::action_stopped) {
            narrate(game().messages, game().world(), event);
        }
    }

    bool is_out_of_time() override {
        return !game().world().journey.is_under_way() ||
               Clock::now() > shell().now + 0.7 * between_renders;
    }

private:
    void show_party(const Page& page, const Box& side) {
        const World& world = game().world();
        Vec2 last = world.place_of(game().player());
        double left_m = 0;
        for (const Vec2 stage : world.journey.route) {
            left_m += distance(std::exchange(last, stage), stage);
        }
        double y = side.y;
        y +=
            4 + page.text({side.x, y},
                          text("map.to_go", {{"distance", distance_text(shell().content, left_m)}}),
                          {Face::button, ink::ochre});
        y += 14 + page.text({side.x, y}, weather_text(world, snapshot_of(world).eye),
                            {Face::small, ink::ash, Align::left, side.width});
        for (const auto& [id, person] : world.people) {
            if (y > side.bottom() - (pace_.is_paused() ? 158 : 100) || !world.is_member(id)) {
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
    Pace pace_{travel_speed};
};

} // namespace

std::unique_ptr<Screen> journey_screen(Shell& shell, const MapView& view) {
    return std::make_unique<JourneyScreen>(shell, view, false);
}

std::unique_ptr<Screen> resumed_journey_screen(Shell& shell, const World& world) {
    const Vec2 here = world.place_of(world.player.body);
    MapView view{here};
    view.width_m = std::max(view.width_m, 3.2 * distance(here, world.journey.route.back()));
    return std::make_unique<JourneyScreen>(shell, view, true);
}

} // namespace ochre
