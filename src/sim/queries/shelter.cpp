#include "sim/queries/shelter.hpp"

#include "sim/queries/people.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"

namespace ochre {
namespace {

/// From 1 close behind its walls to 0 at the end of their lee, which is a little wider than they.
double lee_of(const Structure& kind, Vec2 place, Vec2 upwind) {
    constexpr double wider_m = 0.5;
    double lee = 0;
    for (const Barrier& barrier : kind.barriers) {
        if (barrier.screens()) {
            const auto share =
                barrier.plan.grown(wider_m).first_touch(place, place + upwind * kind.shelters_m);
            lee = std::max(lee, ramp(1, 0.4, share.value_or(1)));
        }
    }
    return lee;
}

} // namespace

Shelter shelter_at(const World& world, Vec2 place, Vec2 wind_m_s) {
    Shelter best;
    const auto raise = [&](const Shelter& by) {
        best = {std::max(best.dry, by.dry), std::max(best.still, by.still),
                std::max(best.warms_k, by.warms_k)};
    };
    each_near(
        world, Layer::structures, place, world.structure_reach_m, [&](EntityId id, double apart) {
            const Built& built = world.built[id];
            const Structure& kind = world.content[built.structure];
            if (apart >= std::max(kind.shelters_m, 1.5 * kind.room.radius_m)) {
                return;
            }
            const double sound = upkeep_of(world, built);
            const double keeps_out = sound * kind.keeps_out;
            const Vec2 local = in_space_of(world.bodies[id], place);
            if (kind.barriers.empty()) {
                raise({keeps_out, keeps_out, sound * kind.warms_k});
            } else if (kind.room.has_roof() && kind.room.holds(local)) {
                raise({sound, keeps_out, sound * kind.warms_k});
            } else {
                const Vec2 upwind = seen_along(world.bodies[id].forward(), unit(wind_m_s) * -1);
                raise({.still = keeps_out * lee_of(kind, local, upwind)});
            }
        });
    if (world.land.caves().over(place) != nullptr) {
        raise({1, 0.8});
    } else if (best.still < Land::deepest_lee && wind_m_s != Vec2{}) {
        raise({.still = world.land.lee_at(place, wind_m_s)});
    }
    if (const std::optional<SitedLandmark> site = world.land.landmark_by(place)) {
        best.warms_k += site->kind->warms_k * site->share_of(place);
    }
    return best;
}

EntityId roof_over(const World& world, Vec2 place) {
    EntityId roof;
    each_structure_along(
        world, place, place, 0, [&](EntityId id, const Structure& kind, const Body& body) {
            roof = kind.room.has_roof() && kind.room.holds(in_space_of(body, place)) ? id : roof;
        });
    return roof;
}

double headroom_m(const World& world, Vec2 place) {
    constexpr double open_air_m = 100;
    constexpr double ducks_from_m = 0.7;
    constexpr double door_m = 1.55;
    const Cave* cave = world.land.caves().over(place);
    const double rock_m = cave != nullptr ? cave->roof_m(place) : 0;
    double least = is_between(rock_m, 0.1, 2.3) ? rock_m - 0.3 : open_air_m;
    each_structure_along(
        world, place, place, ducks_from_m,
        [&](EntityId /*id*/, const Structure& kind, const Body& body) {
            const Room& room = kind.room;
            const Vec2 local = in_space_of(body, place);
            if (!room.has_roof() || !room.holds(local, -ducks_from_m)) {
                return;
            }
            const double aside_m = std::abs(local.z) - room.door_m / 2;
            const double doorway = room.round && local.x < 0 ? ramp(0, -0.25, aside_m) : 0;
            if (room.holds(local)) {
                least = std::min(least, std::max(room.roof_m(local), doorway * door_m));
            } else if (doorway > 0) {
                least = std::min(least, door_m + length(local) - room.radius_m);
            }
        });
    return least;
}

bool is_room_full(const World& world, EntityId person) {
    const EntityId roof = roof_over(world, world.place_of(person));
    if (!roof) {
        return false;
    }
    const Room& room = world.content[world.built[roof].structure].room;
    int sleepers = 0;
    each_near(world, Layer::people, world.place_of(roof), 1.5 * room.radius_m,
              [&](EntityId id, double /*apart*/) {
                  sleepers +=
                      id != person && is_asleep(world, world.people[id]) &&
                              room.holds(in_space_of(world.bodies[roof], world.place_of(id)))
                          ? 1
                          : 0;
              });
    return room.sleeps > 0 && sleepers >= room.sleeps;
}

} // namespace ochre
