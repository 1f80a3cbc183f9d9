#include "render/cameras.hpp"

#include "render/worksite.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

constexpr double probe_m = 0.25;

struct Leeway {
    double room_m = 0;
    /// How much of that is through leaves.
    double screened_m = 0;
};

/// How far back from its subject a camera can go, up to `most_m`. What the subject is itself in,
/// such as the bush that is being picked, is passed through, but never stopped in.
Leeway room_behind(const World& world, const Camera& at_subject, double most_m) {
    constexpr double nearest_m = 0.5;
    const Vec3 back = direction(at_subject.yaw, at_subject.pitch) * -1;
    const double wall_m =
        most_m * first_wall(world, at_subject.eye, at_subject.eye + back * most_m).distance_m -
        probe_m;
    Leeway leeway{nearest_m};
    bool is_out = false;
    for (int step = 2; step * probe_m <= wall_m; ++step) {
        const Vec3 point = at_subject.eye + back * (step * probe_m);
        const bool is_hidden = is_in_foliage(world.land, point);
        if ((is_hidden && is_out) || world.land.is_in_crag(point + back * 0.4 + Vec3{0, 0.2, 0}) ||
            world.land.terrain().ground(on_map(point)) > point.y - 0.15) {
            break;
        }
        is_out = is_out || !is_hidden;
        (is_hidden ? leeway.screened_m : leeway.room_m) = step * probe_m;
    }
    return leeway;
}

Camera backed_off(const World& world, Camera camera, double metres) {
    camera.eye = camera.eye - direction(camera.yaw, camera.pitch) * metres;
    const Terrain& terrain = world.land.terrain();
    camera.eye.y = std::max({camera.eye.y, terrain.ground(on_map(camera.eye)) + 0.4,
                             terrain.water_level(on_map(camera.eye)) + 0.2});
    return camera;
}

/// The first way round that has nearly all the room that is wanted, and a view through no tree; or
/// else the best.
Camera in_the_clear(const World& world, const Camera& wanted, double most_m) {
    constexpr double through_a_bush_m = 2;
    Nearest<std::pair<Camera, double>> best{anywhere_m};
    for (const double steeper : {0.0, 0.4}) {
        for (const double swing : {0.0, 0.4, -0.4, 0.9, -0.9, 1.5, -1.5, 2.2, -2.2, 3.1}) {
            const Camera tried{wanted.eye, wanted.yaw + swing, wanted.pitch - steeper};
            const auto [room_m, screened_m] = room_behind(world, tried, most_m);
            if (room_m > 0.8 * most_m && screened_m <= through_a_bush_m) {
                return backed_off(world, tried, room_m);
            }
            best.offer({tried, room_m},
                       (room_m > screened_m ? 2 * screened_m : 2 * most_m) - room_m);
        }
    }
    return backed_off(world, best.found.first, best.found.second);
}

/// The leader on a move; otherwise the fire, or where it would be.
Vec2 heart_of_band(const World& world) {
    const Band& band = own_band(world);
    if (band.journey.moves_camp()) {
        return world.place_of(band.journey.leader);
    }
    const EntityId fire = nearest_in(world, Layer::structures, band.camp, camp_m, [&](EntityId id) {
                              return world.built[id].is_burning(world.now);
                          }).found;
    return fire ? world.place_of(fire) : band.camp;
}

} // namespace

bool is_in_foliage(const Land& land, Vec3 point) {
    constexpr double widest_crown_m = 7;
    constexpr double margin_m = 0.3;
    bool inside = false;
    each_cell_near(on_map(point), widest_crown_m, plot_m, [&](Cell cell) {
        const Plot& plot = land.plot(cell);
        const Cylinder trunk = plot.feature != nullptr ? plot.shape() : Cylinder{};
        const double up = trunk.height > 0.6 ? (point.y - trunk.base.y) / trunk.height : 2;
        const double crown_m =
            trunk.height > 3 && up > 0.1 ? std::min(widest_crown_m, 0.24 * trunk.height) : 0;
        inside = inside || (up < 1.05 && distance(on_map(point), on_map(trunk.base)) <
                                             std::max(trunk.radius, crown_m) + margin_m);
    });
    return inside;
}

bool is_seen_from_outside(const World& world) {
    const Action* work = work_in_hand(world, world.people[player_of(world)]);
    return players_controller(world).mode == Mode::queue ||
           (work != nullptr && work->handler != Handler::row &&
            (work->duration_s >= 15 || work->handler == Handler::restore));
}

Camera outside_camera(const World& world, Vec3 eye, double orbit, double pitch) {
    constexpr double usual_m = 3.2;
    const EntityId player = player_of(world);
    const Action* work = work_in_hand(world, world.people[player]);
    const std::optional<Vec2> place = place_of_work(world, player);
    const Vec2 here = on_map(eye);
    const Vec2 way = place && *place != here ? unit(*place - here) : world.bodies[player].forward();
    const double size_m =
        work != nullptr && work->builds ? world.content[work->builds].radius_m : 0;
    // Handiwork is seen from in front, and work at a thing from the side, so that neither hides the
    // other.
    const double swing = work == nullptr ? 0.3 : place ? 1.15 : 2.2;
    const Vec2 subject = place && work->on != On::water
                             ? here + way * std::max(0.0, distance(here, *place) - 0.7 * size_m - 1)
                             : here;
    const double height = std::max(eye.y - 0.85, world.land.terrain().ground(subject) + 0.5);
    return in_the_clear(world,
                        {at_height(subject, height), std::atan2(way.z, way.x) + swing + orbit,
                         std::clamp(pitch / 2 - 0.25, -0.9, -0.1)},
                        usual_m + 1.4 * size_m);
}

Camera shoulder_camera(const World& world, Vec3 eye, double yaw, double pitch) {
    constexpr double behind_m = 3.2;
    const Camera camera{eye + at_height(right_of(heading(yaw)) * 0.45, 0.15), yaw, pitch};
    return backed_off(world, camera, room_behind(world, camera, behind_m).room_m);
}

Camera camp_camera(const World& world, double yaw) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 heart = heart_of_band(world);
    if (const Cave* cave = world.land.caves().over(heart)) {
        const Vec2 place = cave->clear(heart - heading(yaw) * 4, 1.2);
        return {at_height(place, terrain.ground(place) + 2.3), yaw, -0.4};
    }
    const Journey& journey = own_band(world).journey;
    const Vec2 ahead = journey.moves_camp() ? journey.goal - heart : heading(yaw);
    const Vec3 subject = at_height(heart, terrain.ground_or_water(heart) + 2.2);
    return in_the_clear(world, {subject, std::atan2(ahead.z, ahead.x), -0.22},
                        journey.moves_camp() ? 11 : 15);
}

} // namespace ochre
