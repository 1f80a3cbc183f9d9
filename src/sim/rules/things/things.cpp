#include "sim/rules/things/things.hpp"

#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

constexpr Turns ashes_last = 2 * one_day;

EntityId add_body(World& world) {
    const EntityId id = world.entities.create();
    world.bodies.add(id, {});
    return id;
}

} // namespace

EntityId add_loose(World& world, const Lot& lot, Vec3 point) {
    const EntityId id = add_body(world);
    world.loose.add(id, {lot});
    world.file(id);
    if (world.content[lot.item].floats) {
        world.bodies[id].draught_m = 0.03;
    }
    put_at(world, id, point);
    return id;
}

void fit_parts(World& world, EntityId id) {
    const Structure& kind = world.content[world.built[id].structure];
    if ((kind.holds_kg > 0 || kind.batches > 0) && !world.stores.has(id)) {
        world.stores.add(id, {});
    }
    if (kind.trap.to_kg == 0) {
        world.traps.remove(id);
    } else if (!world.traps.has(id)) {
        world.traps.add(id, {});
    }
    if (kind.hull.length_m > 0 && !world.boats.has(id)) {
        world.boats.add(id, {});
        world.bodies[id].draught_m = kind.hull.draught_m;
    }
}

EntityId add_built(World& world, StructureId structure, Vec3 point, EntityId owner) {
    const EntityId id = add_body(world);
    const Turns burn = span_of(world.content[structure].burns_h, one_hour);
    world.built.add(id, {structure, world.now + burn, world.now, owner});
    world.file(id);
    fit_parts(world, id);
    put_at(world, id, point);
    return id;
}

void break_up(World& world, EntityId structure) {
    const Structure& kind = world.content[world.built[structure].structure];
    const Vec3 base = position_of(world, structure);
    const double weathered = std::min(0.95, 1 - soundness(world, world.built[structure]));
    Dice dice = world.dice(structure, "salvage");
    spill_riders(world, structure);
    spill_store(world, structure);
    world.remove(structure);
    world.ledger.credit_all(kind.salvage);
    for (const Stack& stack : kind.salvage) {
        const Vec2 place = kept_on_continent(on_map(base) + dice.within(kind.radius_m / 2));
        const Lot lot{.item = stack.item, .count = stack.count, .decay = weathered};
        world.loose[add_loose(world, lot, at_height(place, base.y + 0.5))].spent = true;
    }
}

void take_stock(World& world, Cell plot) {
    const int left = stock_left(world, plot);
    const Feature& feature = *world.land.plot(plot).feature;
    world.harvests[plot] = {.taken = feature.stock - left + 1,
                            .regrown_at = world.now + span_of(feature.regrow_days, one_day)};
}

void fell(World& world, Cell plot) {
    const std::int64_t years = world.land.plot(plot).feature->regrow_years;
    world.felled[plot] = next_multiple(world.now, one_year) + (years - 1) * one_year;
    world.harvests.erase(plot);
    world.land.forget(plot);
}

void clear_remains(World& world) {
    const auto rotten = [&](const Carcass& carcass) { return carcass.rots_at <= world.now; };
    const auto scattered = [&](const Built& built) {
        return (is_ashes(world, built) && built.burns_until + ashes_last <= world.now) ||
               soundness(world, built) == 0;
    };
    for (const auto& ids : {world.carcasses.ids_where(rotten), world.built.ids_where(scattered)}) {
        for (const EntityId id : ids) {
            if (const Carcass* carcass = world.carcasses.find(id)) {
                world.ledger.debit_all(carcass->left);
            }
            spill_riders(world, id);
            spill_store(world, id);
            world.remove(id);
        }
    }
}

void overgrow_litter(World& world) {
    const auto is_litter = [](const Loose& loose) {
        return (loose.spent || loose.thrower) && loose.lot.heirloom == 0;
    };
    for (const EntityId id : world.loose.ids_where(is_litter)) {
        const Vec2 place = world.place_of(id);
        if (world.now >= world.bodies[id].since + world.balance.ecology.overgrows &&
            !world.riders.has(id) && world.land.caves().over(place) == nullptr &&
            !roof_over(world, place) && std::ranges::none_of(world.bands, [&](const auto& band) {
                return distance(band.component.camp, place) < camp_m;
            })) {
            world.ledger.debit(world.loose[id].lot.stack());
            world.remove(id);
        }
    }
}

void forget_regrown(World& world) {
    std::erase_if(world.felled, [&](const auto& entry) {
        const bool regrown = entry.second <= world.now;
        if (regrown) {
            world.land.forget(entry.first);
        }
        return regrown;
    });
    const auto whole = std::ranges::remove_if(
        world.harvests, [&](const auto& entry) { return entry.second.regrown_at <= world.now; });
    world.harvests.erase(whole.begin(), whole.end());
}

void add_creature(World& world, EntityId id, SpeciesId species, Vec2 place) {
    const Species& kind = world.content[species];
    world.bodies.add(id, {.origin = at_height(place, 0),
                          .since = world.now,
                          .until = world.now,
                          .draught_m = std::min(deepest_wade_m, 0.72 * kind.height_m)});
    world.creatures.add(id, {.species = species, .health = kind.health});
}

StructureOutline fold_structure(World& world, EntityId id) {
    StructureOutline kept{world.built[id], world.now, position_of(world, id),
                          world.bodies[id].forward(),
                          world.stores.has(id) ? world.stores[id] : Store{}};
    spill_riders(world, id);
    world.remove(id);
    return kept;
}

void unfold_structure(World& world, const StructureOutline& kept) {
    const EntityId id = add_built(world, kept.built.structure, kept.point);
    const Turns away = world.now - kept.since;
    world.built[id] = {kept.built.structure, kept.built.burns_until + away,
                       kept.built.tended_at + away, kept.built.owner};
    world.bodies[id].facing = at_height(unit(kept.facing), 0);
    if (!kept.store.lots.empty() || !kept.store.batches.empty()) {
        world.stores.remove(id);
        world.stores.add(id, kept.store);
    }
}

} // namespace ochre
