/// The map, where the player leaves markers and sets out on journeys.

#include "core/text.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/sights.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/counsel_text.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/game.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/hud/trips.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

class MapScreen : public GameScreen {
public:
    MapScreen(Toolkit& kit, Game& game)
        : GameScreen(kit, game, "map"), sheet_(game.world().place_of(game.player())) {
        // Every place that the band is being asked about is in view.
        MapView& view = sheet_.view();
        for (const Counsel& option : own_band(game.world()).council.choice.options) {
            if (moves_camp(option.course)) {
                view.width_m = std::max(view.width_m, 3.3 * distance(option.place, view.middle));
            }
        }
    }

    bool shows_world() const override { return false; }

    void show(const Page& page) override {
        const auto [map, side] = lay_out_map(page, text("map.heading"));
        if (const auto clicked = sheet_.show(page, map, kit(), game().world())) {
            choose(*clicked);
        }
        const bool typing = ImGui::GetIO().WantTextInput;
        menu_.begin();
        if (chosen_) {
            sheet_.pin(page, chosen_->goal(), ink::red_ochre);
            show_choice(page, side, *chosen_);
        } else {
            page.text({side.x, side.y}, text("map.how"),
                      {Face::body, ink::ash, Align::left, side.width});
            show_ways_on(page, {side.x, side.y + 150, side.width, 36});
        }
        if (!chosen_ || !chosen_->is_choosing()) {
            show_layers(page, {side.x, side.bottom() - 154, side.width / 2, 30});
        }
        if (menu_.button(page, {side.x, side.bottom() - 50, side.width, 50}, text("menu.back")) ||
            (!typing && (wants_back() || kit().input.pressed(Input::map)))) {
            kit().screens.pop();
        }
    }

private:
    /// A day's walk up the river or down it; and the journey that stopped short.
    void show_ways_on(const Page& page, Box box) {
        constexpr double days_walk_m = 12'000;
        const World& world = game().world();
        const Vec2 here = world.place_of(game().player());
        for (const auto& [key, metres] :
             {std::pair{"map.upstream", -days_walk_m}, {"map.downstream", days_walk_m}}) {
            if (has_river_ && menu_.chip(page, box, text(key))) {
                const Vec2 goal = camp_along_river(world.land.terrain(), here, metres);
                chosen_.emplace(game(), goal, true);
                sheet_.view().width_m =
                    std::max(sheet_.view().width_m, 3.3 * distance(goal, sheet_.view().middle));
            }
            box.y += box.height + 6;
        }
        if (const std::optional<Itinerary> trip = what_is_left(world, game().player())) {
            sheet_.pin(page, trip->goal, ink::red_ochre);
            if (menu_.button(page, {box.x, box.y + 12, box.width, 44}, text("map.go_on")) &&
                order(command::SetOut{*trip})) {
                kit().screens.pop();
            }
            page.text({box.x, box.y + 64}, refusal_,
                      {Face::small, ink::blood, Align::left, box.width});
        }
    }

    /// A click near a marker or a known place means that.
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
        const Band& band = own_band(world);
        for (const auto& [key, known] : band.chart.grounds) {
            nearest.offer({known.place, world.content[key.plenty].name},
                          distance(known.place, place));
        }
        for (const Sight& sight : sights_near(world, band, place, sheet_.view().width_m)) {
            nearest.offer({sight.site.approach(), name_of_sight(band, sight)},
                          distance(sight.site.centre, place));
        }
        for (const OldCamp& camp : band.chart.camps) {
            nearest.offer({camp.place}, distance(camp.place, place));
        }
        nearest.offer({band.camp}, distance(band.camp, place));
        chosen_.emplace(game(), nearest.found.place);
        name_ = nearest.found.name;
        refusal_.clear();
        menu_.select(0);
    }

    std::optional<Sight> sight_at(Vec2 place) const {
        const World& world = game().world();
        const std::vector<Sight> sights =
            sights_near(world, own_band(world), place, landmark_reach_m);
        return sights.empty() ? std::nullopt : std::optional(sights.front());
    }

    std::string description_of(Vec2 place) const {
        const World& world = game().world();
        const Relief relief = world.land.terrain().relief(place);
        if (!own_band(world).chart.has_seen(place) && !sight_at(place)) {
            return text("map.unseen");
        }
        if (const std::optional<Sight> sight = sight_at(place)) {
            return name_of_sight(own_band(world), *sight);
        }
        return relief.to_water_m < 0
                   ? target_text(world, place)
                   : text("map.land", {{"biome", world.land.biome_at(place).name},
                                       {"metres", fmt::format("{:.0f}", relief.ground)}});
    }

    /// About the ground, the landmark or the old camp that is there.
    std::string note_on(Vec2 place) const {
        const World& world = game().world();
        const Chart& chart = own_band(world).chart;
        for (const auto& [key, known] : chart.grounds) {
            if (known.place == place) {
                return world.content[key.plenty].name + ". " +
                       season_text(world, world.content[key.plenty]);
            }
        }
        const auto camp = std::ranges::find(chart.camps, place, &OldCamp::place);
        if (camp == chart.camps.end()) {
            const std::optional<Sight> sight = sight_at(place);
            return sight && sight->visited ? sight->kind->about : "";
        }
        const double days = cached_kcal(world, own_band_id(world), place) /
                            outlook_of(world, own_band_id(world)).kcal_a_day;
        return text(days >= 1 ? "map.cache" : "map.left",
                    {{"ago", days_text(world.content, ratio(world.now - camp->left_at, one_day))},
                     {"days", days_text(world.content, days)}});
    }

    void show_choice(const Page& page, const Box& side, Trip& trip) {
        const Vec2 place = trip.goal();
        const World& world = game().world();
        const double apart_m = distance(place, world.place_of(game().player()));
        const std::string apart = distance_text(kit().content, apart_m);
        const std::string heading =
            trip.on_foot_m() > 1.1 * apart_m
                ? text("map.on_foot", {{"walk", distance_text(kit().content, trip.on_foot_m())}})
                : apart;
        page.text({side.x, side.y}, page.fitted(heading, Face::button, side.width),
                  {Face::button, ink::ochre});
        page.text({side.x, side.y + 34},
                  page.fitted(description_of(place), Face::body, side.width));
        page.text(
            {side.x, side.y + 58}, refusal_.empty() ? note_on(place) : refusal_,
            {Face::small, refusal_.empty() ? ink::moss : ink::blood, Align::left, side.width});
        if (const auto command = trip.show(
                page, {side.x, side.y + 116, side.width, side.height - 170}, menu_, game());
            command && !ImGui::GetIO().WantTextInput && order(*command)) {
            kit().screens.pop();
        }
        if (trip.is_choosing()) {
            return;
        }
        const std::vector<Marker>& markers = own_band(game().world()).chart.markers;
        const auto marker = std::ranges::find(markers, place, &Marker::place);
        const bool marked = marker != markers.end();
        if (!marked && page.field({side.x, side.y + 326, side.width}, "##marker", name_,
                                  text("map.marker_name"), false)) {
            menu_.select(menu_.next());
        }
        if (menu_.button(page, {side.x, side.y + 368, side.width, 42},
                         text(marked ? "map.unmark" : "map.mark"))) {
            order(marked ? PlayerRequest(command::Unmark{marker->id})
                         : command::Mark{place, std::string(clipped(name_, longest_marker_name))});
        }
    }

    void show_layers(const Page& page, const Box& first) {
        for (const MapLayer layer : all_of<MapLayer>()) {
            const auto [down, across] = std::div(static_cast<int>(layer), 2);
            const Box row{first.x + across * first.width, first.y + 32 * down, first.width,
                          first.height};
            bool& hidden = sheet_.view().hidden[layer];
            hidden = menu_.choice(page, row) ? !hidden : hidden;
            page.dot({row.x + 18, row.middle().y}, 8, ink::soot);
            page.dot({row.x + 18, row.middle().y}, 5, hidden ? ink::soot : ink::ochre);
            page.text({row.x + 36, row.y + 5}, text("layer." + std::string(name_of(layer))),
                      {Face::small});
        }
    }

    bool order(const PlayerRequest& command) {
        const Refusal refusal = game().give(command).refusal;
        refusal_ = refusal ? explain(kit().content, refusal) : "";
        return !refusal;
    }

    MapSheet sheet_;
    Menu menu_;
    std::optional<Trip> chosen_;
    bool has_river_ =
        flow_near(game().world().land.terrain(), game().world().place_of(game().player()))
            .has_value();
    std::string name_;
    std::string refusal_;
};

} // namespace

std::unique_ptr<Screen> map_screen(Toolkit& kit, Game& game) {
    return std::make_unique<MapScreen>(kit, game);
}

} // namespace ochre
