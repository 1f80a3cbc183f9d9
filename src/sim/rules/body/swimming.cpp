#include "sim/rules/body/swimming.hpp"

#include "sim/queries/burden.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/spoilage.hpp"

namespace ochre {

void tread_water(World& world, EntityId id) {
    Person& person = world.people[id];
    double& rest = person.needs[Need::rest];
    person.wetness = 1;
    person.torch_until = {};
    rest = std::max(0.0, rest - full_need * toil_of_swimming(world, person) *
                                    ratio(one_turn, world.balance.water.swims));
    if (world.now % one_second == Turns{}) {
        while (!burden_of(world, id).floats && let_go_of_heaviest(world, id)) {
        }
        soak(world, id, person.carried, one_second);
    }
    if ((rest == 0 || person.breath == 0) && world.now % one_second == Turns{}) {
        hurt(world, id,
             world.species_of(id).health * ratio(one_second, world.balance.water.drowns_in),
             Cause::drowning, {});
    }
}

} // namespace ochre
