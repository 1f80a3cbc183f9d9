/// Barter with another band.
#include "sim/rules/bands/dealings.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/game.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/widgets/menu.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class Trade : public GameScreen {
public:
    Trade(Toolkit& kit, Game& game, EntityId stranger)
        : GameScreen(kit, game, "trade"), stranger_(stranger), remark_(text("trade.how")) {}

    void show(const Page& page) override {
        const World& world = game().world();
        const Box room =
            page.panel(page.centred(1120, 680), text("trade.heading", {{"band", band().name}}));
        const double half = room.width / 2 - 20;
        menu_.begin();
        show_wares(page, {room.x, room.y, half, 440}, "trade.yours",
                   world.people[game().player()].carried, bargain_.given, own_);
        show_wares(page, {room.right() - half, room.y, half, 440}, "trade.theirs", band().goods,
                   bargain_.taken, theirs_);

        const double fair =
            bargain_.given.empty() ? 0 : fairness(world, band(), game().player(), bargain_);
        const bool gift = bargain_.taken.empty() && !bargain_.given.empty();
        page.bar({room.x, room.y + 456, room.width, 18}, fair / 2,
                 fair >= 1 ? ink::moss : ink::blood);
        page.line({room.middle().x, room.y + 450}, {room.middle().x, room.y + 480}, ink::bone, 3);
        page.text({room.x, room.bottom() - 50}, remark_, {Face::small, ink::ash, Align::left, 520});
        if (menu_.button(page, {room.right() - 470, room.bottom() - 54, 260, 50},
                         text(gift ? "trade.give" : "trade.offer"))) {
            offer();
        }
        if (menu_.button(page, {room.right() - 200, room.bottom() - 54, 200, 50},
                         text("menu.back")) ||
            wants_back()) {
            kit().screens.pop();
        }
    }

private:
    const Band& band() const { return game().world().bands[game().world().people[stranger_].band]; }

    void offer() {
        const Refusal refusal = game().give(command::Trade{stranger_, bargain_}).refusal;
        remark_ = refusal ? explain(kit().content, refusal) : text("trade.done");
        bargain_ = refusal ? bargain_ : Bargain();
    }

    void show_wares(const Page& page, const Box& box, std::string_view heading, const Lots& lots,
                    std::vector<Stack>& offered, Scroll& scroll) {
        std::vector<ItemId> items;
        for (const Lot& lot : lots) {
            if (!contains(items, lot.item)) {
                items.push_back(lot.item);
            }
        }
        const auto is_worn = [&](ItemId item) {
            return std::ranges::any_of(
                lots, [&](const Lot& lot) { return lot.item == item && lot.worn; });
        };
        std::ranges::stable_sort(items, {}, is_worn);
        const int rows = static_cast<int>(items.size());
        page.text({box.x, box.y - 4}, text(heading), {Face::button, ink::ochre});
        scroll.follow(page, {box.x, box.y + 36, box.width, box.height - 36}, Menu(), 1, rows, 44);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll.box_of(i)) {
                show_ware(page, *row, {items[i], count_of(lots, items[i])}, is_worn(items[i]),
                          offered);
            }
        }
    }

    void show_ware(const Page& page, const Box& row, Stack held, bool worn,
                   std::vector<Stack>& offered) {
        const int count = count_in(offered, held.item);
        const double worth = worth_to(game().world(), band(), own_band_id(game().world()),
                                      held.item, count_of(band().goods, held.item));
        page.fill(row, faded(ink::thong, count > 0 ? 0.9 : 0.3), 8);
        kit().icons.show(page, {row.x + 2, row.y + 1, 38, 38}, held.item);
        page.text({row.x + 48, row.y + (worn ? 1 : 9)},
                  page.fitted(stack_text(kit().content, held), Face::body, 220));
        if (worn) {
            page.text({row.x + 48, row.y + 21},
                      text(held.count > 1 ? "trade.one_worn" : "trade.worn"),
                      {Face::small, count == held.count ? ink::blood : ink::ochre});
        }
        page.text({row.right() - 140, row.y + 11},
                  text("trade.worth", {{"amount", fmt::format("{:.1f}", worth)}}),
                  {Face::small, ink::ash, Align::right});
        page.text({row.right() - 66, row.y + 9}, std::to_string(count),
                  {Face::body, ink::bone, Align::centre});
        const int less = menu_.chip(page, {row.right() - 126, row.y + 4, 38, 32}, "-") ? 1 : 0;
        const int more = menu_.chip(page, {row.right() - 44, row.y + 4, 38, 32}, "+") ? 1 : 0;
        std::erase_if(offered, [&](const Stack& stack) { return stack.item == held.item; });
        if (const int wanted = std::min(count + more - less, held.count); wanted > 0) {
            offered.push_back({held.item, wanted});
        }
    }

    EntityId stranger_;
    std::string remark_;
    Bargain bargain_;
    Menu menu_;
    Scroll own_;
    Scroll theirs_;
};

} // namespace

std::unique_ptr<Screen> trade_screen(Toolkit& kit, Game& game, EntityId stranger) {
    return std::make_unique<Trade>(kit, game, stranger);
}

} // namespace ochre
