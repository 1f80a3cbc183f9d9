#include "ui/hud/fight_hud.hpp"

#include "sim/viewpoint.hpp"

namespace ochre {

Input input_for(Move move) {
    return static_cast<Input>(static_cast<int>(Input::order_strike) + static_cast<int>(move));
}

void show_fight_hud(const Page& page, const Toolkit& kit, const World& world) {
    const Fight& fight = own_band(world).fight;
    if (!fight.on || !own_band(world).policy.fight_orders) {
        return;
    }
    std::vector<std::pair<std::string, ImU32>> rows;
    for (const EntityId id : fight.line) {
        if (is_member(world, id) && rows.size() < 8) {
            rows.emplace_back(kit.text(rows.empty() ? "fight.next" : "fight.waits",
                                       {{"name", world.people[id].name}}),
                              rows.empty() ? ink::ochre : ink::ash);
        }
    }
    const Box box{page.whole().right() - 260, 100, 240,
                  156 + 24 * static_cast<double>(rows.size())};
    page.fill(box, faded(ink::soot, 0.75), 10);
    page.text({box.x + 14, box.y + 8}, kit.text("fight.heading"), {Face::body, ink::blood});
    double y = box.y + 38;
    for (const Move move : all_of<Move>()) {
        page.text({box.x + 22 + page.key({box.x + 14, y}, prompt_for(kit, input_for(move))), y + 2},
                  kit.text("fight." + std::string(name_of(move)) + "_order"), {Face::small});
        y += 27;
    }
    for (const auto& [line, colour] : rows) {
        page.text({box.x + 14, y + 4}, page.fitted(line, Face::small, box.width - 28),
                  {Face::small, colour});
        y += 24;
    }
}

std::optional<Move> move_asked_for(const InputTable& input) {
    for (const Move move : all_of<Move>()) {
        if (input.pressed(input_for(move))) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace ochre
