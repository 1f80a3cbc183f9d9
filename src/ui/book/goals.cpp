/// What the band might aim at, near and far, and the ways to win.
#include "sim/text/counsel_text.hpp"
#include "ui/book/book.hpp"

#include <algorithm>

namespace ochre {
namespace {

class GoalsLeaf : public Leaf {
public:
    GoalsLeaf(Toolkit& kit, Game& game) : Leaf(kit, game, "story", goals_screen) {}

private:
    void show_leaf(const Page& page, const Box& room) override {
        const double width = (room.width - 40) / 3;
        show_column(page, section(page, {room.x, room.y, width, room.height}, text("goals.near")),
                    {Horizon::near}, scrolls_[0]);
        show_column(
            page,
            section(page, {room.x + width + 20, room.y, width, room.height}, text("goals.far")),
            {Horizon::far}, scrolls_[1]);
        const Box last =
            section(page, {room.right() - width, room.y, width, room.height}, text("goals.win"));
        show_column(page, last, {Horizon::quest, Horizon::win}, scrolls_[2]);
        page.text({room.right(), room.y - 34}, text("goals.generations"),
                  {Face::small, ink::ash, Align::right});
    }

    void show_column(const Page& page, const Box& box, std::initializer_list<Horizon> horizons,
                     Scroll& scroll) {
        std::vector<Pursuit> pursuits;
        for (const Horizon horizon : horizons) {
            std::ranges::copy_if(
                own_band(world()).aims.open, std::back_inserter(pursuits),
                [&](const Pursuit& each) { return content()[each.goal].horizon == horizon; });
        }
        const int rows = static_cast<int>(pursuits.size());
        scroll.follow(page, box, menu(), menu().next(), rows, 163);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll.box_of(i)) {
                show_goal(page, *row, pursuits[i]);
            } else {
                menu().skip();
            }
        }
    }

    void show_goal(const Page& page, const Box& card, const Pursuit& pursuit) {
        const Aims& aims = own_band(world()).aims;
        const Goal& goal = content()[pursuit.goal];
        const auto told = [&](const std::string& words) {
            return goal_text(world(), own_band(world()).camp, words, pursuit);
        };
        const bool pinned = aims.pinned == pursuit.goal;
        const Box box = card.inset(10);
        page.fill(card, faded(ink::thong, pinned ? 0.7 : 0.3), 10);
        double y = box.y + 4 +
                   page.text({box.x, box.y}, page.fitted(told(goal.name), Face::body, box.width),
                             {Face::body, ink::bone});
        y += 4 + page.text({box.x, y}, told(goal.help),
                           {Face::small, ink::ash, Align::left, box.width});
        page.text({box.x, y},
                  aims.quest == pursuit.goal && aims.deadline != never
                      ? text("goals.time_left",
                             {{"days",
                               days_text(content(), ratio(aims.deadline - world().now, one_day))}})
                      : told(goal.reward),
                  {Face::small, ink::moss, Align::left, box.width});
        page.bar({box.x, box.bottom() - 17, box.width - 100, 11}, pursuit.progress, ink::ochre);
        if (menu().chip(page, {box.right() - 88, box.bottom() - 26, 88, 28},
                        text(pinned ? "goals.unpin" : "goals.pin"), pinned)) {
            order(command::Pin{pinned ? GoalId{} : pursuit.goal});
        }
    }

    std::array<Scroll, 3> scrolls_;
};

} // namespace

std::unique_ptr<Screen> goals_screen(Toolkit& kit, Game& game) {
    return std::make_unique<GoalsLeaf>(kit, game);
}

} // namespace ochre
