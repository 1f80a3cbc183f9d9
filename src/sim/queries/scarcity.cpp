#include "sim/queries/scarcity.hpp"

#include "sim/queries/happenings.hpp"
#include "world/years.hpp"

namespace ochre {
namespace {

double reach_of(const World& world, const Unrest& unrest) {
    const double days = days_of(world, unrest);
    return world.balance.shyness.keeps_off_m * days / (days + world.balance.shyness.half_days);
}

} // namespace

double fat_of_game(const World& world, Vec2 place) {
    // It is greatest some weeks after the height of summer, and least as long after midwinter.
    constexpr Turns lags = 62 * one_day;
    if (world.setting.is_flat()) {
        return 1;
    }
    const Balance::Leanness& leanness = world.balance.leanness;
    const double seasonal = mix(leanness.leanest, leanness.fattest,
                                ramp(-0.9, 1, summer_of(world.now + one_year - lags)));
    const double winters =
        ramp(19, 6, mean_temperature_c(place, world.land.terrain().water_level(place)));
    return mix(1, seasonal, winters) * by_spells(world, place, &Spell::fat);
}

bool bears(const World& world, Cell plot, const Feature& feature) {
    const Vec2 place = centre_of(plot, plot_m);
    if (feature.fickle == 0 || world.setting.is_flat()) {
        return !is_burnt(world, place);
    }
    const std::uint64_t seed = world.setting.terrain.seed;
    const std::int64_t year = world.now / one_year;
    const double share = (1 - feature.fickle * (1 - character_of(seed, year).crops)) *
                         by_spells(world, place, &Spell::crops);
    return Dice(seed, "crop", plot.x, plot.z, year).chance(share) && !is_burnt(world, place);
}

double days_of(const World& world, const Unrest& unrest) {
    const double fades =
        ratio(world.now - unrest.since, one_day) / world.balance.shyness.fades_days;
    return unrest.days * exponential(std::max(-60.0, -fades));
}

double game_keeps_off_m(const World& world, Vec2 place) {
    double most_m = 0;
    for (const Unrest& unrest : world.unrest) {
        most_m = std::max(most_m, reach_of(world, unrest) - distance(unrest.place, place));
    }
    return most_m;
}

bool keeps_away(const World& world, const RangeKey& key, Vec2 home) {
    const Species& species = world.content[key.species];
    if (key.den || species.hunts() || species.medium == Medium::water ||
        species.mass_kg < world.balance.hunting.game_from_kg) {
        return false;
    }
    const double timidity =
        Dice(world.setting.terrain.seed, "timid", key.cell.x, key.cell.z).between(0.6, 1.4);
    const auto is_too_near = [&](const Unrest& unrest) {
        const double apart = distance(unrest.place, home);
        return apart < timidity * world.balance.shyness.keeps_off_m &&
               apart < timidity * reach_of(world, unrest);
    };
    const auto scares = [&](const Occurrence& occurrence) {
        return world.content[occurrence.happening].spell.scares_game &&
               world.force_at(occurrence, home) > timidity - 0.6;
    };
    return std::ranges::any_of(world.unrest, is_too_near) ||
           std::ranges::any_of(world.fortune.occurrences, scares) || is_burnt(world, home);
}

} // namespace ochre
