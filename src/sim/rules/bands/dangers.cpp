#include "sim/rules/bands/dangers.hpp"

namespace ochre {

bool note_danger(World& world, EntityId band, Vec2 place, SpeciesId species) {
    constexpr std::size_t most_known = 24;
    constexpr double same_place_m = 5;
    std::vector<Danger>& dangers = world.bands[band].chart.dangers;
    const bool news =
        std::erase_if(dangers, [&](const Danger& known) {
            return known.species == species && distance(known.place, place) < same_place_m;
        }) == 0;
    if (dangers.size() >= most_known) {
        dangers.erase(dangers.begin());
    }
    dangers.push_back({place, species, world.now + world.balance.alarms.remembers});
    return news;
}

void note_ambush(World& world, EntityId victim, const event::Hurt& hurt) {
    if (world.people.has(victim) && world.animals.has(hurt.culprit) &&
        world.species_of(hurt.culprit).medium == Medium::shore) {
        note_danger(world, world.people[victim].band, world.place_of(hurt.culprit),
                    world.creatures[hurt.culprit].species);
    }
}

void note_killer(World& world, EntityId dead, const event::Died& death) {
    if (world.people.has(dead) && world.animals.has(death.culprit)) {
        note_danger(world, world.people[dead].band, world.place_of(dead),
                    world.creatures[death.culprit].species);
    }
}

void forget_dangers(World& world) {
    for (auto& row : world.bands) {
        std::erase_if(row.component.chart.dangers,
                      [&](const Danger& danger) { return danger.until + one_year <= world.now; });
    }
}

} // namespace ochre
