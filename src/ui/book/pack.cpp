/// What the player wears and carries, beside a store, a pile or another person within reach.
#include "sim/actions/offers.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/text/portrayal.hpp"
#include "ui/book/book.hpp"
#include "ui/hud/item_phrases.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr double cell = 74;
constexpr int pack_columns = 6;

enum class Order : std::uint8_t { kind, name, weight, freshness };
constexpr auto names_of(Order /*unused*/) {
    return words("kind", "name", "weight", "freshness");
}

/// One lot of one holder.
struct PackSlot {
    EntityId holder;
    std::size_t index = 0;

    friend bool operator==(const PackSlot&, const PackSlot&) = default;
};

double rank_of(const Item& item, const Lot& lot, Order order) {
    const std::array kinds{item.is_garment(), item.is_durable(), item.is_weapon(),
                           item.is_edible()};
    switch (order) {
    case Order::kind:
        return static_cast<double>(std::ranges::find(kinds, true) - kinds.begin());
    case Order::weight:
        return -item.mass_kg * lot.count;
    case Order::freshness:
        return item.keeps_days > 0 ? item.keeps_days * (1 - lot.decay) : 1e9;
    default:
        return 0;
    }
}

class Pack : public Leaf {
public:
    Pack(Toolkit& kit, Game& game) : Leaf(kit, game, "pack", pack_screen) {
        const std::vector<EntityId> near = holders_near(world(), me(), hands_over_m);
        const auto store =
            std::ranges::find_if(near, [&](EntityId id) { return world().stores.has(id); });
        other_ = store != near.end() ? *store : EntityId{};
    }

private:
    EntityId me() const { return game().player(); }

    void show_leaf(const Page& page, const Box& room) override {
        const Box carried{room.x + 206, room.y, pack_columns * cell, 5 * cell + 74};
        const Box beside{room.right() - carried.width - 12, room.y, carried.width, carried.height};
        pointed_.reset();
        show_carried(page, carried);
        show_beside(page, beside);
        show_worn(page, section(page, {room.x, room.y, 190, carried.height}, text("pack.worn")));
        show_chosen(page, {room.x, room.bottom() - 116, room.width, 116});
    }

    std::vector<PackSlot> sorted(std::vector<PackSlot> slots) const {
        std::ranges::stable_sort(slots, {}, [&](const PackSlot& slot) {
            const Lot& lot = lot_at(slot);
            return std::pair(rank_of(content()[lot.item], lot, order_), content()[lot.item].name);
        });
        return slots;
    }

    std::vector<PackSlot> slots_of(EntityId holder) const {
        std::vector<PackSlot> slots;
        for (std::size_t i = 0; i < lots_in(world(), holder).size(); ++i) {
            if (!lot_at({holder, i}).worn || !world().is_alive(holder)) {
                slots.push_back({holder, i});
            }
        }
        return slots;
    }

    /// Those of the holder that is open, or else the piles within reach.
    std::vector<PackSlot> slots_beside() const {
        std::vector<PackSlot> slots = slots_of(other_);
        for (const EntityId id : holders_near(world(), me(), hands_over_m)) {
            if (!other_ && world().loose.has(id)) {
                std::ranges::copy(slots_of(id), std::back_inserter(slots));
            }
        }
        return slots;
    }

    const Lot& lot_at(const PackSlot& slot) const {
        return lots_in(world(), slot.holder)[slot.index];
    }

    void show_carried(const Page& page, const Box& box) {
        const double load = load_kg(content(), person());
        const double easy = easy_load_kg(content(), person());
        const Box room = section(page, box, person().name);
        page.text({box.right(), box.y + 8},
                  text("pack.load", {{"load", fmt::format("{:.1f}", load)},
                                     {"easy", fmt::format("{:.0f}", easy)}}),
                  {Face::small, load > easy ? ink::blood : ink::ash, Align::right});
        show_grid(page, {room.x, room.y + 38, room.width, 5 * cell}, sorted(slots_of(me())), own_);
        for (const Order order : all_of<Order>()) {
            const Box chip{room.x + 111 * static_cast<int>(order), room.y, 107, 30};
            order_ = menu().chip(page, chip, text("sort." + std::string(name_of(order))),
                                 order == order_)
                         ? order
                         : order_;
        }
    }

    void show_beside(const Page& page, const Box& box) {
        const Box room =
            section(page, box, other_ ? entity_name(world(), other_) : text("pack.ground"));
        if (world().stores.has(other_)) {
            page.text({box.right(), box.y + 8},
                      page.fitted(store_text(world(), other_), Face::small, 290),
                      {Face::small, ink::ash, Align::right});
        }
        show_grid(page, {room.x, room.y + 38, room.width, 5 * cell}, sorted(slots_beside()),
                  beside_);
        std::vector<EntityId> holders = holders_near(world(), me(), hands_over_m);
        std::erase_if(holders, [&](EntityId id) {
            return world().loose.has(id) || (world().is_alive(id) && !is_member(world(), id));
        });
        holders.insert(holders.begin(), EntityId{});
        Box chip{room.x, room.y,
                 room.width / static_cast<double>(std::max<std::size_t>(4, holders.size())) - 4,
                 30};
        for (const EntityId holder : holders) {
            if (menu().chip(page, chip, holder ? entity_name(world(), holder) : text("pack.ground"),
                            holder == other_)) {
                other_ = holder;
                chosen_.reset();
            }
            chip.x += chip.width + 4;
        }
    }

    void show_grid(const Page& page, const Box& box, const std::vector<PackSlot>& slots,
                   Scroll& scroll) {
        const int count = static_cast<int>(slots.size());
        const int rows = std::max(5, (count + pack_columns - 1) / pack_columns);
        scroll.follow(page, box, menu(), menu().next(), rows, cell, pack_columns);
        for (int i = 0; i < rows * pack_columns; ++i) {
            const std::optional<Box> row = scroll.box_of(i / pack_columns);
            const Box place =
                row ? Box{row->x + cell * (i % pack_columns), row->y, cell - 4, cell - 4} : Box{};
            page.fill(place, faded(ink::soot, 0.35), 8);
            if (i < count) {
                row ? show_lot(page, place, slots[i]) : menu().skip();
            }
        }
    }

    void show_lot(const Page& page, const Box& box, const PackSlot& slot) {
        const Lot& lot = lot_at(slot);
        page.fill(box, chosen_ == slot ? ink::ochre : faded(ink::thong, 0.55), 8);
        chosen_ = menu().choice(page, box) ? slot : chosen_;
        pointed_ = page.is_pointed_at(box) ? slot : pointed_;
        kit().icons.show(page, Box{box.x, box.y, box.height, box.height}.inset(4), lot.item);
        if (lot.count > 1) {
            page.text({box.right() - 5, box.y + 2}, std::to_string(lot.count),
                      {Face::small, ink::bone, Align::right});
        }
        if (const double spent = std::max(lot.wear, lot.decay); spent > 0.02) {
            page.bar({box.x + 4, box.bottom() - 10, box.height - 8, 8}, 1 - spent,
                     spent > 0.75 ? ink::blood : ink::moss);
        }
    }

    void show_worn(const Page& page, const Box& room) {
        Box box{room.x, room.y, room.width, 47};
        for (const WornOn place : all_of<WornOn>()) {
            if (place == WornOn::none) {
                continue;
            }
            const Lot* lot = worn_on(content(), person(), place);
            page.fill(box, faded(ink::soot, 0.35), 8);
            if (lot != nullptr) {
                show_lot(page, box,
                         {me(), static_cast<std::size_t>(lot - person().carried.data())});
            }
            page.text({box.x + 52, box.y + 14},
                      page.fitted(lot != nullptr ? content()[lot->item].name
                                                 : text("worn." + std::string(name_of(place))),
                                  Face::small, box.width - 56),
                      {Face::small, lot != nullptr ? ink::bone : faded(ink::ash, 0.6)});
            box.y += 51;
        }
    }

    void show_chosen(const Page& page, const Box& box) {
        page.fill(box, faded(ink::soot, 0.45), 10);
        if (const std::optional<PackSlot> shown = pointed_ ? pointed_ : chosen_) {
            const Lot& lot = lot_at(*shown);
            kit().icons.show(page, {box.x + 16, box.y + 16, 84, 84}, lot.item);
            const Heirloom* heirloom = heirloom_of(own_band(world()), lot);
            std::string title = heirloom != nullptr ? heirloom->name : "";
            add_clause(title, lot_text(content(), lot));
            page.text({box.x + 116, box.y + 8}, title, {Face::body, ink::ochre});
            page.text(
                {box.x + 116, box.y + 38},
                page.fitted(heirloom != nullptr
                                ? heirloom_text(content(), own_band(world()).chronicle, *heirloom)
                                : facts_of(content(), content()[lot.item]),
                            Face::small, box.width - 130),
                {Face::small});
        } else {
            page.text({box.x + 20, box.y + 20},
                      text(person().carried.empty() ? "pack.empty" : "pack.how"),
                      {Face::body, ink::ash});
        }
        Box chip{box.right() - 292, box.y + 72, 136, 34};
        if (menu().chip(page, chip, text("pack.put_spare"))) {
            put_away_spares();
        }
        chip.x += 142;
        if (menu().chip(page, chip, text("pack.take_all"))) {
            take_all();
        }
        if (chosen_) {
            offer_uses(page, {box.x + 116, chip.y, 116, chip.height}, *chosen_);
        }
    }

    void offer_uses(const Page& page, Box chip, PackSlot slot) {
        const Lot lot = lot_at(slot);
        const Item& item = content()[lot.item];
        const bool own = slot.holder == me();
        const auto offer = [&](bool holds, const std::string& label) {
            const bool chosen = holds && menu().chip(page, chip, label);
            chip.x += holds ? chip.width + 6 : 0;
            return chosen;
        };
        for (const int count : {1, 10, lot.count}) {
            const bool all = count == lot.count;
            if (offer(count <= lot.count,
                      text(own ? "pack.put" : "pack.take", {{"count", std::to_string(count)}})) &&
                order(command::Transfer{slot.holder, name_lot(lot_at(slot)), count,
                                        own ? other_ : me()}) &&
                (all || slot.index >= lots_in(world(), slot.holder).size())) {
                chosen_.reset();
            }
            if (all) {
                break;
            }
        }
        if (offer(own && item.is_garment(), text(lot.worn ? "pack.take_off" : "pack.wear"))) {
            order(command::Wear{name_lot(lot), !lot.worn});
            chosen_.reset();
        }
        if (offer(own && item.is_edible(), text("pack.eat"))) {
            order_and_close(command::Start{action_with(content(), Handler::eat), lot.item});
        }
        if (offer(own && item.is_weapon(), text("pack.wield"))) {
            order_and_close(command::Wield{lot.item});
        }
        if (offer(true, text("pack.look_up"))) {
            turn_to(handbook_at(kit(), game(), lot.item));
        }
    }

    /// Backwards, so that the indices hold.
    void put_away_spares() {
        for (std::size_t i = person().carried.size(); i-- > 0;) {
            const Lot lot = person().carried[i];
            if (!is_gear(content(), person(), lot)) {
                order(command::Transfer{me(), name_lot(lot), lot.count, other_});
            }
        }
        chosen_.reset();
    }

    void take_all() {
        const std::vector<PackSlot> slots = slots_beside();
        for (std::size_t i = slots.size(); i-- > 0;) {
            const PackSlot& slot = slots[i];
            order(command::Transfer{slot.holder, name_lot(lot_at(slot)), lot_at(slot).count, me()});
        }
        chosen_.reset();
    }

    /// None for the ground.
    EntityId other_;
    Order order_ = Order::kind;
    std::optional<PackSlot> chosen_;
    std::optional<PackSlot> pointed_;
    Scroll own_;
    Scroll beside_;
};

} // namespace

std::unique_ptr<Screen> pack_screen(Toolkit& kit, Game& game) {
    return std::make_unique<Pack>(kit, game);
}

} // namespace ochre
