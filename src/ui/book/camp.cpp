/// What holds for the whole band: its stock, its way of fighting, and letting it live by itself.
#include "sim/minds/band/stock.hpp"
#include "ui/book/book.hpp"
#include "ui/book/item_picker.hpp"

namespace ochre {
namespace {

class CampLeaf : public Leaf {
public:
    CampLeaf(Toolkit& kit, Game& game) : Leaf(kit, game, "camp", camp_screen) {}

private:
    bool is_typing() const override { return picker_.is_typing(); }

    void show_leaf(const Page& page, const Box& room) override {
        const Box right{room.x + 620, room.y, room.width - 620, 410};
        show_lapse(page, section(page, right, text("camp.let_live")));
        show_matters(page, {right.x, right.y + 282, right.width, 120});
        const Box fights =
            section(page, {right.x, right.bottom(), right.width, 200}, text("camp.fights"));
        const bool on = own_band(world()).policy.fight_orders;
        page.text({fights.x, fights.y}, text("camp.about_fights"),
                  {Face::small, ink::ash, Align::left, fights.width});
        if (menu().chip(page, {fights.x, fights.y + 60, 260, 38},
                        text(on ? "camp.orders_on" : "camp.orders_off"), on)) {
            order(command::FightOrders{!on});
        }
        show_stock(page, section(page, {room.x, room.y, 570, room.height}, text("camp.stock")));
    }

    void show_lapse(const Page& page, const Box& box) {
        const double width = box.width / 3;
        double x = box.x;
        page.text({box.x, box.y}, text("camp.about_lapse"),
                  {Face::small, ink::ash, Align::left, box.width});
        for (const auto& [key, span] : {std::pair{"camp.day", one_day},
                                        {"camp.season", 91 * one_day},
                                        {"camp.year", one_year}}) {
            if (menu().button(page, {x, box.y + 48, width - 8, 50}, text(key)) &&
                world().is_alive(game().player())) {
                game().begin_lapse(span, game().halts);
                turn_to(nullptr);
            }
            x += width;
        }
        page.text({box.x, box.y + 118}, text("camp.stop_for"), {Face::body, ink::bone});
        for (const Halt halt : all_of<Halt>()) {
            const auto [row, column] = std::div(static_cast<int>(halt), 3);
            bool& on = game().halts[halt];
            on = menu().chip(page, {box.x + width * column, box.y + 150 + 44 * row, width - 8, 38},
                             text(on ? "camp.yes" : "camp.no",
                                  {{"what", text("halt." + std::string(name_of(halt)))}}),
                             on) != on;
        }
    }

    void show_matters(const Page& page, const Box& box) {
        const double width = box.width / 3;
        page.text({box.x, box.y}, text("camp.ask_about"), {Face::body, ink::bone});
        for (const Matter matter : all_of<Matter>()) {
            const auto [row, column] = std::div(static_cast<int>(matter), 3);
            const bool asks = !own_band(world()).council.delegated[matter];
            if (menu().chip(page, {box.x + width * column, box.y + 30 + 42 * row, width - 8, 36},
                            text(asks ? "camp.yes" : "camp.no",
                                 {{"what", text("ask." + std::string(name_of(matter)))}}),
                            asks)) {
                order(command::Delegate{matter, asks});
            }
        }
    }

    void show_stock(const Page& page, const Box& box) {
        picker_.show(page, box, kit(), menu());
        if (menu().chip(page, {box.x, box.y + 120, 260, 38}, text("camp.keep"), true)) {
            order(command::KeepStock{picker_.chosen()});
        }
        const std::vector<Stack> wanted = stock_wanted(world(), own_band(world()));
        const int rows = static_cast<int>(wanted.size());
        scroll_.follow(page, {box.x, box.y + 176, box.width, box.height - 176}, Menu(), 1, rows,
                       50);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll_.box_of(i)) {
                show_target(page, *row, wanted[i]);
            }
        }
    }

    void show_target(const Page& page, const Box& row, Stack wanted) {
        const int there = stock_of(world(), own_band(world()), wanted.item);
        page.fill(row, faded(ink::thong, 0.3), 8);
        kit().icons.show(page, {row.x + 4, row.y + 2, 42, 42}, wanted.item);
        page.text({row.x + 56, row.y + 4},
                  text("camp.has", {{"item", content()[wanted.item].name},
                                    {"there", std::to_string(there)},
                                    {"count", std::to_string(wanted.count)}}),
                  {Face::small});
        page.bar({row.x + 56, row.y + 27, row.width - 190, 11}, 1.0 * there / wanted.count,
                 ink::moss);
        if (count_in(own_band(world()).policy.stock, wanted.item) == 0) {
            page.text({row.right() - 12, row.y + 14}, text("camp.for_winter"),
                      {Face::small, ink::ash, Align::right});
        } else if (menu().chip(page, {row.right() - 100, row.y + 7, 92, 32},
                               text("queue.remove"))) {
            order(command::KeepStock{{wanted.item, 0}});
        }
    }

    ItemPicker picker_;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> camp_screen(Toolkit& kit, Game& game) {
    return std::make_unique<CampLeaf>(kit, game);
}

} // namespace ochre
