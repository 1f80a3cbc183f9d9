#include "sim/people/upkeep.hpp"

#include "sim/actions/offers.hpp"
#include "sim/people/errands.hpp"

namespace ochre {
namespace {

bool eat_carried(World& world, EntityId id) {
    // Starting at a different stack each time varies the diet.
    const std::vector<Stack> carried = world.people[id].carried;
    const std::size_t first = world.dice(id, "meal").bits() % 64;
    for (std::size_t i = 0; i < carried.size(); ++i) {
        const ItemId item = carried[(first + i) % carried.size()].item;
        if (start_errand(world, id, action_with(world.content, Handler::eat), item)) {
            return true;
        }
    }
    return false;
}

bool eat(World& world, EntityId id) {
    return eat_carried(world, id) ||
           std::ranges::any_of(world.content.all<Item>(), [&](const Item& item) {
               return item.food > 0 && obtain(world, id, world.content.id_of(item));
           });
}

} // namespace

bool restore(World& world, EntityId id, Need need, Posture posture) {
    return pursue_any(world, id, [&](const Action& action) {
        return action.handler == Handler::restore && action.need == need &&
               action.posture == posture;
    });
}

bool see_to_needs(World& world, EntityId id, double below) {
    const auto needs = world.people[id].needs;
    return (needs[Need::water] < below && restore(world, id, Need::water, Posture::work)) ||
           (needs[Need::food] < below && eat(world, id));
}

bool take_refreshment(World& world, EntityId id) {
    const auto needs = world.people[id].needs;
    const auto quenches = [](const Action& action) {
        return action.handler == Handler::restore && action.need == Need::water;
    };
    return (needs[Need::water] < wanting && start_any(world, id, quenches, {})) ||
           (needs[Need::food] < wanting && eat_carried(world, id));
}

} // namespace ochre
