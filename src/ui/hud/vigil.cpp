#include "ui/hud/vigil.hpp"

#include "sim/minds/band/signals.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

bool is_making_off(const World& world, EntityId animal) {
    const Mood mood =
        world.animals.has(animal) ? world.herds[world.animals[animal].herd].mood : Mood::roaming;
    return mood == Mood::fleeing || mood == Mood::wary;
}

bool comes_this_way(const World& world, EntityId animal) {
    constexpr double near_enough = 0.5;
    return dot(world.bodies[animal].forward(),
               unit(world.place_of(player_of(world)) - world.place_of(animal))) > near_enough;
}

bool is_evening_at_the_fire(const World& world) {
    constexpr double in_earshot_m = 30;
    const Vec2 here = world.place_of(player_of(world));
    return date_of(world.now).hour >= 16 &&
           std::ranges::any_of(people_near(world, here, in_earshot_m), [&](EntityId id) {
               const Action* work = work_in_hand(world, world.people[id]);
               return work != nullptr &&
                      (work->deed == Deed::tell || work->posture == Posture::dance);
           });
}

} // namespace

void Vigil::keep(const Toolkit& kit, Game& game) {
    const World& world = game.world();
    follow_drive(kit, game);
    if (world.now >= next_evening_ && world.is_steered(game.player()) &&
        !world.people[game.player()].activity && game.pace().turns_per_render(world) > Turns{4} &&
        is_evening_at_the_fire(world)) {
        next_evening_ = world.now + 12 * one_hour;
        game.pace().normal();
        game.messages.say(kit.text("hud.evening"), ink::ochre);
    }
}

void Vigil::follow_drive(const Toolkit& kit, Game& game) {
    const World& world = game.world();
    Drive now = Drive::none;
    for (const EntityId id : own_band(world).members) {
        if (const Order& order = world.people[id].order; order.kind == OrderKind::drive) {
            quarry_ = order.quarry;
            now = std::max(now, order.begun ? Drive::beating : Drive::going_round);
        }
    }
    if (now != Drive::none && (drive_ == Drive::moving || is_making_off(world, quarry_))) {
        now = Drive::moving;
    }
    const Drive before = std::exchange(drive_, now);
    if (now == before || now == Drive::going_round || before == Drive::moving) {
        return;
    }
    const char* news = now == Drive::beating            ? "signal.begun"
                       : !is_making_off(world, quarry_) ? "signal.over"
                       : comes_this_way(world, quarry_) ? "signal.coming"
                                                        : "signal.broke";
    game.pace().normal();
    game.messages.alert(kit.text(news));
}

} // namespace ochre
