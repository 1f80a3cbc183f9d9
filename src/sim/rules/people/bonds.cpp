#include "sim/rules/people/bonds.hpp"

#include "sim/queries/people.hpp"

namespace ochre {

void strengthen_bond(World& world, EntityId person, EntityId other, double by) {
    by *= by > 0 ? by_traits(world.content, world.people[person].life.nature, &Trait::charm) : 1;
    for (const auto& [one, of] : {std::pair{person, other}, {other, person}}) {
        double& bond = world.people[one].life.bonds[of];
        bond = std::clamp(bond + by, -100.0, 100.0);
    }
}

} // namespace ochre
