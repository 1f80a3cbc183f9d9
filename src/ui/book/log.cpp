/// What the player has been told of late, the newest first.
#include "ui/book/book.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

class LogLeaf : public Leaf {
public:
    LogLeaf(Toolkit& kit, Game& game) : Leaf(kit, game, "log", log_screen) {}

private:
    void show_leaf(const Page& page, const Box& room) override {
        constexpr double date_width = 220;
        const std::deque<Messages::Entry>& log = game().messages.log();
        const int rows = static_cast<int>(log.size());
        if (rows == 0) {
            page.text({room.x, room.y + 10}, text("book.empty_log"), {Face::body, ink::ash});
        }
        scroll_.follow(page, room, menu(), 0, rows, 44);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            const Messages::Entry& entry = log[i];
            const std::string line =
                entry.times > 1 ? fmt::format("{} (×{})", entry.text, entry.times) : entry.text;
            const double width = row->width - date_width - 10;
            const bool fits = page.measure(line, Face::body).x < width;
            menu().choice(page, *row);
            page.fill(*row, faded(ink::soot, 0.55), 8);
            page.text({row->x + 10, row->y + 11}, content().date_text(entry.when),
                      {Face::small, ink::ash});
            page.text({row->x + date_width, row->y + (fits ? 9 : 3)},
                      page.fitted(line, Face::small, 1.9 * width),
                      {fits ? Face::body : Face::small, entry.colour, Align::left, width});
        }
    }

    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> log_screen(Toolkit& kit, Game& game) {
    return std::make_unique<LogLeaf>(kit, game);
}

} // namespace ochre
