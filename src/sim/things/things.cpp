#include "sim/things/things.hpp"

#include "sim/bodies/motion.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/things/stores.hpp"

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
    if (world.content[lot.item].floats) {
        world.bodies[id].draught_m = 0.03;
    }
    put_at(world, id, point);
    return id;
}

EntityId add_built(World& world, StructureId structure, Vec3 point) {
    const EntityId id = add_body(world);
    const Turns burn = span_of(world.content[structure].burns_h, one_hour);
    world.built.add(id, {structure, world.now + burn, world.now});
    if (world.content[structure].holds_kg > 0 || world.content[structure].batches > 0) {
        world.stores.add(id, {});
    }
    if (world.content[structure].trap.to_kg > 0) {
        world.traps.add(id, {});
    }
    if (const Hull& hull = world.content[structure].hull; hull.length_m > 0) {
        world.crafts.add(id, {});
        world.bodies[id].draught_m = hull.draught_m;
    }
    put_at(world, id, point);
    return id;
}

void break_up(World& world, EntityId structure) {
    const Structure& kind = world.content[world.built[structure].structure];
    const Vec3 base = position_of(world, structure);
    Dice dice = world.dice(structure, "salvage");
    spill_riders(world, structure);
    spill_store(world, structure);
    world.remove(structure);
    world.ledger.credit_all(kind.salvage);
    for (const Stack& stack : kind.salvage) {
        const Vec2 place = kept_on_continent(on_map(base) + dice.within(kind.radius_m / 2));
        add_loose(world, {stack.item, stack.count}, at_height(place, base.y + 0.5));
    }
}

bool serves_as(const World& world, const Built& built, TagId tag) {
    const Structure& structure = world.content[built.structure];
    return contains(structure.tags, tag) ||
           (built.is_burning(world.now) && contains(structure.burning_tags, tag));
}

double soundness(const World& world, const Built& built) {
    const double lasts_days = world.content[built.structure].lasts_days;
    return lasts_days > 0
               ? std::max(0.0, 1 - ratio(world.now - built.tended_at, one_day) / lasts_days)
               : 1;
}

bool is_ashes(const World& world, const Built& built) {
    return world.content[built.structure].burns_h > 0 && !built.is_burning(world.now);
}

bool is_by_torch(const World& world, Vec2 place) {
    constexpr double wards_m = 5;
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return world.now < row.component.torch_until &&
               distance(world.place_of(row.id), place) < wards_m;
    });
}

bool is_warded(const World& world, Vec2 place) {
    return std::ranges::any_of(world.built, [&](const auto& row) {
        return row.component.is_burning(world.now) &&
               distance(world.place_of(row.id), place) <
                   world.content[row.component.structure].wards_m;
    });
}

bool is_sheltered(const World& world, Vec2 place) {
    return world.land.caves().over(place) != nullptr ||
           std::ranges::any_of(world.built, [&](const auto& row) {
               return distance(world.place_of(row.id), place) <
                      world.content[row.component.structure].shelters_m;
           });
}

int stock_left(const World& world, Cell plot) {
    const Feature* feature = world.land.plot(plot).feature;
    if (feature == nullptr || !feature->is_in_season(world.now)) {
        return 0;
    }
    const auto harvest = world.harvests.find(plot);
    const bool whole = harvest == world.harvests.end() || harvest->second.regrown_at <= world.now;
    return whole ? feature->stock : std::max(0, feature->stock - harvest->second.taken);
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

void forget_regrown(World& world) {
    std::erase_if(world.felled, [&](const auto& entry) {
        const bool regrown = entry.second <= world.now;
        if (regrown) {
            world.land.forget(entry.first);
        }
        return regrown;
    });
    std::erase_if(world.harvests,
                  [&](const auto& entry) { return entry.second.regrown_at <= world.now; });
}

} // namespace ochre
