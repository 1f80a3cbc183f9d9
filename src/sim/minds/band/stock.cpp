#include "sim/minds/band/stock.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

/// The store that is nearest to the fire and has room for the lot, or none.
EntityId store_for(const World& world, Vec2 camp, const Lot& lot) {
    return nearest_in(world, Layer::structures, camp, camp_m,
                      [&](EntityId id) {
                          return world.stores.has(id) &&
                                 weight_of(world.content, world.stores[id].lots) +
                                         world.content[lot.item].mass_kg <=
                                     world.content[world.built[id].structure].holds_kg;
                      })
        .found;
}

int spare_of(const World& world, const Person& person, ItemId item) {
    return count_of(person, item) - keeps(world, person, item);
}

} // namespace

int stock_of(const World& world, const Band& band, ItemId item) {
    int count = 0;
    each_near(world, Layer::structures, band.camp, camp_m, [&](EntityId id, double /*apart*/) {
        count =
            std::min(largest_stack,
                     count + (world.stores.has(id) ? count_of(world.stores[id].lots, item) : 0));
    });
    each_near(world, Layer::things, band.camp, camp_m, [&](EntityId id, double /*apart*/) {
        const Lot& lot = world.loose[id].lot;
        count = std::min(largest_stack, count + (lot.item == item ? lot.count : 0));
    });
    return count;
}

std::vector<Stack> stock_wanted(const World& world, const Band& band) {
    std::vector<Stack> wanted = band.policy.stock;
    const int day = date_of(world.now).day;
    const auto members = static_cast<int>(
        std::ranges::count_if(band.members, [&](EntityId id) { return world.is_alive(id); }));
    const bool lays_in = (is_within_days(day, world.balance.minds.lays_in_from_day,
                                         world.balance.minds.lays_in_to_day) &&
                          band.council.leader != Leader::idle) ||
                         band.council.holds(Course::keep_in, world.now);
    for (const Item& item : world.content.all<Item>()) {
        if (const ItemId id = world.content.id_of(item);
            item.lay_in > 0 && lays_in && count_in(wanted, id) == 0) {
            wanted.push_back({id, item.lay_in * members});
        }
    }
    for (const auto& [key, known] : band.chart.grounds) {
        const Plenty& plenty = world.content[key.plenty];
        if (plenty.material && distance(known.place, band.camp) < world.balance.minds.reach_m &&
            count_in(wanted, plenty.material) == 0 && band.council.leader != Leader::idle) {
            wanted.push_back({plenty.material, plenty.stock});
        }
    }
    return wanted;
}

bool deliver(World& world, EntityId person, ItemId item) {
    const Person& bearer = world.people[person];
    while (spare_of(world, bearer, item) > 0) {
        const auto lot = std::ranges::min_element(bearer.carried, {}, [&](const Lot& one) {
            return std::pair(one.item != item, one.worn);
        });
        const EntityId store = store_for(world, world.band_of(person).camp, *lot);
        const Vec2 place = store ? world.place_of(store) : world.band_of(person).camp + Vec2{0, 7};
        const Vec2 way = world.place_of(person) - place;
        if (length(way) > hands_over_m) {
            return walk_to(world, person, place + unit(way) * 1.5);
        }
        if (transfer(world, person, person, lot - bearer.carried.begin(),
                     spare_of(world, bearer, item), store)) {
            break;
        }
    }
    return false;
}

void unload(World& world, EntityId id) {
    constexpr double bulky_kg = 4;
    const Content& content = world.content;
    const Person& person = world.people[id];
    const auto spare = [&](const Lot& lot) {
        return lot.worn ? 0 : std::min(lot.count, spare_of(world, person, lot.item));
    };
    const auto spare_kg = [&](const Lot& lot) { return spare(lot) * content[lot.item].mass_kg; };
    while (!world.band_of(id).journey.takes(id) && !person.carried.empty() &&
           distance(world.place_of(id), world.camp_of(id)) < camp_m) {
        const auto lot = std::ranges::max_element(person.carried, {}, spare_kg);
        // A player's own pack is lightened no more than it must be.
        const bool bulky = spare_kg(*lot) >= bulky_kg &&
                           (!world.controllers.has(id) || is_food(content, lot->item) ||
                            content[lot->item].hauls_kg > 0);
        if (spare(*lot) <= 0 ||
            (!bulky && load_kg(content, person) <= easy_load_kg(content, person))) {
            return;
        }
        const Lot left = remove_from(world, id, lot - person.carried.begin(), spare(*lot));
        put_away(world, world.camp_of(id), left, id);
    }
}

void put_away(World& world, Vec2 camp, Lot lot, EntityId person) {
    const Item& item = world.content[lot.item];
    Lots left{lot};
    // Stores are for what would otherwise be stolen.
    for (EntityId store = item.kcal > 0 ? store_for(world, camp, lot) : EntityId{};
         store && !left.empty(); store = store_for(world, camp, lot)) {
        const double free_kg = world.content[world.built[store].structure].holds_kg -
                               weight_of(world.content, world.stores[store].lots);
        add_to(world.stores[store].lots,
               split_off(left, 0, std::max(1, static_cast<int>(free_kg / item.mass_kg))));
    }
    for (const Lot& rest : left) {
        put_down(world, person, rest);
    }
}

bool are_stores_full(const World& world, Vec2 camp) {
    constexpr double room_kg = 15;
    return !any_near(world, Layer::structures, camp, camp_m, [&](EntityId id) {
        return world.stores.has(id) && weight_of(world.content, world.stores[id].lots) + room_kg <=
                                           world.content[world.built[id].structure].holds_kg;
    });
}

bool keep_stock(World& world, EntityId person) {
    const Band& band = world.band_of(person);
    return std::ranges::any_of(stock_wanted(world, band), [&](const Stack& wanted) {
        const Item& item = world.content[wanted.item];
        int lack = wanted.count - stock_of(world, band, wanted.item);
        // What others are out for is as good as there.
        const int load =
            std::clamp(static_cast<int>(world.balance.minds.load_kg / item.mass_kg), 1, 12);
        for (const EntityId id : band.members) {
            const Person& other = world.people[id];
            lack -=
                id != person && other.mind.motive == Motive::stores && other.activity ? load : 0;
        }
        if (lack <= 0) {
            return false;
        }
        const int count = keeps(world, world.people[person], wanted.item) + std::min(lack, load);
        if (count_of(world.people[person], wanted.item) < count) {
            return follow(world, person,
                          plan_task(world, person, {.item = wanted.item, .count = count}, true));
        }
        Turns& next_unloading = world.people[person].mind.next_unloading;
        if (world.now < next_unloading) {
            return false;
        }
        const bool is_on_the_way = deliver(world, person, wanted.item);
        if (!is_on_the_way && lack <= load) {
            next_unloading = world.now + world.balance.minds.between_chores;
        }
        return is_on_the_way;
    });
}

} // namespace ochre
