/// The grounds that the band knows of: when each is in season, and where it lies.
#include "sim/queries/grounds.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/counsel_text.hpp"
#include "ui/book/book.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/hud/trips.hpp"

#include <algorithm>

namespace ochre {
namespace {

class CalendarLeaf : public Leaf {
public:
    CalendarLeaf(Toolkit& kit, Game& game)
        : Leaf(kit, game, "calendar", calendar_screen),
          grounds_(own_band(world()).chart.grounds.begin(), own_band(world()).chart.grounds.end()),
          outlook_(outlook_of(world(), person().band)), sheet_(own_band(world()).camp) {
        std::ranges::stable_sort(grounds_, {}, [&](const auto& each) {
            const Plenty& plenty = content()[each.first.plenty];
            return std::tuple(plenty.is_lasting(), days_until_season(plenty, world().now),
                              distance(each.second.place, own_band(world()).camp));
        });
        if (!grounds_.empty()) {
            open(0);
        }
    }

private:
    static constexpr double names_width = 290;

    void open(int row) {
        const Vec2 camp = own_band(world()).camp;
        const Vec2 place = grounds_[row].second.place;
        open_ = row;
        trip_.emplace(game(), place);
        sheet_.view().middle = (camp + place) * 0.5;
        sheet_.view().width_m = std::max(6000.0, 2.8 * distance(camp, place));
    }

    void show_leaf(const Page& page, const Box& room) override {
        const Box list{room.x, room.y + 40, 660, room.height - 40};
        show_year(page, {list.x + names_width, room.y, list.width - names_width - 10, room.height});
        const int rows = static_cast<int>(grounds_.size());
        scroll_.follow(page, list, menu(), menu().next(), rows, 48);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll_.box_of(i); !row) {
                menu().skip();
            } else if (show_ground(page, *row, i)) {
                open(i);
            }
        }
        const Box side{room.x + 690, room.y, room.width - 690, room.height};
        sheet_.show(page, {side.x, side.y, side.width, 240}, kit(), world());
        if (!trip_) {
            page.text({side.x, side.y + 252}, text("calendar.none"),
                      {Face::body, ink::bone, Align::left, side.width});
            return;
        }
        const Plenty& plenty = content()[grounds_[open_].first.plenty];
        sheet_.pin(page, trip_->goal(), ink::red_ochre);
        page.text({side.x, side.y + 248},
                  season_text(world(), plenty) + " " + plenty.help + " " + plenty.risk,
                  {Face::small, ink::bone, Align::left, side.width});
        if (const auto command =
                trip_->show(page, {side.x, side.bottom() - 140, side.width, 140}, menu(), game())) {
            order_and_close(*command);
        }
    }

    /// A span of days from today, in a box that stands for a year.
    static Box span_in(const Box& year, double from, double days) {
        const double left = from / ratio(one_year, one_day);
        return {year.x + year.width * left, year.y,
                year.width * std::min(1 - left, days / ratio(one_year, one_day)), year.height};
    }

    void show_year(const Page& page, const Box& box) const {
        const int today = date_of(world().now).day;
        page.fill(span_in({box.x, box.y + 26, box.width, box.height - 26}, outlook_.frost_in_days,
                          outlook_.frost_days),
                  faded(ink::water, 0.22), 4);
        page.text({box.x - 8, box.y + 4}, text("outlook.today"),
                  {Face::small, ink::bone, Align::right});
        page.line({box.x, box.y + 4}, {box.x, box.bottom()}, ink::bone, 1.5);
        for (const Season season : all_of<Season>()) {
            const double x = span_in(box, days_between(today, first_day_of(season)), 0).x;
            page.line({x, box.y + 4}, {x, box.bottom()}, faded(ink::ash, 0.4), 1);
            page.text({x + 4, box.y + 4},
                      x < box.right() - 40 ? text("date." + std::string(name_of(season))) : "",
                      {Face::small, ink::ash});
        }
    }

    bool show_ground(const Page& page, const Box& row, int index) {
        const auto& [key, known] = grounds_[index];
        const Plenty& plenty = content()[key.plenty];
        const Vec2 way = known.place - own_band(world()).camp;
        page.fill(row, faded(ink::thong, index == open_ ? 0.7 : 0.25), 8);
        const bool chosen = menu().choice(page, row);
        page.text({row.x + 10, row.y + 2}, page.fitted(plenty.name, Face::body, names_width - 20));
        page.text({row.x + 10, row.y + 24},
                  text(known.found ? "calendar.lies" : "calendar.may_lie",
                       {{"distance", distance_text(content(), length(way))},
                        {"way", way_text(content(), way)}}),
                  {Face::small, ink::ash});
        const Box year{row.x + names_width, row.y + 14, 360, 16};
        const ImU32 colour = plenty.material ? faded(ink::ash, 0.5) : ink::moss;
        const int today = date_of(world().now).day;
        page.fill(span_in(year, days_between(today, plenty.from_day),
                          days_between(plenty.from_day, plenty.to_day) + 1),
                  colour, 4);
        if (is_in_season(plenty, world().now)) {
            page.fill(span_in(year, 0, days_between(today, plenty.to_day) + 1), colour, 4);
        }
        return chosen;
    }

    std::vector<std::pair<GroundKey, KnownGround>> grounds_;
    Outlook outlook_;
    MapSheet sheet_;
    int open_ = 0;
    std::optional<Trip> trip_;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> calendar_screen(Toolkit& kit, Game& game) {
    return std::make_unique<CalendarLeaf>(kit, game);
}

} // namespace ochre
