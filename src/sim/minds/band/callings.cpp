#include "sim/minds/band/callings.hpp"

#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

/// In packs, stores and piles round the camp.
int band_has(const World& world, EntityId id, ItemId item) {
    int count = 0;
    for (const Layer layer : {Layer::people, Layer::structures, Layer::things}) {
        each_near(world, layer, world.camp_of(id), world.balance.minds.reach_m,
                  [&](EntityId holder, double /*apart*/) {
                      for (const Lot& lot : lots_in(world, holder)) {
                          count =
                              std::min(largest_stack, count + (lot.item == item ? lot.count : 0));
                      }
                  });
    }
    return count;
}

bool is_called_for(const World& world, EntityId id, const Stint& stint) {
    const StructureId builds = world.content[stint.action].builds;
    int built = 0;
    if (stint.at_most > 0) {
        each_near(world, Layer::structures, world.camp_of(id), world.balance.minds.reach_m,
                  [&](EntityId each, double /*apart*/) {
                      built += world.built[each].structure == builds ? 1 : 0;
                  });
    }
    return (stint.at_most == 0 || built < stint.at_most) &&
           (stint.until.empty() || std::ranges::any_of(stint.until, [&](const Stack& wanted) {
                return band_has(world, id, wanted.item) < wanted.count;
            }));
}

bool is_full(const World& world, const Action& action, EntityId id) {
    const Store* store = action.unattended_h > 0 ? world.stores.find(id) : nullptr;
    return store != nullptr &&
           std::ssize(store->batches) >= world.content[world.built[id].structure].batches;
}

/// Work on a thing is taken up only if there is one for it to be done to, so that no job builds
/// what another is there to limit.
bool start_stint(World& world, EntityId id, const Action& action) {
    if (action.on != On::structure && action.on != On::animal) {
        return pursue(world, id, action);
    }
    const EntityId target =
        nearest_in(world, action.on == On::animal ? Layer::animals : Layer::structures,
                   world.place_of(id), world.balance.minds.reach_m,
                   [&](EntityId each) {
                       return is_target_for(world, id, action, each) &&
                              !is_full(world, action, each);
                   })
            .found;
    return target && pursue_on(world, id, world.content.id_of(action), target);
}

bool follow_calling(World& world, EntityId id, const Calling& calling) {
    const Id<Calling> job = world.content.id_of(calling);
    const auto at_it = std::ranges::count_if(world.band_of(id).members, [&](EntityId other) {
        return world.people[other].mind.calling == job && world.people[other].activity;
    });
    std::vector<const Stint*> stints;
    stints.reserve(calling.stints.size());
    for (const auto& [name, stint] : calling.stints) {
        stints.push_back(&stint);
    }
    std::ranges::stable_sort(stints, {}, &Stint::rank);
    return at_it < calling.workers && std::ranges::any_of(stints, [&](const Stint* stint) {
               return is_called_for(world, id, *stint) &&
                      start_stint(world, id, world.content[stint->action]);
           });
}

} // namespace

bool follow_callings(World& world, EntityId id, int priority) {
    return std::ranges::any_of(world.content.all<Calling>(), [&](const Calling& calling) {
        const Id<Calling> job = world.content.id_of(calling);
        if (world.people[id].priority_of(job, calling) != priority ||
            !follow_calling(world, id, calling)) {
            return false;
        }
        world.people[id].mind.calling = job;
        world.people[id].mind.motive = Motive::camp;
        return true;
    });
}

} // namespace ochre
