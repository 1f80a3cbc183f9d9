/// The map, where the player leaves markers and sets out on journeys.

#include "core/text.hpp"
#include "sim/queries/decks.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/game.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/widgets/menu.hpp"
#include "world/path_finder.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

class MapScreen : public GameScreen {
public:
    MapScreen(Toolkit& kit, Game& game)
        : GameScreen(kit, game, "map"), sheet_(game.world().place_of(game.player())) {}

    bool shows_world() const override { return false; }

    void show(const Page& page) override {
        const auto [map, side] = lay_out_map(page, text("map.heading"));
        if (const auto clicked = sheet_.show(page, map, kit(), game().world())) {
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
            (!typing && (wants_back() || kit().input.pressed(Input::map)))) {
            kit().screens.pop();
        }
    }

private:
    /// A click near a marker or a known cave means that.
    void choose(Vec2 place) {
        Nearest<Marker> nearest{sheet_.view().width_m / 70, {place}};
        for (const Marker& marker : own_band(game().world()).chart.markers) {
            nearest.offer(marker, distance(marker.place, place));
        }
        const World& world = game().world();
        const Cell region = cell_of(place, region_m);
        if (const Cave* cave = own_band(world).chart.caves.contains(region)
                                   ? world.land.caves().in(region)
                                   : nullptr) {
            nearest.offer({cave->mouth() + unit(cave->mouth() - cave->centre) * 25},
                          distance(cave->mouth(), place));
        }
        chosen_ = nearest.found.place;
        name_ = nearest.found.name;
        const Vec2 here = world.place_of(game().player());
        const std::vector<Vec2> route =
            PathFinder(world.land).route(here, kept_on_continent(nearest.found.place));
        refusal_ = warning_for(here, route);
        on_foot_m_ = length_of_route_m(here, route);
        menu_.select(0);
    }

    std::string warning_for(Vec2 here, const std::vector<Vec2>& route) const {
        constexpr double worth_telling_m = 15'000;
        const double dry_m = longest_dry_stretch_m(game().world().land.terrain(), here, route);
        return dry_m > worth_telling_m
                   ? text("map.dry_crossing", {{"distance", distance_text(kit().content, dry_m)}})
                   : "";
    }

    std::string description_of(Vec2 place) const {
        const World& world = game().world();
        const Relief relief = world.land.terrain().relief(place);
        if (!own_band(world).chart.has_seen(place)) {
            return text("map.unseen");
        }
        return relief.to_water_m < 0
                   ? target_text(world, place)
                   : text("map.land", {{"biome", world.land.biome_at(place).name},
                                       {"metres", fmt::format("{:.0f}", relief.ground)}});
    }

    void show_choice(const Page& page, const Box& side, Vec2 place) {
        const World& world = game().world();
        const double apart_m = distance(place, world.place_of(game().player()));
        const std::string apart = distance_text(kit().content, apart_m);
        const std::string heading =
            on_foot_m_ > 1.1 * apart_m
                ? text("map.on_foot", {{"walk", distance_text(kit().content, on_foot_m_)}})
                : apart;
        page.text({side.x, side.y}, page.fitted(heading, Face::button, side.width),
                  {Face::button, ink::ochre});
        page.text({side.x, side.y + 34},
                  page.fitted(description_of(place), Face::body, side.width));
        const EntityId boat = boat_under(world, game().player());
        const bool by_water = boat && is_launched(world, boat);
        if (menu_.button(page, {side.x, side.y + 68, side.width, 46},
                         text(by_water ? "map.travel_by_water" : "map.travel")) &&
            !ImGui::GetIO().WantTextInput) {
            if (order(command::Travel{place})) {
                kit().screens.pop();
            }
        }
        page.text({side.x, side.y + 120}, refusal_,
                  {Face::small, ink::blood, Align::left, side.width});

        const std::vector<Marker>& markers = own_band(game().world()).chart.markers;
        const auto marker = std::ranges::find(markers, place, &Marker::place);
        const bool marked = marker != markers.end();
        if (!marked && page.field({side.x, side.y + 180, side.width}, "##marker", name_,
                                  text("map.marker_name"), false)) {
            menu_.select(1);
        }
        if (menu_.button(page, {side.x, side.y + 226, side.width, 46},
                         text(marked ? "map.unmark" : "map.mark"))) {
            order(marked ? PlayerRequest(command::Unmark{marker->id})
                         : command::Mark{place, std::string(clipped(name_, longest_marker_name))});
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

    bool order(const PlayerRequest& command) {
        const Refusal refusal = game().give(command).refusal;
        refusal_ = refusal ? explain(kit().content, refusal) : "";
        return !refusal;
    }

    MapSheet sheet_;
    Menu menu_;
    std::optional<Vec2> chosen_;
    std::string name_;
    std::string refusal_;
    double on_foot_m_ = 0;
};

} // namespace

std::unique_ptr<Screen> map_screen(Toolkit& kit, Game& game) {
    return std::make_unique<MapScreen>(kit, game);
}

} // namespace ochre
