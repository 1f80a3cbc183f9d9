#include "sim/queries/crossing.hpp"

#include "sim/queries/burden.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/ways.hpp"

namespace ochre {
namespace {

constexpr double sounding_m = 4;
constexpr double looks_ahead_m = 28;
/// More than one leg.
constexpr double stretch_m = 12;
/// The cosine of the widest angle between the aim and the way across at which they cross. Beyond
/// it they keep to the bank, since the river may yet bend away.
constexpr double square_enough = 0.7;

/// How far it is to the first place that is deep, or that isn't, as `deep` asks.
std::optional<double> sound(const World& world, Vec2 from, Vec2 way, double most_m, bool deep) {
    const bool open = !world.frost_at(from).is_frozen();
    for (int step = 1; step * sounding_m <= most_m; ++step) {
        const Vec2 place = from + way * (step * sounding_m);
        if ((open && world.land.going_at(place).wet &&
             world.land.sounding(place) > deepest_wade_m) == deep) {
            return step * sounding_m;
        }
    }
    return std::nullopt;
}

/// From a place in deep water. None if the far bank is out of anyone's reach.
std::optional<double> width_from(const World& world, Vec2 place, Vec2 way) {
    // A way is planned to keep near some bank, which need not be the one ahead or behind.
    return sound(world, place, way, 4 * longest_swim_m, false);
}

/// With as much again in hand, and something left on landing.
bool dares(const World& world, EntityId person, double width_m) {
    constexpr double in_hand_m = 40;
    return swimming_range_m(world, person) > 2 * width_m + in_hand_m &&
           burden_of(world, person).floats;
}

/// For one who doesn't dare: whether it is their load that stops them, so that no sleep would help.
bool is_too_laden(const World& world, EntityId id) {
    constexpr double rested = 0.8 * full_need;
    const Person& person = world.people[id];
    const Burden burden = burden_of(world, id);
    return !burden.floats || (person.needs[Need::rest] > rested &&
                              (burden.pace < 1 || toil_of_swimming(world, person) > 1));
}

/// A swimmer holds on for the bank that they face, and lets the current take them where it will.
Vec2 bank_ahead(const World& world, EntityId person, Vec2 here) {
    const Vec2 landward = world.land.terrain().landward(here);
    const bool holds_on =
        dot(world.bodies[person].forward(), landward) < 0 &&
        width_from(world, here, landward * -1).value_or(1e9) < swimming_range_m(world, person);
    return here + landward * (holds_on ? -stretch_m : stretch_m);
}

/// For a player, on a journey, or to get back. Any other crossing is only for a chore.
bool must_cross(const World& world, EntityId person, Vec2 goal) {
    const Band& band = world.band_of(person);
    const Vec2 here = world.place_of(person);
    return world.mode_of(person) != Mode::mind ||
           world.people[person].order.kind != OrderKind::none || band.journey.takes(person) ||
           distance(goal, band.camp) < 1.5 * camp_m ||
           (is_over_water(world, band.camp, here) && !is_over_water(world, band.camp, goal));
}

} // namespace

Crossing cross_water(const World& world, EntityId person, Vec2 aim, Vec2 goal) {
    const Vec2 here = world.place_of(person);
    const Vec2 ahead = unit(aim - here);
    // A leg over dry land stops just short of a wet plot.
    const bool by_water =
        world.land.going_at(here).wet || world.land.going_at(here + ahead * sounding_m).wet;
    if (!by_water || world.riders.has(person)) {
        return {.towards = aim};
    }
    const double away_m = distance(here, aim);
    if (away_m < longest_swim_m && is_too_deep_to_wade(world, aim) &&
        dares(world, person, away_m)) {
        return {.towards = aim};
    }
    if (is_afloat(world, person)) {
        return {.towards = bank_ahead(world, person, here)};
    }
    // No chore takes anyone into water where there are beasts.
    if (fears_water(world, world.band_of(person), here) && !must_cross(world, person, goal) &&
        open_water_depth(world, here) <= dry_shod_m &&
        path_finder_of(world, person)
                .deepest_m(here, here + ahead * std::min(away_m, stretch_m), dry_shod_m) >
            dry_shod_m) {
        return {Crossing::Kind::too_wide};
    }
    const auto deep_at = sound(world, here, ahead, std::min(away_m, looks_ahead_m), true);
    if (!deep_at) {
        return {.towards = aim};
    }

    const Terrain& terrain = world.land.terrain();
    const Vec2 brink = here + ahead * *deep_at;
    // Past wide shallows, the deep water may begin nearer to the far bank than to this one.
    const Vec2 landward = terrain.landward(brink);
    const Vec2 across = dot(ahead, landward) > square_enough ? landward : landward * -1;

    const auto width_m =
        dot(ahead, across) > square_enough ? width_from(world, brink, across) : std::nullopt;

    // A chore leaves them the strength to do it and swim home.
    if (width_m && !is_too_laden(world, person) && !dares(world, person, 3 * *width_m) &&
        !must_cross(world, person, goal)) {
        return {Crossing::Kind::too_wide};
    }
    if (width_m && dares(world, person, *width_m)) {
        return {.towards = here + across * stretch_m};
    }
    if (width_m) {
        return {is_too_laden(world, person) ? Crossing::Kind::too_laden
                                            : Crossing::Kind::too_tired};
    }
    const Vec2 along = right_of(across);
    const double gain = dot(ahead, along);
    if (std::abs(gain) < 0.3) {
        return {Crossing::Kind::too_wide};
    }
    const Vec2 ashore =
        here - across * std::clamp(3 - terrain.relief(here).to_water_m, 0.0, stretch_m);
    return {.towards = ashore + along * std::copysign(stretch_m, gain)};
}

} // namespace ochre
