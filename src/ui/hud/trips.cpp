#include "ui/hud/trips.hpp"

#include "sim/minds/council/counsel.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/people.hpp"
#include "sim/text/counsel_text.hpp"
#include "ui/hud/phrases.hpp"
#include "world/path_finder.hpp"

#include <algorithm>

namespace ochre {
namespace {

/// The fittest first.
std::vector<EntityId> could_come(const Game& game) {
    const World& world = game.world();
    std::vector<EntityId> members = living_members(world, own_band_id(world));
    std::erase_if(members, [&](EntityId id) { return world.controllers.has(id); });
    std::ranges::stable_sort(members, {}, [&](EntityId id) {
        const Person& person = world.people[id];
        return std::tuple(!is_grown(world, person), !person.life.infants.empty(),
                          -world.creatures[id].health);
    });
    return members;
}

} // namespace

Trip::Trip(const Game& game, Vec2 goal, bool by_river) : goal_(goal), by_river_(by_river) {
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

std::optional<PlayerRequest> Trip::show_companions(const Page& page, const Box& box, Menu& menu,
                                                   const Game& game) {
    const World& world = game.world();
    const Content& content = world.content;
    const std::vector<EntityId> members = could_come(game);
    const int rows = static_cast<int>(members.size());
    scroll_.follow(page, {box.x, box.y, box.width - 12, box.height - 92}, menu, menu.next(), rows,
                   34);
    for (int i = 0; i < rows; ++i) {
        const std::optional<Box> row = scroll_.box_of(i);
        const Person& person = world.people[members[i]];
        const bool comes = std::ranges::count(companions_, members[i]) > 0;
        const std::string label = content.text(
            comes ? "map.comes" : "map.stays",
            {{"name", person.name}, {"age", std::to_string(floor_of(age_y(world, person)))}});
        if (!row) {
            menu.skip();
        } else if (menu.chip(page, *row, label, comes) &&
                   std::erase(companions_, members[i]) == 0) {
            companions_.push_back(members[i]);
        }
    }
    const bool goes =
        menu.button(page, {box.x, box.bottom() - 86, box.width, 44},
                    content.text("map.set_out", {{"count", std::to_string(companions_.size())}}));
    choosing_ =
        !menu.chip(page, {box.x, box.bottom() - 36, box.width, 32}, content.text("hud.cancel"));
    return goes ? std::optional<PlayerRequest>(
                      command::SetOut{{goal_, false, companions_, by_river_}})
                : std::nullopt;
}

std::optional<PlayerRequest> Trip::show(const Page& page, const Box& box, Menu& menu,
                                        const Game& game) {
    if (choosing_) {
        return show_companions(page, box, menu, game);
    }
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
        chosen = command::SetOut{{.goal = goal_, .by_river = by_river_}};
    }
    const Box half{box.x, main.bottom() + 6, box.width / 2 - 3, 32};
    if (menu.chip(page, half, content.text("map.visit"))) {
        chosen = command::SetOut{{goal_, false, {}, by_river_}};
    }
    choosing_ = menu.chip(page, {half.right() + 6, half.y, half.width, half.height},
                          content.text("map.visit_with"));
    const Box river{box.x, half.bottom() + 6, box.width, 28};
    by_river_ = by_river_ != menu.chip(page, river,
                                       content.text(by_river_ ? "map.by_river" : "map.by_shortest"),
                                       by_river_);
    const double y = river.bottom() + 4;
    page.text(
        {box.x, y + page.text({box.x, y}, cost_, {Face::small, ink::ash, Align::left, box.width})},
        warning_, {Face::small, ink::blood, Align::left, box.width});
    return chosen;
}

} // namespace ochre
