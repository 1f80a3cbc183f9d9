#include "sim/queries/fears.hpp"

#include "sim/queries/happenings.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/sites.hpp"
#include "world/path_finder.hpp"

namespace ochre {

bool is_over_water(const World& world, Vec2 from, Vec2 place) {
    constexpr double edge_m = 6;
    const double span_m = std::max(0.0, distance(from, place) - edge_m);
    return PathFinder(world.land).deepest_m(from, from + unit(place - from) * span_m, dry_shod_m) >
           dry_shod_m;
}

bool is_wary_of(const Band& band, SpeciesId species) {
    return std::ranges::count(band.chart.dangers, species, &Danger::species) > 0;
}

bool fears_water(const World& world, const Band& band, Vec2 place) {
    constexpr double country_m = 30'000;
    return std::ranges::any_of(band.chart.dangers, [&](const Danger& danger) {
        return world.content[danger.species].medium == Medium::shore &&
               distance(danger.place, place) < country_m;
    });
}

int days_of_dread(const World& world, const Band& band, Vec2 place) {
    const Balance::Councils& council = world.balance.council;
    const int days = days_mauled(band.chronicle, place, world.balance.minds.reach_m,
                                 world.now - council.recalls_maulings);
    return days >= council.mauled_days ? days : 0;
}

bool keeps_in(const World& world, const Band& band) {
    // Until what they fear is upon them, they go out for wood and food.
    const auto is_awaited = [&](const Occurrence& occurrence) {
        return !occurrence.begun && occurrence.until == band.council.holds_until[Course::keep_in];
    };
    return band.council.holds(Course::keep_in, world.now) && !band.journey.moves_camp() &&
           std::ranges::none_of(world.fortune.occurrences, is_awaited);
}

bool is_in_peril(const World& world, const Band& band, Vec2 place) {
    constexpr double from_flames_m = 150;
    return flames_near(world, place, from_flames_m) ||
           (world.land.water_depth(place) == 0 && flood_depth_m(world, place) > 0) ||
           (band.council.holds(Course::keep_off_ice, world.now) && !band.journey.is_under_way() &&
            is_over_water(world, band.camp, place));
}

bool keeps_out_of_flood(const World& world, EntityId person, Vec2 place) {
    constexpr double bank_m = 4;
    return !world.fortune.occurrences.empty() && flood_depth_m(world, place) > 0 &&
           world.land.terrain().relief(place).to_water_m > bank_m &&
           world.people[person].needs[Need::water] > world.balance.minds.wanting &&
           !world.band_of(person).journey.takes(person);
}

bool is_feared(const World& world, const Band& band, Vec2 place) {
    const bool at_camp = distance(place, band.camp) < camp_m;
    if ((!world.fortune.occurrences.empty() && is_in_peril(world, band, place)) ||
        (keeps_in(world, band) && distance(place, band.camp) > close_in_m)) {
        return true;
    }
    const bool wary = fears_water(world, band, place);
    if (wary && !band.journey.is_under_way() && is_over_water(world, band.camp, place)) {
        return true;
    }
    const bool by_water =
        wary && world.land.terrain().relief(place).to_water_m < world.balance.herds.provokes_m;
    return std::ranges::any_of(band.chart.dangers, [&](const Danger& danger) {
        return world.now < danger.until &&
               distance(danger.place, place) < world.balance.alarms.keeps_off_m &&
               (world.content[danger.species].medium == Medium::shore ? by_water : !at_camp);
    });
}

} // namespace ochre
