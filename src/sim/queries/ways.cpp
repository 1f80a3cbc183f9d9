#include "sim/queries/ways.hpp"

#include "sim/queries/fears.hpp"

namespace ochre {

PathFinder path_finder_of(const World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    if (world.band_of(person).council.holds(Course::keep_off_ice, world.now)) {
        return PathFinder(world.land, {.keeps_dry_m = world.balance.minds.keeps_dry_m});
    }
    if (world.frost_at(here).is_frozen()) {
        return PathFinder(world.land, {.frozen = true});
    }
    const Balance::Minds& minds = world.balance.minds;
    const double air_c =
        world.land.weather_model()
            .weather(world.now, at_height(here, world.land.terrain().relief(here).ground))
            .temperature_c;
    const double loathing =
        fears_water(world, world.band_of(person), here) ? 1 : ramp(minds.wades_from_c, 0, air_c);
    return PathFinder(world.land, {.keeps_dry_m = minds.keeps_dry_m * loathing});
}

double likely_cost_m(const PathFinder& finder, Vec2 from, Vec2 to, double enough_m) {
    constexpr double round_a_cliff_m = 200;
    const double cost_m =
        distance(from, to) < region_m ? finder.cost_m(from, to, enough_m) : no_way_m;
    return cost_m < no_way_m ? cost_m : 1.5 * distance(from, to) + round_a_cliff_m;
}

} // namespace ochre
