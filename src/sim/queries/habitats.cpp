#include "sim/queries/habitats.hpp"

#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

/// The first day of each trek, and how many it takes.
constexpr double leaves_on = 205;
constexpr double returns_on = 25;
constexpr double trek_days = 45;
constexpr double heights_from_m = 90;

double day_of_year(Turns now) {
    return ratio(now % one_year, one_day);
}

std::optional<Vec2> home_near(const World& world, const Species& species, Vec2 place,
                              double side_m) {
    const Terrain& terrain = world.land.terrain();
    Relief relief = terrain.relief(place);
    const Biome& biome = *world.land.cover(place, relief).first;
    if (!is_on_continent(at_height(place, 0)) ||
        !contains(species.biomes, world.content.id_of(biome))) {
        return std::nullopt;
    }
    if (species.medium == Medium::water || species.medium == Medium::shore) {
        const std::optional<Vec2> edge =
            std::abs(relief.to_water_m) < side_m / 2 ? terrain.waterside(place) : std::nullopt;
        const Vec2 home =
            edge ? *edge - terrain.landward(*edge) * (species.medium == Medium::water ? 3.5 : 1)
                 : place;
        return edge && terrain.relief(home).to_water_m < 0 ? std::optional(home) : std::nullopt;
    }
    const double height_m = relief.above_valley();
    const bool fits = species.has(Habit::keeps_to_heights) ? height_m > heights_from_m
                                                           : height_m < biome.tree_line_m;
    const bool clear_of_start = distance(place, terrain.start().place) >
                                std::min(2 * species.notices_m, 150.0) * (species.hunts() ? 5 : 1);
    return fits && clear_of_start && relief.to_water_m > 20 &&
                   world.land.going_at(place).is_passable()
               ? std::optional(place)
               : std::nullopt;
}

std::pair<Vec2, int> work_out(const World& world, const RangeKey& key) {
    const Species& species = world.content[key.species];
    const double side_m = range_side_m(species);
    Dice dice(world.setting.terrain.seed, "range", key.cell.x, key.cell.z, hash_text(species.id));
    const double mean_herd = (species.herd_min + species.herd_max) / 2.0;
    if (!dice.chance(species.per_km2 * (side_m * side_m / 1e6) / mean_herd)) {
        return {};
    }
    const int count = dice.whole(species.herd_min, species.herd_max);
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (const auto home = home_near(
                world, species, centre_of(key.cell, side_m) + dice.within(side_m / 2), side_m)) {
            return {*home, count};
        }
    }
    return {};
}

} // namespace

double range_side_m(const Species& species) {
    const double mean_herd = (species.herd_min + species.herd_max) / 2.0;
    return std::clamp(1000 * std::sqrt(0.5 * mean_herd / std::max(species.per_km2, 1e-6)), 60.0,
                      4000.0);
}

Vec2 wintering(const World& world, const Species& species) {
    if (species.migrates_km == 0) {
        return {};
    }
    const double day = day_of_year(world.now);
    const auto done = [&](double from) { return std::clamp((day - from) / trek_days, 0.0, 1.0); };
    return {0, 1000 * species.migrates_km * (1 - done(returns_on) + done(leaves_on))};
}

bool is_migrating_time(Turns now) {
    const double day = day_of_year(now);
    return (day >= leaves_on && day < leaves_on + trek_days) ||
           (day >= returns_on && day < returns_on + trek_days);
}

NaturalHerd natural_herd(const World& world, const RangeKey& key) {
    const Species& species = world.content[key.species];
    if (key.den) {
        const Cave* cave = world.land.caves().in(key.cell);
        return cave != nullptr && occupant_of(world, *cave) == key.species
                   ? NaturalHerd{cave->den(), species.herd_min}
                   : NaturalHerd{};
    }
    const auto [home, count] =
        world.natural_herds.get(key, key.hash(), [&] { return work_out(world, key); });
    return {home + wintering(world, species), count};
}

std::vector<Beast> natural_beasts(const World& world, const Species& species, int count) {
    const Turns since_births =
        (world.now + one_year - (species.born_on_day - 1) * one_day) % one_year;
    const Turns grown_at =
        std::max(Turns{}, world.now - since_births + span_of(species.grown_in_days, one_day));
    const double share = std::min(0.4, species.young_a_year / (1 + species.young_a_year));
    std::vector<Beast> beasts(count);
    for (int i = count - static_cast<int>(count * share); i < count; ++i) {
        beasts[i].grown_at = grown_at;
    }
    return beasts;
}

} // namespace ochre
