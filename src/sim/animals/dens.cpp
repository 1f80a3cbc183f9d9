#include "sim/animals/dens.hpp"

#include "sim/lives/chronicle.hpp"
#include <algorithm>

namespace ochre {

SpeciesId occupant_of(const World& world, const Cave& cave) {
    constexpr double occupied = 0.45;
    if (cave.kind == CaveKind::shelter || !Dice(cave.key, "occupied").chance(occupied) ||
        world.chart.is_home(cave.region)) {
        return {};
    }
    const BiomeId biome = world.content.id_of(world.land.biome_at(cave.centre));
    // Each species rolls for itself, so a mod that adds one turns few of the others out.
    Nearest<SpeciesId> winner{1};
    for (const Species& species : world.content.all<Species>()) {
        if (species.has(Habit::dens) && contains(species.biomes, biome)) {
            winner.offer(world.content.id_of(species),
                         Dice(cave.key, "occupant", hash_text(species.id)).fraction());
        }
    }
    return winner.found;
}

const Cave* den_of(const World& world, const Herd& herd) {
    return world.content[herd.species].has(Habit::dens) ? world.land.caves().over(herd.home)
                                                        : nullptr;
}

Why check_claim(const World& world, Vec2 place) {
    const Cave* cave = world.land.caves().over(place);
    if (cave == nullptr) {
        return Why::no_cave;
    }
    if (world.chart.is_home(cave->region) && cave->covers(world.camp)) {
        return Why::needless;
    }
    const bool occupied = std::ranges::any_of(world.animals, [&](const auto& row) {
        return cave->covers(world.place_of(row.id)) && !world.herds[row.component.herd].master;
    });
    const bool held = std::ranges::any_of(world.bands, [&](const auto& row) {
        return distance(row.component.camp, cave->mouth()) < 100;
    });
    if (held) {
        return Why::not_yours;
    }
    return occupied ? Why::occupied : Why::none;
}

void claim_cave(World& world, EntityId person) {
    constexpr double evicted_m = 1500;
    const Cave& cave = *world.land.caves().over(world.place_of(person));
    world.chart.caves[cave.region] = true;
    world.chart.lived_in[cave.region] = world.now;
    record(world, {.what = Happening::cave_claimed});
    world.camp = cave.hall();
    for (auto& [id, herd] : world.herds) {
        if (cave.covers(herd.home)) {
            herd.home = cave.centre + right_of(unit(cave.mouth() - cave.centre)) * evicted_m;
        }
    }
    world.raise({.kind = EventKind::cave_claimed, .subject = person});
}

} // namespace ochre
