#include "ui/hud/signals.hpp"

#include "sim/minds/band/signals.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/fight_hud.hpp"
#include "ui/hud/hunters_hud.hpp"

namespace ochre {
namespace {

/// The last key calls them up, and sends them home once all are following.
OrderKind signal_for(const World& world, Move key) {
    constexpr ForEach<Move, OrderKind> signals{
        {OrderKind::lurk, OrderKind::flank, OrderKind::drive, OrderKind::follow}};
    const std::vector<EntityId> party = hunting_party(world, player_of(world));
    const auto follows = [&](EntityId id) {
        return world.people[id].order.kind == OrderKind::follow;
    };
    return signals[key] == OrderKind::follow && !party.empty() &&
                   std::ranges::all_of(party, follows)
               ? OrderKind::none
               : signals[key];
}

EntityId game_in_sight(const World& world) {
    constexpr double worth_driving_m = 260;
    const std::optional<GameSeen> game = likeliest_game(world);
    return game && game->clue == Clue::seen && world.now < game->when + 5 * one_minute &&
                   distance(game->place, world.place_of(player_of(world))) < worth_driving_m
               ? world.herds[game->herd].members.front()
               : EntityId{};
}

} // namespace

void show_signals(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    const std::vector<EntityId> party = hunting_party(world, game.player());
    const Person& player = world.people[game.player()];
    const bool is_deployed = std::ranges::any_of(
        party, [&](EntityId id) { return world.people[id].order.kind != OrderKind::follow; });
    const EntityId quarry = game_in_sight(world);
    const bool is_stalking =
        quarry && missile_in_hand(world.content, player) &&
        (player.sneaking || !party.empty() ||
         distance(world.place_of(quarry), world.place_of(game.player())) < 120) &&
        !within_signal(world, game.player()).empty();
    if (own_band(world).fight.on || player.activity || !(is_deployed || is_stalking)) {
        return;
    }
    const double height = 140 + 20 * static_cast<double>(std::min<std::size_t>(party.size(), 4));
    const Box box{page.whole().right() - 250, page.whole().bottom() - 166 - height, 230, height};
    page.fill(box, ink::plate, 10);
    std::vector<std::string> names;
    for (const EntityId id : within_signal(world, game.player())) {
        names.push_back(world.people[id].name);
    }
    page.text({box.x + 12, box.y + 8},
              page.fitted(names.empty()
                              ? kit.text("signal.unseen")
                              : kit.text("signal.to", {{"names", list_text(kit.content, names)}}),
                          Face::small, box.width - 24),
              {Face::small, ink::ochre});
    double y = box.y + 30;
    for (const Move key : all_of<Move>()) {
        page.text({box.x + 20 + page.key({box.x + 12, y}, prompt_for(kit, input_for(key))), y + 3},
                  kit.text("signal." + std::string(name_of(signal_for(world, key)))),
                  {Face::small});
        y += 26;
    }
    for (const EntityId id : std::span(party).first(std::min<std::size_t>(party.size(), 4))) {
        const Person& member = world.people[id];
        const std::string line =
            member.name + ": " + kit.text("obeying." + std::string(name_of(member.order.kind)));
        page.text({box.x + 12, y + 2}, page.fitted(line, Face::small, box.width - 24),
                  {Face::small, ink::ash});
        y += 20;
    }
}

void give_signal(const Toolkit& kit, Game& game, Move key, EntityId seen) {
    const World& world = game.world();
    const OrderKind signal = signal_for(world, key);
    const Order order{.kind = signal,
                      .place = world.place_of(game.player()),
                      .quarry = world.animals.has(seen) ? seen : game_in_sight(world)};
    std::vector<std::string> heeding;
    std::string why = kit.text("signal.nobody");
    for (const EntityId id : within_signal(world, game.player())) {
        const Refusal refusal = game.give(command::GiveOrder{id, order}).refusal;
        if (!refusal) {
            heeding.push_back(world.people[id].name);
        }
        why = refusal.why == Why::nothing_there ? kit.text("signal.no_game")
                                                : explain(kit.content, refusal);
    }
    game.messages.say(
        heeding.empty()
            ? why
            : kit.text("signal.given",
                       {{"names", list_text(kit.content, heeding)},
                        {"signal", kit.text("signal." + std::string(name_of(signal)))}}),
        heeding.empty() ? ink::ochre : ink::ash);
}

} // namespace ochre
