#include "sim/queries/solids.hpp"

#include "sim/queries/ground.hpp"

namespace ochre {
namespace {

Vec2 clear_of_walls(const World& world, Vec2 place, double height, double radius_m) {
    each_structure_along(world, place, place, radius_m,
                         [&](EntityId /*id*/, const Structure& kind, const Body& body) {
                             // In a corner, leaving one wall leads into the next.
                             for (int pass = 0; pass < 2; ++pass) {
                                 for (const Barrier& barrier : kind.barriers) {
                                     if (height < body.origin.y + barrier.height_m) {
                                         place =
                                             plan_of(barrier, body).grown(radius_m).outside(place);
                                     }
                                 }
                             }
                         });
    return place;
}

/// Both points are in the room's own space.
double first_in_roof(const Room& room, Vec3 from, Vec3 to) {
    constexpr double probe_m = 0.1;
    const double entry = Capsule{{}, {}, 1.5 * room.radius_m}.gap_m(on_map(from)) < 0
                             ? 0
                             : Capsule{{}, {}, 1.5 * room.radius_m}
                                   .first_touch(on_map(from), on_map(to))
                                   .value_or(1);
    const double step = std::min(1.0, probe_m / std::max(probe_m, distance(from, to)));
    const auto side_at = [&](double share) {
        const Vec3 point = from + (to - from) * std::min(share, 1.0);
        if (!room.holds(on_map(point)) || room.is_doorway(point)) {
            return 0;
        }
        return point.y < room.roof_m(on_map(point)) ? -1 : 1;
    };
    const int probes = static_cast<int>((3 * room.radius_m + room.peak_m) / probe_m);
    for (int probe = 0; probe < probes && entry + probe * step < 1; ++probe) {
        if (const double share = entry + probe * step; side_at(share) * side_at(share + step) < 0) {
            return share;
        }
    }
    return 1;
}

} // namespace

Capsule plan_of(const Barrier& barrier, const Body& structure) {
    const Vec2 forward = structure.forward();
    const Vec2 middle = on_map(structure.origin);
    return {middle + laid_along(forward, barrier.plan.from),
            middle + laid_along(forward, barrier.plan.to), barrier.plan.radius_m};
}

Vec2 clear_of_solids(const World& world, Vec2 place, double height, double radius_m) {
    return clear_of_walls(world, clear_of_land(world.land, place, height, radius_m), height,
                          radius_m);
}

Vec2 standing_room(const World& world, Vec2 place, double radius_m) {
    each_structure_along(
        world, place, place, radius_m, [&](EntityId id, const Structure& kind, const Body& body) {
            if (world.built[id].is_burning(world.now)) {
                place = Capsule{on_map(body.origin), on_map(body.origin), kind.radius_m + radius_m}
                            .outside(place);
            }
        });
    return clear_of_solids(world, place, on_the_ground, radius_m);
}

Vec2 slide_to(const World& world, Vec2 from, Vec2 to, double height, double radius_m) {
    // No step is so long that it could pass the middle of a wall.
    const int steps =
        std::min(64, 1 + static_cast<int>(distance(from, to) / std::max(radius_m, 0.1)));
    Vec2 pushed;
    for (int step = 1; step <= steps; ++step) {
        const Vec2 place =
            (step == steps ? to : from + (to - from) * (1.0 * step / steps)) + pushed;
        pushed = pushed + (clear_of_walls(world, place, height, radius_m) - place);
    }
    return clear_of_land(world.land, to + pushed, height, radius_m);
}

EntityId fire_at(const World& world, Vec2 place) {
    EntityId fire;
    each_structure_along(world, place, place, 0,
                         [&](EntityId id, const Structure& kind, const Body& body) {
                             if (world.built[id].is_burning(world.now) &&
                                 distance(on_map(body.origin), place) < kind.radius_m) {
                                 fire = id;
                             }
                         });
    return fire;
}

bool is_screened(const World& world, Vec2 one, Vec2 other, EntityId but) {
    bool screened = false;
    each_structure_along(
        world, one, other, 0, [&](EntityId id, const Structure& kind, const Body& body) {
            if (screened || id == but || kind.barriers.empty()) {
                return;
            }
            const Vec2 from = in_space_of(body, one);
            const Vec2 to = in_space_of(body, other);
            screened = std::ranges::any_of(kind.barriers, [&](const Barrier& barrier) {
                return barrier.screens() && barrier.plan.gap_m(to) > 0 &&
                       barrier.plan.first_touch(from, to);
            });
        });
    return screened;
}

Nearest<EntityId> first_wall(const World& world, Vec3 from, Vec3 to, bool open_too) {
    Nearest<EntityId> first{1};
    each_structure_along(
        world, on_map(from), on_map(to), 0,
        [&](EntityId id, const Structure& kind, const Body& body) {
            const Vec3 start = at_height(in_space_of(body, on_map(from)), from.y - body.origin.y);
            const Vec3 end = at_height(in_space_of(body, on_map(to)), to.y - body.origin.y);
            for (const Barrier& barrier : kind.barriers) {
                const double top_m =
                    barrier.solid_m == 0 && open_too ? barrier.height_m : barrier.solid_m;
                if (const auto share = barrier.plan.first_touch(on_map(start), on_map(end));
                    share && top_m > 0 && mix(start.y, end.y, *share) < top_m) {
                    first.offer(id, *share);
                }
            }
            if (kind.room.has_roof()) {
                first.offer(id, first_in_roof(kind.room, start, end));
            }
        });
    return first;
}

} // namespace ochre
