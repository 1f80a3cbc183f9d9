#include "sim/minds/band/stock.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

bool is_at_camp(const World& world, EntityId id) {
    return distance(world.place_of(id), world.camp) < camp_m;
}

/// The first store at the camp with room for the lot, or none.
EntityId store_for(const World& world, const Lot& lot) {
    const auto store = std::ranges::find_if(world.stores, [&](const auto& row) {
        return is_at_camp(world, row.id) &&
               weight_of(world.content, row.component.lots) + world.content[lot.item].mass_kg <=
                   world.content[world.built[row.id].structure].holds_kg;
    });
    return store != world.stores.end() ? store->id : EntityId{};
}

int spare_of(const World& world, const Person& person, ItemId item) {
    return count_of(person, item) - world.content[item].keep;
}

} // namespace

int stock_of(const World& world, ItemId item) {
    int count = 0;
    for (const auto& [id, store] : world.stores) {
        count += is_at_camp(world, id) ? count_of(store.lots, item) : 0;
    }
    for (const auto& [id, loose] : world.loose) {
        count = std::min(
            largest_stack,
            count + (loose.lot.item == item && is_at_camp(world, id) ? loose.lot.count : 0));
    }
    return count;
}

std::vector<Stack> stock_wanted(const World& world) {
    std::vector<Stack> wanted = world.policy.stock;
    const int day = date_of(world.now).day;
    const auto members = static_cast<int>(std::ranges::count_if(
        world.people, [&](const auto& row) { return world.is_member(row.id); }));
    for (const Item& item : world.content.all<Item>()) {
        if (const ItemId id = world.content.id_of(item);
            item.lay_in > 0 && day >= world.balance.minds.lays_in_from_day &&
            day <= world.balance.minds.lays_in_to_day && count_in(wanted, id) == 0) {
            wanted.push_back({id, item.lay_in * members});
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
        const EntityId store = store_for(world, *lot);
        const Vec2 place = store ? world.place_of(store) : world.camp + Vec2{0, 7};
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

bool keep_stock(World& world, EntityId person) {
    return std::ranges::any_of(stock_wanted(world), [&](const Stack& wanted) {
        const Item& item = world.content[wanted.item];
        int lack = wanted.count - stock_of(world, wanted.item);
        // What others are out for is as good as there.
        const int load =
            std::clamp(static_cast<int>(world.balance.minds.load_kg / item.mass_kg), 1, 12);
        for (const auto& [id, other] : world.people) {
            lack -= id != person && other.mind.motive == Motive::stores && other.activity &&
                            world.is_member(id)
                        ? load
                        : 0;
        }
        if (lack <= 0) {
            return false;
        }
        const int count = item.keep + std::min(lack, load);
        return count_of(world.people[person], wanted.item) >= count
                   ? deliver(world, person, wanted.item)
                   : follow(world, person,
                            plan_task(world, person, {.item = wanted.item, .count = count}, true));
    });
}

} // namespace ochre
