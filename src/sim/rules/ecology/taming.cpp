#include "sim/rules/ecology/taming.hpp"

#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"

namespace ochre {
namespace {} // namespace

Why check_feeding(const World& world, EntityId animal) {
    const Herd& herd = world.herds[world.animals[animal].herd];
    if (herd.master) {
        return world.now + span_of(0.5, world.balance.herds.tame_meal) < herd.hungry_at
                   ? Why::needless
                   : Why::none;
    }
    return is_young(world, animal) ? Why::none : Why::not_young;
}

void feed_by_hand(World& world, EntityId person, EntityId animal) {
    EntityId id = world.animals[animal].herd;
    if (!world.herds[id].master) {
        id = part_from_herd(world, animal);
        world.herds[id].master = person;
        world.report(animal, event::Tamed{person});
    }
    world.herds[id].hungry_at = world.now + world.balance.herds.tame_meal;
}

} // namespace ochre
