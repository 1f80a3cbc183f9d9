/// How long the band's food, fuel and clothes would last against the season ahead.
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/counsel_text.hpp"
#include "ui/book/book.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

std::string rounded(double value) {
    return fmt::format("{}", std::lround(value));
}

class OutlookLeaf : public Leaf {
public:
    OutlookLeaf(Toolkit& kit, Game& game) : Leaf(kit, game, "outlook", outlook_screen) {}

private:
    void show_leaf(const Page& page, const Box& room) override {
        if (std::exchange(counted_at_, world().now) != world().now) {
            outlook_ = outlook_of(world(), person().band);
        }
        const Box ahead = section(page, {room.x, room.y, room.width, 76}, text("outlook.ahead"));
        page.text({ahead.x, ahead.y}, frost_text(),
                  {Face::body, ink::bone, Align::left, ahead.width});
        show_food(page, section(page, {room.x, ahead.bottom(), 600, 230}, text("outlook.food")));
        show_fuel(page,
                  section(page, {room.x, ahead.bottom() + 236, 600, 130}, text("outlook.fuel")));
        show_dress(
            page, section(page, {room.x + 660, ahead.bottom(), room.width - 660, room.height - 170},
                          text("outlook.clothes")));
        show_courses(page, {room.x, room.bottom() - 76, room.width, 76});
    }

    void show_courses(const Page& page, const Box& box) {
        const Council& council = own_band(world()).council;
        if (menu().button(page, {box.x, box.y, 300, 46},
                          text(council.choice.is_open() ? "council.hear" : "council.convene")) &&
            order(command::Convene{})) {
            game().heard_choice = 0;
            turn_to(nullptr);
        }
        Box chip{box.x + 320, box.y + 4, 205, 38};
        for (const Course course :
             {Course::lay_in, Course::ration, Course::scout, Course::keep_in}) {
            const std::string key = "course." + std::string(name_of(course));
            const bool on = council.holds(course, world().now);
            const std::string label =
                on ? text("course.for",
                          {{"what", text(key)},
                           {"days",
                            days_text(content(),
                                      ratio(council.holds_until[course] - world().now, one_day))}})
                   : text(key);
            if (menu().chip(page, chip, label, on)) {
                order(command::Resolve{course, !on});
            }
            if (page.is_pointed_at(chip) || menu().selected() == menu().next() - 1) {
                told_ = course;
            }
            chip.x += chip.width + 10;
        }
        page.text({box.x + 320, box.y + 52},
                  text("course." + std::string(name_of(told_)) + "_help"), {Face::small, ink::ash});
    }

    std::string frost_text() const {
        std::string key =
            outlook_.frost_in_days > 0 ? "outlook.frost_comes" : "outlook.frost_is_on";
        if (outlook_.frost_days == 0 || outlook_.frost_days >= longest_outlook_days) {
            key = outlook_.frost_days == 0 ? "outlook.no_frost" : "outlook.no_thaw";
        }
        return text(key, {{"in", days_text(content(), outlook_.frost_in_days)},
                          {"days", days_text(content(), outlook_.frost_days)},
                          {"feels", rounded(outlook_.worst_feels_c)}});
    }

    /// A line of days, with the frost marked on it, and how far along it a stock reaches. Gives the
    /// height below it.
    double show_span(const Page& page, const Box& box, double days, double then_days) const {
        constexpr double least_days = 60;
        const double thaw = outlook_.frost_in_days + outlook_.frost_days;
        const double whole_days = std::max(least_days, 1.1 * thaw);
        const auto part = [&](double from, double to, double y, double height) {
            const double left = std::min(1.0, from / whole_days);
            return Box{box.x + left * box.width, box.y + y,
                       (std::min(1.0, to / whole_days) - left) * box.width, height};
        };
        page.fill(part(0, whole_days, 0, 22), ink::soot, 3);
        page.fill(part(0, days + then_days, 0, 22), faded(ink::blood, 0.55), 3);
        page.fill(part(0, days, 0, 22), ink::moss, 3);
        page.text({box.x, box.y + 32}, text("outlook.today"), {Face::small, ink::ash});
        if (outlook_.frost_days > 0) {
            const Box frost = part(outlook_.frost_in_days, thaw, 25, 5);
            page.fill(frost, ink::water, 2);
            page.text({std::max(frost.middle().x, box.x + 90), box.y + 32}, text("outlook.frost"),
                      {Face::small, ink::water, Align::centre});
        }
        return box.y + 64;
    }

    void show_food(const Page& page, const Box& box) const {
        const Lettering plain{Face::body, ink::bone, Align::left, box.width};
        double y = show_span(page, box, outlook_.food_days, outlook_.fat_days);
        y += 6 + page.text({box.x, y},
                           text(outlook_.food_days < 0.5 ? "outlook.no_food" : "outlook.food_lasts",
                                {{"days", days_text(content(), outlook_.food_days)},
                                 {"fat", days_text(content(), outlook_.fat_days)}}),
                           plain);
        if (outlook_.spoils > 0.1) {
            y += page.text({box.x, y},
                           text("outlook.spoils", {{"percent", rounded(100 * outlook_.spoils)}}),
                           {Face::small, ink::ochre, Align::left, box.width});
        }
        if (outlook_.food_days > 3 && outlook_.lean > 0.48) {
            page.text({box.x, y}, text("outlook.lean", {{"percent", rounded(100 * outlook_.lean)}}),
                      {Face::small, ink::ochre, Align::left, box.width});
        }
    }

    void show_fuel(const Page& page, const Box& box) const {
        page.text({box.x, show_span(page, box, outlook_.fuel_nights, 0)},
                  text(outlook_.fuel_nights < 1 ? "outlook.no_fuel" : "outlook.fuel_lasts",
                       {{"days", days_text(content(), outlook_.fuel_nights)}}),
                  {Face::body, ink::bone, Align::left, box.width});
    }

    void show_dress(const Page& page, const Box& box) {
        const int rows = static_cast<int>(outlook_.dress.size());
        scroll_.follow(page, box, Menu(), 1, rows, 56);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll_.box_of(i)) {
                show_dressing(page, *row, outlook_.dress[i]);
            }
        }
    }

    void show_dressing(const Page& page, const Box& row, const Dressing& dressing) const {
        const bool enough = dressing.warm_to_c <= outlook_.worst_feels_c;
        page.fill(row, faded(ink::thong, 0.3), 8);
        page.text({row.x + 12, row.y + 4},
                  page.fitted(world().people[dressing.person].name, Face::body, row.width - 320));
        page.text({row.right() - 12, row.y + 6},
                  text(enough ? "outlook.warm_enough" : "outlook.too_thin",
                       {{"degrees", rounded(dressing.warm_to_c)}}),
                  {Face::small, enough ? ink::moss : ink::blood, Align::right});
        if (dressing.first_to_go) {
            const bool in_time =
                dressing.goes_in_days > outlook_.frost_in_days + outlook_.frost_days;
            page.text(
                {row.x + 12, row.y + 29},
                text("outlook.wears_out", {{"item", content()[dressing.first_to_go].name},
                                           {"days", days_text(content(), dressing.goes_in_days)}}),
                {Face::small, in_time ? ink::ash : ink::ochre});
        }
    }

    Outlook outlook_;
    Turns counted_at_ = never;
    Scroll scroll_;
    /// The one whose help is shown.
    Course told_ = Course::lay_in;
};

} // namespace

std::unique_ptr<Screen> outlook_screen(Toolkit& kit, Game& game) {
    return std::make_unique<OutlookLeaf>(kit, game);
}

} // namespace ochre
