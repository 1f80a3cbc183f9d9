#include "sim/rules/ecology/shyness.hpp"

#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"

namespace ochre {
namespace {

void disturb(World& world, Vec2 place, double days) {
    constexpr double same_place_m = 1500;
    days *= world.difficulty().shyness;
    Nearest<Unrest*> nearest{same_place_m};
    for (Unrest& unrest : world.unrest) {
        nearest.offer(&unrest, distance(unrest.place, place));
    }
    if (nearest.found == nullptr) {
        world.unrest.push_back({place, days, world.now});
    } else if (const double all = days_of(world, *nearest.found) + days; all > 0) {
        *nearest.found = {nearest.found->place + (place - nearest.found->place) * (days / all), all,
                          world.now};
    }
}

} // namespace

void unsettle_game(World& world) {
    constexpr double usual_band = 8;
    std::erase_if(world.unrest, [&](const Unrest& unrest) {
        return days_of(world, unrest) < 0.9 && world.now > unrest.since + 3 * one_day;
    });
    for (const EntityId id :
         world.setting.is_flat() ? std::vector<EntityId>() : played_bands(world)) {
        if (const Band& band = world.bands[id]; !band.journey.moves_camp()) {
            disturb(world, band.camp, std::sqrt(band.count() / usual_band));
        }
    }
}

void scare_game(World& world, EntityId dead, const event::Died& death) {
    // What is taken from a pen teaches nothing to the herds that live there.
    const Animal* animal = world.animals.find(dead);
    if (animal != nullptr && world.people.has(death.culprit) && !world.setting.is_flat() &&
        world.herds[animal->herd].mood != Mood::held &&
        world.species_of(dead).mass_kg >= world.balance.hunting.game_from_kg) {
        disturb(world, world.place_of(dead), world.balance.shyness.each_kill_days);
    }
}

} // namespace ochre
