#include "sim/minds/people/promptings.hpp"

#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/zones.hpp"

namespace ochre {
namespace {

bool restore(World& world, EntityId id, const Reserve& reserve) {
    const auto eats = [](const Action& action) { return action.handler == Handler::eat; };
    const auto any_food = [&](const auto& attempt) {
        return std::ranges::any_of(reserve.foods,
                                   [&](const Stack& food) { return attempt(food.item); });
    };
    return any_food([&](ItemId food) {
               return count_of(world.people[id], food) > 0 && start_any(world, id, eats, food);
           }) ||
           any_food([&](ItemId food) {
               return fetch(world, id, {food, 1});
           }) ||
           std::ranges::any_of(
               reserve.actions,
               [&](ActionId action) { return pursue(world, id, world.content[action]); }) ||
           any_food([&](ItemId food) {
               return obtain(world, id, {food, 2});
           });
}

} // namespace

bool meet_needs(World& world, EntityId id) {
    bool wants = false;
    for (const Reserve& reserve : world.content.all<Reserve>()) {
        const Person& person = world.people[id];
        if (world.now >= person.mind.next_remedy &&
            person.physique.level_of(world.content.id_of(reserve)) < reserve.wanting) {
            wants = true;
            if (restore(world, id, reserve)) {
                return true;
            }
        }
    }
    if (wants) {
        world.people[id].mind.next_remedy = world.now + 3 * one_hour;
    }
    return false;
}

bool follow_prompting(World& world, EntityId id, const Drive& drive) {
    const std::optional<Prompting> told =
        world.rules ? world.rules->prompts(id, world.content.id_of(drive)) : std::nullopt;
    if (!told) {
        return false;
    }
    if (!told->action) {
        const std::optional<Spot> spot = spot_of(world, told->target);
        return spot && walk_to(world, id, spot->place,
                               drive.motive == Motive::fleeing ? Gait::sprint : Gait::walk);
    }
    return pursue_on(world, id, told->action, told->target);
}

bool leave_zones(World& world, EntityId id) {
    constexpr int ways = 16;
    const Vec2 here = world.place_of(id);
    for (int out_m = 20; out_m < 5000; out_m += out_m / 2) {
        for (int way = 0; way < ways; ++way) {
            const Vec2 place = kept_on_continent(here + heading(full_turn * way / ways) * out_m);
            if (zone_over(world, place, 2 * zone_berth_m) == nullptr &&
                !is_too_deep_to_wade(world, place) && world.land.going_at(place).is_passable() &&
                walk_to(world, id, place, Gait::sprint)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace ochre
