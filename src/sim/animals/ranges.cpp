#include "sim/animals/ranges.hpp"

#include "sim/animals/dens.hpp"
#include "sim/animals/herds.hpp"

namespace ochre {
namespace {

constexpr double resurvey_after_m = 250;
/// So that a herd on the edge doesn't come and go.
constexpr double fold_margin_m = 700;

struct NaturalHerd {
    Vec2 home;
    int count = 0;
};

/// What the seed puts in a range; a count of 0 if nothing.
NaturalHerd natural_herd(const World& world, const RangeKey& key) {
    const Species& species = world.content[key.species];
    Dice dice(world.setting.terrain.seed, "range", key.cell.x, key.cell.z, hash_text(species.id));
    const Cave* cave =
        species.dens ? world.land.caves().in(cell_of(centre_of(key.cell, range_side_m), region_m))
                     : nullptr;
    if (cave != nullptr && cell_of(cave->centre, range_side_m) == key.cell &&
        occupant_of(world, *cave) == key.species) {
        return {cave->den(), species.herd_min};
    }
    const double mean_herd = (species.herd_min + species.herd_max) / 2.0;
    if (!dice.chance(species.per_km2 * (range_side_m * range_side_m / 1e6) / mean_herd)) {
        return {};
    }
    const int count = dice.whole(species.herd_min, species.herd_max);
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Vec2 home = centre_of(key.cell, range_side_m) + dice.within(range_side_m / 2);
        const Relief relief = world.land.terrain().relief(home);
        const Biome& biome = *world.land.cover(home, relief).first;
        if (contains(species.biomes, world.content.id_of(biome)) && relief.to_water_m > 20 &&
            relief.above_valley() < biome.tree_line_m &&
            distance(home, world.land.terrain().start().place) > 2 * species.notices_m &&
            is_on_continent(at_height(home, 0)) && world.land.plot_at(home).is_passable()) {
            return {home, count};
        }
    }
    return {};
}

bool is_near_any(const std::vector<Vec2>& places, Vec2 place, double within_m) {
    return std::ranges::any_of(
        places, [&](Vec2 each) { return dot(each - place, each - place) < within_m * within_m; });
}

/// Living people who are not close to one listed before them.
std::vector<Vec2> outposts(const World& world) {
    std::vector<Vec2> places;
    for (const auto& row : world.people) {
        const Vec2 place = world.place_of(row.id);
        if (world.is_alive(row.id) && !is_near_any(places, place, resurvey_after_m / 2)) {
            places.push_back(place);
        }
    }
    return places;
}

void unfold(World& world, const RangeKey& key) {
    const auto stored = world.ranges.find(key);
    const bool known = stored != world.ranges.end();
    if (known && (stored->second.herd || stored->second.count == 0)) {
        return;
    }
    const NaturalHerd natural = natural_herd(world, key);
    if (natural.count == 0) {
        return;
    }
    const EntityId herd =
        add_herd(world, key.species, natural.home, known ? stored->second.count : natural.count);
    const double fed_h = world.content[key.species].hungry_after_h;
    world.herds[herd].hungry_at =
        world.now + span_of(fed_h * world.dice(herd, "fed").between(0.1, 1), one_hour);
    world.ranges[key] = {herd};
}

void fold_far_herds(World& world) {
    for (auto& [key, range] : world.ranges) {
        const Herd* herd = world.herds.find(range.herd);
        const double keep_m = world.content[key.species].individual_within_m + fold_margin_m;
        if (herd != nullptr && !is_near_any(world.surveyed, herd->home, keep_m) &&
            !is_near_any(world.surveyed, place_of_herd(world, *herd), keep_m)) {
            const EntityId folded = range.herd;
            range = {.count = static_cast<std::int32_t>(herd->members.size())};
            remove_herd(world, folded);
        }
    }
}

void unfold_near_herds(World& world, const Species& species) {
    for (const Vec2 place : world.surveyed) {
        each_cell_near(place, species.individual_within_m, range_side_m, [&](Cell cell) {
            if (distance(centre_of(cell, range_side_m), place) < species.individual_within_m) {
                unfold(world, {cell, world.content.id_of(species)});
            }
        });
    }
}

} // namespace

void survey_ranges(World& world) {
    const bool moved = std::ranges::any_of(world.people, [&](const auto& row) {
        return !is_near_any(world.surveyed, world.place_of(row.id), resurvey_after_m) &&
               world.is_alive(row.id);
    });
    if (!moved) {
        return;
    }
    world.surveyed = outposts(world);
    fold_far_herds(world);
    for (const Species& species : world.content.all<Species>()) {
        if (species.per_km2 > 0 || species.dens) {
            unfold_near_herds(world, species);
        }
    }
}

void restock_ranges(World& world) {
    for (auto entry = world.ranges.begin(); entry != world.ranges.end();) {
        auto& [key, range] = *entry;
        const Species& species = world.content[key.species];
        const Herd* herd = world.herds.find(range.herd);
        const int full = natural_herd(world, key).count;
        Dice dice(world.setting.terrain.seed, "stray", key.cell.x, key.cell.z,
                  hash_text(species.id), world.now.count);
        const bool stray = dice.chance(1 / species.restock_days);

        if (herd == nullptr) {
            range = {.count = range.count + (stray ? 1 : 0)};
        } else if (stray && std::ssize(herd->members) < full) {
            add_member(world, range.herd, place_of_herd(world, *herd) + dice.within(5));
        }
        entry = herd == nullptr && range.count >= full ? world.ranges.erase(entry) : ++entry;
    }
    // A range that had been emptied may have a herd again.
    world.surveyed.clear();
}

} // namespace ochre
