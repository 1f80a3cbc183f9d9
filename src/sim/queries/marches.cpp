#include "sim/queries/marches.hpp"

#include "sim/queries/burden.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"

namespace ochre {

double days_march_m(const World& world, const Band& band) {
    double slowest = 1;
    for (const EntityId id : band.members) {
        if (world.is_alive(id) && (band.journey.party.empty() || band.journey.takes(id))) {
            const Life& life = world.people[id].life;
            const bool carries = !life.infants.empty() || life.due < world.now + 100 * one_day;
            slowest = std::min(slowest, walking_pace(world, id) * life.size *
                                            (carries ? world.balance.moves.with_infant : 1));
        }
    }
    return 1000 * world.balance.moves.day_km * std::max(0.25, slowest);
}

double move_load_kg(const World& world, EntityId person) {
    constexpr double overload = 1.25;
    const Person& bearer = world.people[person];
    const double easy = easy_load_kg(world.content, bearer);
    if (!is_grown(world, bearer)) {
        return 0.7 * easy;
    }
    const double hauls = hauls_kg(world, person);
    return hauls > 0 ? easy + 0.9 * hauls : overload * easy;
}

double worth_for_weight(const World& world, ItemId item) {
    const Item& kind = world.content[item];
    const double hours = is_food(world.content, item)
                             ? kind.kcal / world.balance.moves.kcal_an_hour
                             : std::min(100.0, world.content.recipes.item_s[item] / 3600);
    return kind.fleeting ? 0 : hours / kind.mass_kg;
}

std::optional<Itinerary> what_is_left(const World& world, EntityId leader) {
    std::optional<Itinerary> trip = world.band_of(leader).broken_off;
    if (trip) {
        std::erase_if(trip->companions, [&](EntityId id) {
            return !world.belongs(id, world.people[leader].band) || world.controllers.has(id);
        });
    }
    return trip;
}

} // namespace ochre
