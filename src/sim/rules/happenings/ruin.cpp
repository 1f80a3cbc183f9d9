#include "sim/rules/happenings/ruin.hpp"

namespace ochre {

void ruin_all(World& world, const std::function<bool(EntityId)>& reached, bool by_fire) {
    for (const EntityId id : world.built.all_ids()) {
        const Structure& kind = world.content[world.built[id].structure];
        if (world.boats.has(id) || kind.trap.in_water || (kind.buried && by_fire) || !reached(id)) {
            continue;
        }
        if (Store* store = world.stores.find(id)) {
            world.ledger.debit_all(std::exchange(*store, {}).lots);
        }
        if (kind.lasts_days > 0 || (kind.burns_h > 0 && !by_fire)) {
            world.report(id, event::Ruined{world.built[id].structure});
            world.remove(id);
        }
    }
    for (const EntityId id : world.loose.all_ids()) {
        if (!world.riders.has(id) && reached(id)) {
            world.ledger.debit(world.loose[id].lot.stack());
            world.remove(id);
        }
    }
}

} // namespace ochre
