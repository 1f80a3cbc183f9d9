#include "sim/rules/things/stores.hpp"

#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/people/bonds.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

double gap_m(const World& world, EntityId person, EntityId holder) {
    const Built* built = world.built.find(holder);
    return distance(world.place_of(person), world.place_of(holder)) -
           (built != nullptr ? world.content[built->structure].radius_m : 0);
}

int room_for(const World& world, EntityId holder, ItemId item) {
    const Store* store = world.stores.find(holder);
    if (store == nullptr) {
        if (world.people.has(holder) && world.is_alive(holder)) {
            return room_in_pack(world, holder, item);
        }
        return holder ? 0 : largest_stack;
    }
    const double free_kg = world.content[world.built[holder].structure].holds_kg -
                           weight_of(world.content, store->lots);
    return static_cast<int>(
        std::clamp(free_kg / world.content[item].mass_kg, 0.0, 1.0 * largest_stack));
}

/// A gift warms a bond, up to a point. What a player takes by hand cools it by as much.
void weigh_gift(World& world, EntityId person, EntityId other, const Lot& lot, bool given) {
    const double worth = world.content.recipes.item_s[lot.item] * lot.count / 900;
    const double room = world.balance.society.gifts_win - bond_of(world.people[other], person);
    if (given && room > 0) {
        strengthen_bond(world, person, other, std::min({15.0, worth, room}));
    } else if (!given && world.is_steered(person)) {
        strengthen_bond(world, person, other, -std::min(15.0 * lot.count, worth));
    }
}

} // namespace

std::vector<EntityId> holders_near(const World& world, EntityId person, double range_m) {
    std::vector<std::pair<double, EntityId>> near;
    for (const Layer layer : {Layer::structures, Layer::people, Layer::things}) {
        const double widest_m = layer == Layer::structures ? world.structure_reach_m : 0;
        each_near(world, layer, world.place_of(person), range_m + widest_m,
                  [&](EntityId id, double /*apart*/) {
                      if (const double gap = gap_m(world, person, id);
                          gap <= range_m && id != person &&
                          (layer != Layer::structures || world.stores.has(id))) {
                          near.emplace_back(gap, id);
                      }
                  });
    }
    std::ranges::sort(near);
    std::vector<EntityId> holders(near.size());
    std::ranges::transform(near, holders.begin(), [](const auto& one) { return one.second; });
    return holders;
}

Refusal transfer(World& world, EntityId person, EntityId from, std::size_t index, int count,
                 EntityId to) {
    const EntityId other = from == person ? to : from;
    if ((from == person) == (to == person) || index >= lots_in(world, from).size() || count < 1 ||
        (other && !world.bodies.has(other))) {
        return {Why::invalid};
    }
    if (other &&
        (gap_m(world, person, other) > hands_over_m ||
         std::abs(position_of(world, other).y - position_of(world, person).y) > hands_over_m)) {
        return {Why::too_far};
    }
    const bool is_living = world.is_alive(other) && world.people.has(other);
    if (is_anothers(world, other, person) ||
        (is_living && world.people[other].band != world.people[person].band)) {
        return {Why::not_yours};
    }
    count = std::min(count, room_for(world, to, lots_in(world, from)[index].item));
    if (count == 0) {
        return {world.people.has(to) && world.is_alive(to) ? Why::too_laden : Why::store_full};
    }
    const Lot lot = remove_from(world, from, index, count);
    if (Person* taker = world.people.find(to)) {
        give(world.content, *taker, lot);
        if (is_living) {
            weigh_gift(world, person, other, lot, to == other);
        }
    } else if (to) {
        add_to(world.stores[to].lots, lot);
    } else {
        put_down(world, person, lot);
    }
    return {};
}

Lot remove_from(World& world, EntityId holder, std::size_t index, int count) {
    if (Person* person = world.people.find(holder)) {
        return split_off(person->carried, index, count);
    }
    if (Store* store = world.stores.find(holder)) {
        return split_off(store->lots, index, count);
    }
    Lots pile{world.loose[holder].lot};
    const Lot part = split_off(pile, 0, count);
    if (pile.empty()) {
        world.remove(holder);
    } else {
        world.loose[holder].lot = pile.front();
    }
    return part;
}

void pile_up(World& world, const Lot& lot, Vec3 point) {
    constexpr double joins_m = 2;
    Lots pile;
    const EntityId like =
        nearest_in(world, Layer::things, on_map(point), joins_m, [&](EntityId id) {
            Lots both{world.loose[id].lot};
            add_to(both, lot);
            const bool joins = both.size() == 1 && world.bodies[id].support == Support::ground;
            pile = joins ? both : pile;
            return joins;
        }).found;
    if (like) {
        world.loose[like].lot = pile.front();
        // It has been touched, so its years as litter begin again.
        put_at(world, like, position_of(world, like));
        return;
    }
    world.loose[add_loose(world, lot, at_height(kept_on_continent(on_map(point)), point.y))].spent =
        true;
}

void put_down(World& world, EntityId person, const Lot& lot) {
    pile_up(world, lot,
            position_of(world, person) + at_height(world.bodies[person].forward() * 0.6, 0.3));
}

void spill_store(World& world, EntityId structure) {
    if (!world.stores.has(structure)) {
        return;
    }
    Store store = std::exchange(world.stores[structure], {});
    for (const Batch& batch : store.batches) {
        world.ledger.credit_all(batch.inputs);
        store.lots.insert(store.lots.end(), batch.inputs.begin(), batch.inputs.end());
    }
    Dice dice = world.dice(structure, "spill");
    for (const Lot& lot : store.lots) {
        pile_up(world, lot, position_of(world, structure) + at_height(dice.within(1), 0.3));
    }
}

EntityId drop_from_pack(World& world, EntityId person, Stack stack) {
    const Vec3 forward = at_height(world.bodies[person].forward(), 0);
    EntityId id;
    for (const Lot& lot : take_from(world.people[person].carried, stack)) {
        id = add_loose(world, lot, eye_of(world, person) - Vec3{0, 0.6, 0});
        world.loose[id].thrower = person;
        world.loose[id].spent = true;
        // On a deck it is put down, not tossed.
        ride(world, id, boat_under(world, person));
        launch(world, id, forward * (world.riders.has(id) ? 0.5 : 2.5));
    }
    return id;
}

} // namespace ochre
