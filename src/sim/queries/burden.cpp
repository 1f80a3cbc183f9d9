#include "sim/queries/burden.hpp"

#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"

namespace ochre {
namespace {

/// The carrier that takes most here, and how much.
std::pair<double, ItemId> haulage_of(const World& world, EntityId id) {
    std::pair<double, ItemId> best;
    for (const Lot& lot : world.people[id].carried) {
        const Item& item = world.content[lot.item];
        const bool glides =
            item.hauls_on_snow_kg > 0 && world.frost_at(world.place_of(id)).has_snow();
        if (const double kg = std::max(item.hauls_kg, glides ? item.hauls_on_snow_kg : 0);
            kg > best.first) {
            best = {kg, lot.item};
        }
    }
    return best;
}

} // namespace

double borne_kg(const World& world, EntityId person) {
    constexpr double at_hand_m = 60;
    const Person& master = world.people[person];
    if (master.mount) {
        return world.content[master.mount->species].tame.carries_kg;
    }
    const Animal* beast = master.beast ? world.animals.find(master.beast) : nullptr;
    return beast != nullptr && world.herds[beast->herd].master == person &&
                   !world.herds[beast->herd].pen &&
                   distance(world.place_of(master.beast), world.place_of(person)) < at_hand_m
               ? world.species_of(master.beast).tame.carries_kg
               : 0;
}

Burden burden_of(const World& world, EntityId person) {
    const Person& bearer = world.people[person];
    const Balance::Body& body = world.balance.body;
    const double load = std::max(0.0, load_kg(world.content, bearer) - borne_kg(world, person));
    const double easy = easy_load_kg(world.content, bearer);
    const double lifts = easy + body.lifts_kg * bearer.life.size;
    const double drags = body.drags_kg * bearer.life.size;
    const auto [hauls, carrier] = haulage_of(world, person);
    const double hauled = std::clamp(load - easy, 0.0, hauls);
    const double dragged = std::max(0.0, load - hauled - lifts);
    double pace = 1 / std::clamp(0.6 + 0.4 * (load - hauled - dragged) / easy, 1.0, 2.5);
    pace *= hauled > 0 ? mix(1, 0.7, hauled / hauls) : 1;
    pace *= dragged > 0 ? mix(0.8, 0.45, ramp(0, drags + 1, dragged)) : 1;
    return {pace, hauled + dragged > 0, lifts + hauls + drags - load,
            hauled > 0 ? carrier : ItemId{}, dragged == 0};
}

double hauls_kg(const World& world, EntityId person) {
    return haulage_of(world, person).first;
}

int room_in_pack(const World& world, EntityId person, ItemId item) {
    return static_cast<int>(std::clamp(
        burden_of(world, person).spare_kg / world.content[item].mass_kg, 0.0, 1.0 * largest_stack));
}

double toil_of_swimming(const World& world, const Person& person) {
    double sinks_kg = 0;
    double floated_kg = world.balance.water.swims_with_kg;
    for (const Lot& lot : person.carried) {
        const Item& item = world.content[lot.item];
        sinks_kg +=
            item.floats || item.water > 0 ? 0 : lot.count * item.mass_kg * (lot.worn ? 0.5 : 1);
        floated_kg = std::max(floated_kg, world.balance.water.swims_with_kg + item.hauls_kg);
    }
    return 1 + std::max(0.0, sinks_kg - floated_kg) / world.balance.water.doubles_toil_kg;
}

std::vector<EntityId> piles_at(const World& world, Vec2 site, ItemId item) {
    constexpr double at_hand_m = 7;
    std::vector<EntityId> piles;
    if (is_heavy(world, item)) {
        each_near(world, Layer::things, site, at_hand_m, [&](EntityId id, double /*apart*/) {
            if (world.loose[id].lot.item == item) {
                piles.push_back(id);
            }
        });
    }
    return piles;
}

int laid_at(const World& world, Vec2 site, ItemId item) {
    int count = 0;
    for (const EntityId pile : piles_at(world, site, item)) {
        count = std::min(largest_stack, count + world.loose[pile].lot.count);
    }
    return count;
}

} // namespace ochre
