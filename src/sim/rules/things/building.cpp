#include "sim/rules/things/building.hpp"

#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {

void build(World& world, EntityId person, StructureId structure, const Target& target) {
    const Structure& kind = world.content[structure];
    const EntityId* stage = std::get_if<EntityId>(&target);
    const Vec2 site =
        stage != nullptr ? world.place_of(*stage) : building_site(world, person, structure);
    const Vec2 facing = world.bodies[stage != nullptr ? *stage : person].forward();
    if (stage != nullptr) {
        spill_store(world, *stage);
        world.remove(*stage);
    }
    const auto ashes = [&](const Built& built) { return is_ashes(world, built); };
    for (const EntityId old : world.built.ids_where(ashes)) {
        if (crowds(world, site, kind.radius_m + 1, old)) {
            spill_store(world, old);
            world.remove(old);
        }
    }
    const EntityId id =
        add_built(world, structure, at_height(site, world.land.terrain().ground(site)),
                  world.people[person].band);
    if (!world.boats.has(id)) {
        world.bodies[id].facing = at_height(facing, 0);
    }
    // The band gathers round the fire that a player lights.
    if (world.is_steered(person) && kind.wards_m > 0) {
        world.band_of(person).camp = site;
    }
}

} // namespace ochre
