#include "ui/hud/trips.hpp"

#include "sim/minds/council/counsel.hpp"
#include "sim/queries/decks.hpp"
#include "sim/text/counsel_text.hpp"
#include "ui/hud/map_sheet.hpp"
#include "world/path_finder.hpp"

#include <algorithm>

namespace ochre {
namespace {

/// The fittest grown members but the player, and any who carries an infant.
std::vector<EntityId> companions_for(const Game& game, std::size_t count) {
    const World& world = game.world();
    std::vector<EntityId> members = living_members(world, own_band_id(world));
    std::erase_if(members, [&](EntityId id) {
        const Person& person = world.people[id];
        return id == game.player() || !is_grown(world, person) || !person.life.infants.empty();
    });
    std::ranges::stable_sort(members, std::greater(),
                             [&](EntityId id) { return world.creatures[id].health; });
    members.resize(std::min(count, members.size()));
    return members;
}

} // namespace

Trip::Trip(const Game& game, Vec2 goal) : goal_(goal) {
    constexpr double worth_telling_m = 15'000;
    const World& world = game.world();
    const Content& content = world.content;
    const Vec2 here = world.place_of(game.player());
    const std::vector<Vec2> route = PathFinder(world.land).route(here, kept_on_continent(goal));
    on_foot_m_ = length_of_route_m(here, route);
    if (const double dry_m = longest_dry_stretch_m(world.land.terrain(), here, route);
        dry_m > worth_telling_m) {
        warning_ = content.text("map.dry_crossing", {{"distance", distance_text(content, dry_m)}});
    }
    if (world.is_alive(game.player())) {
        const Counsel move =
            Advisers(world, own_band_id(world)).move(Course::move_on, goal, on_foot_m_ / 1000);
        cost_ = content.text("map.move_takes", {{"days", way_time_text(content, move)}}) + " " +
                content.text(move.left_days >= 1 ? "counsel.some_left" : "counsel.none_left",
                             {{"days", days_text(content, move.left_days)}});
    }
}

std::optional<PlayerRequest> Trip::show(const Page& page, const Box& box, Menu& menu,
                                        const Game& game) const {
    constexpr double at_camp_m = 30;
    const World& world = game.world();
    const Content& content = world.content;
    const Box main{box.x, box.y, box.width, 44};
    if (distance(goal_, own_band(world).camp) < at_camp_m) {
        return menu.button(page, main, content.text("map.go_home"))
                   ? std::optional<PlayerRequest>(command::Visit{goal_, {}})
                   : std::nullopt;
    }
    const EntityId boat = boat_under(world, game.player());
    std::optional<PlayerRequest> chosen;
    if (menu.button(page, main,
                    content.text(boat && is_launched(world, boat) ? "map.travel_by_water"
                                                                  : "map.travel"))) {
        chosen = command::Travel{goal_};
    }
    const Box half{box.x, main.bottom() + 6, box.width / 2 - 3, 32};
    if (menu.chip(page, half, content.text("map.visit"))) {
        chosen = command::Visit{goal_, {}};
    }
    if (menu.chip(page, {half.right() + 6, half.y, half.width, half.height},
                  content.text("map.visit_with"))) {
        chosen = command::Visit{goal_, companions_for(game, 2)};
    }
    const double y = half.bottom() + 6;
    page.text(
        {box.x, y + page.text({box.x, y}, cost_, {Face::small, ink::ash, Align::left, box.width})},
        warning_, {Face::small, ink::blood, Align::left, box.width});
    return chosen;
}

} // namespace ochre
