#include "sim/rules/things/fire.hpp"

namespace ochre {

void kindle(World& world, Person& person, const Action& action) {
    const Stack torch = std::ranges::max(
        action.inputs, {}, [&](const Stack& input) { return world.content[input.item].light_m; });
    person.torch = torch.item;
    person.torch_until = world.now + span_of(world.content[torch.item].burns_h, one_hour);
}

void add_fuel(World& world, EntityId fire, double hours) {
    Turns& burns_until = world.built[fire].burns_until;
    burns_until = std::max(burns_until, world.now) + span_of(hours, one_hour);
}

} // namespace ochre
