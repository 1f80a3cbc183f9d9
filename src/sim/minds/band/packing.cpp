#include "sim/minds/band/packing.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/planning/planner.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

struct Baggage {
    EntityId holder;
    Stack stack;
};

bool is_worth_taking(const World& world, ItemId item) {
    return worth_for_weight(world, item) >= world.balance.moves.worth_h_kg;
}

void each_holder(const World& world, EntityId id, const auto& visit) {
    for (const Layer layer : {Layer::structures, Layer::things}) {
        each_near(world, layer, world.band_of(id).camp, camp_m,
                  [&](EntityId holder, double /*apart*/) {
                      if (!is_anothers(world, holder, id) && !world.riders.has(holder) &&
                          !shuns(world, id, world.place_of(holder))) {
                          visit(holder);
                      }
                  });
    }
}

double room_kg(const World& world, EntityId id) {
    return move_load_kg(world, id) - load_kg(world.content, world.people[id]);
}

/// The best that would fit in so much room.
std::optional<Baggage> next_baggage(const World& world, EntityId id, double room) {
    Nearest<std::optional<Baggage>> best{0};
    each_holder(world, id, [&](EntityId holder) {
        for (const Lot& lot : lots_in(world, holder)) {
            const Item& item = world.content[lot.item];
            if (item.mass_kg <= room && item.hauls_kg == 0 && is_worth_taking(world, lot.item)) {
                // Everyone takes a share of the food.
                const double most_kg = std::min(room, item.kcal > 0 ? 25.0 : room);
                best.offer(Baggage{holder,
                                   {lot.item, std::clamp(static_cast<int>(most_kg / item.mass_kg),
                                                         1, lot.count)}},
                           -worth_for_weight(world, lot.item));
            }
        }
    });
    return best.found;
}

double baggage_kg(const World& world, EntityId id) {
    double kg = 0;
    each_holder(world, id, [&](EntityId holder) {
        for (const Lot& lot : lots_in(world, holder)) {
            kg +=
                is_worth_taking(world, lot.item) ? lot.count * world.content[lot.item].mass_kg : 0;
        }
    });
    return kg;
}

bool strike_tent(World& world, EntityId id) {
    const auto is_worth_striking = [&](EntityId built) {
        const Structure& kind = world.content[world.built[built].structure];
        return !world.boats.has(built) && kind.room.sleeps + kind.bed_clo > 0 &&
               kind.radius_m < 3 &&
               std::ranges::any_of(kind.salvage,
                                   [&](const Stack& stack) {
                                       return worth_for_weight(world, stack.item) >
                                              2 * world.balance.moves.worth_h_kg;
                                   }) &&
               !is_seen_to(world, world.band_of(id), built);
    };
    const EntityId tent =
        nearest_in(world, Layer::structures, world.band_of(id).camp, camp_m, is_worth_striking)
            .found;
    return tent && start_any(
                       world, id,
                       [](const Action& action) { return action.deed == Deed::dismantle; }, tent);
}

bool get_carrier(World& world, EntityId id) {
    constexpr double worth_it_kg = 30;
    if (hauls_kg(world, id) > 0 || !is_grown(world, world.people[id]) ||
        baggage_kg(world, id) < worth_it_kg + room_for_stores_kg(world, world.people[id].band)) {
        return false;
    }
    return std::ranges::any_of(world.content.all<Item>(), [&](const Item& item) {
        const Plan plan =
            item.hauls_kg > 0 ? plan_task(world, id, {.item = world.content.id_of(item)}) : Plan{};
        return world.now + plan.time() + 30 * one_minute < world.band_of(id).journey.packs_until &&
               follow(world, id, plan);
    });
}

/// What has just been taken down or dropped can't be picked up until it has landed.
bool is_anything_falling(const World& world, Vec2 camp) {
    return std::ranges::any_of(world.loose, [&](const auto& row) {
        return world.bodies[row.id].support == Support::air &&
               distance(world.place_of(row.id), camp) < camp_m;
    });
}

void cache_piles(World& world, EntityId id) {
    const Vec2 camp = world.band_of(id).camp;
    for (const EntityId pile : world.loose.ids_where(
             [&](const Loose& loose) { return world.content[loose.lot.item].kcal > 0; })) {
        if (world.loose.has(pile) && distance(world.place_of(pile), camp) < camp_m &&
            !are_stores_full(world, camp)) {
            put_away(world, camp, remove_from(world, pile, 0, world.loose[pile].lot.count), id);
        }
    }
}

} // namespace

bool pack(World& world, EntityId id) {
    Band& band = world.band_of(id);
    Journey& journey = band.journey;
    if (journey.packs_until == Turns{}) {
        return false;
    }
    if (world.now < journey.packs_until &&
        distance(world.place_of(id), band.camp) < 3 * world.balance.minds.reach_m) {
        const std::optional<Baggage> baggage = next_baggage(world, id, room_kg(world, id));
        if ((is_grown(world, world.people[id]) && strike_tent(world, id)) ||
            get_carrier(world, id) ||
            (baggage && take(world, id, baggage->holder, baggage->stack))) {
            return true;
        }
    }
    if (id != journey.leader) {
        return false;
    }
    const auto is_packing = [&](EntityId other) {
        const Person& person = world.people[other];
        return other != id && world.is_alive(other) && !world.is_steered(other) &&
               ((person.mind.motive == Motive::packing && person.activity) ||
                next_baggage(world, other, room_kg(world, other)));
    };
    if (world.now < journey.packs_until && is_anything_falling(world, band.camp)) {
        world.wake(Duty::think, id, world.now + 2 * one_second);
        return true;
    }
    if (world.now < journey.packs_until && std::ranges::any_of(band.members, is_packing)) {
        // Those who are ready look again, for what has been taken down since.
        for (const EntityId other : band.members) {
            if (const Action* work = work_in_hand(world, world.people[other]);
                work != nullptr && work->posture == Posture::rest) {
                stop_action(world, other);
            }
        }
        world.wake(Duty::think, id, world.now + 4 * one_minute);
        return true;
    }
    journey.packs_until = {};
    cache_piles(world, id);
    return false;
}

double room_for_stores_kg(const World& world, EntityId band) {
    double kg = 0;
    for (const EntityId id : living_members(world, band)) {
        kg += std::max(0.0, room_kg(world, id));
    }
    return kg;
}

} // namespace ochre
