#include "sim/rules/things/building.hpp"

#include "sim/physics/contacts.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {

namespace {

/// The mean, by mass, of its materials and its earlier stage.
double weathering_of(const World& world, const Lots& used, const EntityId* stage) {
    double kg = 0;
    double weathered_kg = 0;
    const auto weigh = [&](Stack stack, double weathered) {
        const Item& item = world.content[stack.item];
        kg += stack.count * item.mass_kg;
        weathered_kg += item.keeps_days > 0 ? 0 : stack.count * item.mass_kg * weathered;
    };
    for (const Lot& lot : used) {
        weigh(lot.stack(), lot.decay);
    }
    if (stage != nullptr) {
        const Built& built = world.built[*stage];
        for (const Stack& stack : world.content[built.structure].salvage) {
            weigh(stack, 1 - soundness(world, built));
        }
    }
    return kg > 0 ? std::min(0.95, weathered_kg / kg) : 0;
}

bool is_made_from(const Content& content, StructureId structure, const Structure& stage) {
    return std::ranges::any_of(content.recipes.builders[structure], [&](ActionId way) {
        return content[way].on == On::structure && stage.may_serve_as(content[way].tag);
    });
}

} // namespace

void build(World& world, EntityId person, StructureId structure, const Target& target,
           const Lots& used) {
    const Structure& kind = world.content[structure];
    const EntityId* stage = std::get_if<EntityId>(&target);
    const Vec2 site =
        stage != nullptr ? world.place_of(*stage) : building_site(world, person, structure);
    const Vec2 facing = world.bodies[stage != nullptr ? *stage : person].forward();
    const Turns age = span_of(weathering_of(world, used, stage) * kind.lasts_days, one_day);
    if (stage != nullptr) {
        spill_store(world, *stage);
        world.remove(*stage);
    }
    const auto ashes = [&](const Built& built) { return is_ashes(world, built); };
    for (const EntityId old : world.built.ids_where(ashes)) {
        if (crowds(world, site, kind, 1, old)) {
            // A fire that is lit in a cold hearth has the good of its stones.
            const StructureId was = world.built[old].structure;
            structure =
                kind.burns_h > 0 && is_made_from(world.content, was, kind) ? was : structure;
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
    world.built[id].tended_at = std::max(Turns{}, world.now - age);
    world.built[id].burns_until =
        std::min(world.built[id].burns_until, world.now + span_of(kind.burns_h, one_hour));
    make_way_for(world, id);
    // The band gathers round a fire that a player lights near its camp. Further off, moving camp is
    // a choice of its own, unless there is nobody else.
    const Band& band = world.band_of(person);
    if (world.is_steered(person) && kind.wards_m > 0 &&
        (band.members.size() == 1 || distance(site, band.camp) < world.balance.minds.reach_m)) {
        world.band_of(person).camp = site;
    }
}

} // namespace ochre
