#include "sim/rules/harm/impacts.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/harm/wounds.hpp"

namespace ochre {

void suffer_landing(World& world, EntityId id, const event::Landed& landing) {
    if (!world.is_alive(id)) {
        return;
    }
    const double speed = landing.speed_m_s;
    const double height = speed * speed / (2 * gravity);
    const bool cushioned = !world.riders.has(id) && open_water_depth(world, world.place_of(id)) >
                                                        world.balance.falls.cushion_m;
    if (height <= world.balance.falls.harmless_m || cushioned ||
        (world.species_of(id).medium == Medium::air && !world.creatures[id].tangle)) {
        return;
    }
    const double luck = world.dice(id, "landing").fraction();
    const double deadly_m =
        std::clamp(world.balance.falls.median_deadly_m * std::sqrt(std::sqrt(luck / (1 - luck))),
                   world.balance.falls.least_deadly_m, world.balance.falls.most_deadly_m);
    const double share =
        (height - world.balance.falls.harmless_m) / (deadly_m - world.balance.falls.harmless_m);
    const double damage = full_health(world, id) * share;
    hurt(world, id, damage, Cause::fall, {});
    if (world.people.has(id)) {
        injure(world, id, damage, BodyPart::legs, Edge::blunt);
    }
}

void strike(World& world, EntityId id, const fact::Struck& hit) {
    const auto [victim, point, velocity] = hit;
    const Loose missile = world.loose[id];
    const Item& item = world.content[missile.lot.item];
    const bool hard = length(velocity) > 8 && missile.lot.count == 1;
    const bool breaks = hard && world.dice(id, "break").chance(item.missile.breaks);
    bool held = false;
    if (victim) {
        const double energy_j = item.mass_kg * dot(velocity, velocity) / 2;
        if (item.missile.holds_kg == 0 || item.missile.edge != Edge::blunt) {
            wound(world, victim,
                  {energy_j, item.missile.edge, place_hit(world, victim, point), missile.thrower});
        }
        held = !breaks && missile.lot.count == 1 &&
               make_fast(world, victim, missile.lot, missile.thrower);
    }
    if (breaks) {
        world.ledger.debit(missile.lot.stack());
        world.report(id, event::MissileBroke{missile.thrower, missile.lot.stack()});
    }
    if (breaks || held) {
        world.remove(id);
    }
}

void suffer_burn(World& world, EntityId person) {
    if (world.now >= world.creatures[person].hurt_at + one_second) {
        hurt(world, person, world.balance.body.burns_per_s * world.difficulty().harm, Cause::burns,
             {});
    }
}

} // namespace ochre
