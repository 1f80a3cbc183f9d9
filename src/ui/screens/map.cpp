/// The map, where the player leaves markers and sets out on journeys; and the journey itself, which
/// is watched on the same map.
#include "ui/screens/screens.hpp"

#include "core/text.hpp"
#include "game/loop.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/narration.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/menu.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// A day in about five seconds.
constexpr Turns travel_speed{16384};

/// The sheet's box, and the column beside it.
std::pair<Box, Box> lay_out(const Page& page, std::string_view heading) {
    const Box room = page.panel(page.centred(1220, 690), heading);
    return {{room.x, room.y - 4, 864, 576}, {room.x + 884, room.y - 4, room.width - 884, 576}};
}

class JourneyScreen : public ShellScreen, Host {
public:
    JourneyScreen(Shell& shell, const MapView& view)
        : ShellScreen(shell, "journey"), sheet_(view.middle) {
        sheet_.view() = view;
    }

    bool runs_game() const override { return true; }
    bool shows_world() const override { return false; }

    void update() override {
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
        const auto [map, side] = lay_out(page, shell().content.date_text(world.now));
        sheet_.show(page, map, shell(), world);
        show_party(page, side);
        menu_.begin();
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
            if (y > side.bottom() - 100 || !world.is_alive(id)) {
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

class MapScreen : public ShellScreen {
public:
    explicit MapScreen(Shell& shell)
        : ShellScreen(shell, "map"), sheet_(game().world().place_of(game().player())) {}

    bool shows_world() const override { return false; }

    void show(const Page& page) override {
        const auto [map, side] = lay_out(page, text("map.heading"));
        if (const auto clicked = sheet_.show(page, map, shell(), game().world())) {
            choose(*clicked);
        }
        const bool typing = ImGui::GetIO().WantTextInput;
        menu_.begin();
        if (chosen_) {
            sheet_.pin(page, *chosen_, ink::red_ochre, "");
            show_choice(page, side, *chosen_);
        } else {
            page.text({side.x, side.y}, text("map.how"),
                      {Face::body, ink::ash, Align::left, side.width});
        }
        show_layers(page, {side.x, side.bottom() - 222, side.width, 30});
        if (menu_.button(page, {side.x, side.bottom() - 50, side.width, 50}, text("menu.back")) ||
            (!typing && (wants_back() || shell().input.pressed(Input::map)))) {
            shell().screens.pop();
        }
    }

private:
    /// A click near a marker means the marker.
    void choose(Vec2 place) {
        Nearest<Marker> nearest{sheet_.view().width_m / 70, {place}};
        for (const Marker& marker : game().world().chart.markers) {
            nearest.offer(marker, distance(marker.place, place));
        }
        chosen_ = nearest.found.place;
        name_ = nearest.found.name;
        refusal_.clear();
        menu_.select(0);
    }

    std::string description_of(Vec2 place) const {
        const World& world = game().world();
        const Relief relief = world.land.terrain().relief(place);
        if (!world.chart.has_seen(place)) {
            return text("map.unseen");
        }
        return relief.to_water_m < 0
                   ? target_text(world, place)
                   : text("map.land", {{"biome", world.land.biome_at(place).name},
                                       {"metres", fmt::format("{:.0f}", relief.ground)}});
    }

    void show_choice(const Page& page, const Box& side, Vec2 place) {
        const World& world = game().world();
        page.text({side.x, side.y},
                  distance_text(shell().content, distance(place, world.place_of(game().player()))),
                  {Face::button, ink::ochre});
        page.text({side.x, side.y + 34},
                  page.fitted(description_of(place), Face::body, side.width));
        if (menu_.button(page, {side.x, side.y + 68, side.width, 46}, text("map.travel")) &&
            !ImGui::GetIO().WantTextInput) {
            if (order(command::Travel{place})) {
                shell().screens.start(std::make_unique<JourneyScreen>(shell(), sheet_.view()));
            }
        }
        page.text({side.x, side.y + 120}, refusal_,
                  {Face::small, ink::blood, Align::left, side.width});

        const bool marked = std::ranges::count(world.chart.markers, place, &Marker::place) > 0;
        if (!marked && page.field({side.x, side.y + 180, side.width}, "##marker", name_,
                                  text("map.marker_name"), false)) {
            menu_.select(1);
        }
        if (menu_.button(page, {side.x, side.y + 226, side.width, 46},
                         text(marked ? "map.unmark" : "map.mark"))) {
            order(marked
                      ? Command(command::Unmark{place})
                      : command::Mark{{place, std::string(clipped(name_, longest_marker_name))}});
        }
    }

    void show_layers(const Page& page, Box row) {
        for (const MapLayer layer : all_of<MapLayer>()) {
            bool& hidden = sheet_.view().hidden[layer];
            hidden = menu_.choice(page, row) ? !hidden : hidden;
            page.dot({row.x + 18, row.middle().y}, 8, ink::soot);
            page.dot({row.x + 18, row.middle().y}, 5, hidden ? ink::soot : ink::ochre);
            page.text({row.x + 36, row.y + 5}, text("layer." + std::string(name_of(layer))));
            row.y += 32;
        }
    }

    bool order(const Command& command) {
        const Refusal refusal = game().simulation.apply(command).refusal;
        refusal_ = refusal ? explain(shell().content, refusal) : "";
        return !refusal;
    }

    MapSheet sheet_;
    Menu menu_;
    std::optional<Vec2> chosen_;
    std::string name_;
    std::string refusal_;
};

} // namespace

std::unique_ptr<Screen> map_screen(Shell& shell) {
    return std::make_unique<MapScreen>(shell);
}

} // namespace ochre
