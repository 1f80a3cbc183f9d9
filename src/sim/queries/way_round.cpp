#include "sim/queries/way_round.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/wildlife.hpp"
#include <bit>
#include <boost/container/small_vector.hpp>
#include <queue>

namespace ochre {
namespace {

/// How far from the straight way another is looked for.
constexpr double looks_aside_m = 14;
/// Corners are turned this much wider than they need be.
constexpr double leeway_m = 0.1;

/// Each is grown by the walker's radius, so that the walker is a point.
struct Obstacle : Capsule {
    MapBox bounds{*this};
};
using Obstacles = boost::container::small_vector<Obstacle, 64>;

void add_structures(const World& world, Obstacles& to, Capsule line, double radius_m,
                    double above_m = -1) {
    each_structure_along(world, line.from, line.to, line.radius_m + radius_m,
                         [&](EntityId id, const Structure& kind, const Body& body) {
                             for (const Barrier& barrier : kind.barriers) {
                                 if (barrier.height_m > above_m) {
                                     to.push_back({plan_of(barrier, body).grown(radius_m)});
                                 }
                             }
                             if (world.built[id].is_burning(world.now)) {
                                 to.push_back({{on_map(body.origin), on_map(body.origin),
                                                kind.radius_m + radius_m}});
                             }
                         });
}

/// Those who stand still, beasts that are seen and might charge, and where the band fears one. None
/// is added that the goal is in: it is what the walker has come for.
void add_avoided(const World& world, Obstacles& to, Capsule line, EntityId walker, Vec2 goal) {
    const auto add = [&](Vec2 place, double radius_m) {
        if (line.gap_m(place) < radius_m && distance(place, goal) >= radius_m) {
            to.push_back({{place, place, radius_m}});
        }
    };
    const double radius_m = world.species_of(walker).radius_m;
    world.grid.search(Layer::people, (line.from + line.to) * 0.5,
                      distance(line.from, line.to) / 2 + line.radius_m, [&](EntityId id) {
                          if (const Body& body = world.bodies[id];
                              id != walker && body.until <= world.now && world.is_alive(id)) {
                              add(body.place(world.now), 2 * radius_m);
                          }
                          return false;
                      });
    constexpr double widest_berth_m = 24;
    world.grid.search(
        Layer::animals, (line.from + line.to) * 0.5,
        distance(line.from, line.to) / 2 + line.radius_m + widest_berth_m, [&](EntityId id) {
            const Species& species = world.species_of(id);
            if (species.has(Habit::charges) && world.animals.has(id) &&
                !world.herds[world.animals[id].herd].master &&
                line.gap_m(world.place_of(id)) < widest_berth_m &&
                world.land.caves().over(world.place_of(id)) == world.land.caves().over(line.from) &&
                makes_out(world, line.from, visibility_at(world, line.from), id)) {
                add(world.place_of(id), presses_m(species) + 6);
            }
            return false;
        });
    for (const DangerZone& zone : world.fortune.zones) {
        if (!zone.covers(line.from, 2)) {
            add(zone.place, zone.radius_m + 2);
        }
    }
    for (const Danger& danger : world.band_of(walker).chart.dangers) {
        // Whoever is in such a place already does best to go straight on and out.
        if (const double berth_m = 1.4 * world.balance.herds.provokes_m;
            world.now < danger.until && distance(line.from, danger.place) > berth_m) {
            add(danger.place, berth_m);
        }
    }
}

Obstacles obstacles_along(const World& world, Capsule line, EntityId walker, Vec2 goal,
                          bool avoids) {
    Obstacles obstacles;
    add_structures(world, obstacles, line, world.species_of(walker).radius_m);
    if (avoids) {
        add_avoided(world, obstacles, line, walker, goal);
    }
    return obstacles;
}

void add_trunks(const World& world, Obstacles& to, Vec2 near, double radius_m) {
    each_trunk_near(world.land, near, plot_m, [&](const Cylinder& trunk) {
        to.push_back({{on_map(trunk.base), on_map(trunk.base), trunk.radius + radius_m + 0.02}});
    });
}

/// The index of the first that is met, and the share of the way to it, which is 2 if none is.
Nearest<std::size_t> first_met(const Obstacles& obstacles, Vec2 from, Vec2 to) {
    Nearest<std::size_t> first{2};
    constexpr std::size_t batch = 64;
    const MapBox line(Capsule{from, to});
    for (std::size_t base = 0; base < obstacles.size(); base += batch) {
        std::uint64_t near = 0;
        for (std::size_t i = base; i < std::min(obstacles.size(), base + batch); ++i) {
            near |= static_cast<std::uint64_t>(line.meets(obstacles[i].bounds)) << (i - base);
        }
        for (; near != 0; near &= near - 1) {
            const std::size_t i = base + std::countr_zero(near);
            first.offer(i, obstacles[i].first_touch_within_bounds(from, to).value_or(2));
        }
    }
    return first;
}

Vec2 outside_all(const Obstacles& obstacles, Vec2 place) {
    for (int pass = 0; pass < 3; ++pass) {
        for (const Obstacle& obstacle : obstacles) {
            if (obstacle.bounds.meets(MapBox(Capsule{place, place}))) {
                place = obstacle.outside(place);
            }
        }
    }
    return place;
}

/// On the way from the aim to the goal.
Vec2 first_free(const Obstacles& obstacles, Vec2 aim, Vec2 goal) {
    constexpr double step_m = 2;
    while (distance(aim, goal) > step_m && outside_all(obstacles, aim) != aim) {
        aim = aim + unit(goal - aim) * step_m;
    }
    return aim;
}

Vec2 corner_of(const Capsule& obstacle, std::size_t corner) {
    const double out_m = obstacle.radius_m + leeway_m;
    return (corner < 2 ? obstacle.from : obstacle.to) +
           laid_along(unit(obstacle.to - obstacle.from),
                      {corner < 2 ? -out_m : out_m, corner % 2 == 0 ? -out_m : out_m});
}

/// A way round doesn't lead into rock or water, or onto a cliff.
bool is_firm(const World& world, Vec2 from, Vec2 corner) {
    if (world.land.going_at(corner).crag &&
        clear_of_land(world.land, corner, on_the_ground, 0) != corner) {
        return false;
    }
    return distance(from, corner) < plot_m / 2 ||
           (!world.land.going_at(corner).steep &&
            open_water_depth(world, corner) <= open_water_depth(world, from));
}

/// A* over the corners of the obstacles, of which only those that get in the way are looked at. A
/// step is taken to be clear until it is the best one left, since most are never needed.
class CornerSearch {
public:
    CornerSearch(const World& world, const Obstacles& obstacles, Vec2 from, Vec2 aim)
        : world_(world), obstacles_(obstacles), aim_(aim), nodes_{{from, aim}},
          reached_(4 * obstacles.size()) {}

    /// The first point of the way.
    std::optional<Vec2> run(std::size_t most_nodes) {
        while (nodes_.size() <= most_nodes) {
            const std::size_t last = nodes_.size() - 1;
            if (sees(last, aim_)) {
                return nodes_.back().first;
            }
            if (!reach_next()) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    /// A corner that has been reached, and the first point of the way to it.
    struct Node {
        Vec2 place;
        Vec2 first;
        double cost_m = 0;
        /// The obstacles to whose corners steps from here have been offered.
        boost::container::small_vector<std::size_t, 8> met;
    };
    struct Step {
        double promise_m = 0;
        std::size_t node = 0;
        std::size_t corner = 0;

        friend auto operator<=>(const Step&, const Step&) = default;
    };

    Vec2 place_of(std::size_t corner) const {
        return corner_of(obstacles_[corner / 4], corner % 4);
    }

    /// If something is in the way, steps to its corners are offered.
    bool sees(std::size_t from, Vec2 place) {
        Node& node = nodes_[from];
        const auto hit = first_met(obstacles_, node.place, place);
        if (hit.distance_m <= 1 && std::ranges::count(node.met, hit.found) == 0) {
            node.met.push_back(hit.found);
            for (std::size_t corner = 4 * hit.found; corner < 4 * hit.found + 4; ++corner) {
                const Vec2 there = place_of(corner);
                open_.push({node.cost_m + distance(node.place, there) + 1.2 * distance(there, aim_),
                            from, corner});
            }
        }
        return hit.distance_m > 1;
    }

    bool reach_next() {
        const Vec2 start = nodes_.front().place;
        while (!open_.empty()) {
            const Step step = open_.top();
            open_.pop();
            const Vec2 place = place_of(step.corner);
            if (!reached_[step.corner] && distance(place, start) >= leeway_m &&
                is_firm(world_, start, place) && sees(step.node, place)) {
                const Node& parent = nodes_[step.node];
                reached_[step.corner] = true;
                nodes_.push_back({place, step.node == 0 ? place : parent.first,
                                  parent.cost_m + distance(parent.place, place)});
                return true;
            }
        }
        return false;
    }

    const World& world_;
    const Obstacles& obstacles_;
    Vec2 aim_;
    /// The first is where the walker stands.
    boost::container::small_vector<Node, 16> nodes_;
    boost::container::small_vector<bool, 256> reached_;
    std::priority_queue<Step, boost::container::small_vector<Step, 64>, std::greater<>> open_;
};

/// Up to the wall, and from there along it for as long as that leads nearer to the aim.
WayRound run_along(const Obstacles& obstacles, Vec2 from, Vec2 aim) {
    constexpr double short_m = 0.15;
    const auto up_to = [&](Vec2 end) {
        const double share = first_met(obstacles, from, end).distance_m;
        return share > 1
                   ? end
                   : from + unit(end - from) * std::max(0.0, share * distance(from, end) - short_m);
    };
    if (const Vec2 wall = up_to(aim); distance(from, wall) > 0.5) {
        return {wall};
    }
    const Vec2 outward =
        unit(from - obstacles[first_met(obstacles, from, aim).found].core_by(from));
    const double gain_m = std::clamp(dot(aim - from, right_of(outward)), -4.0, 4.0);
    const Vec2 end = up_to(from + right_of(outward) * gain_m);
    return {distance(from, end) > 0.5 ? end : from};
}

} // namespace

std::optional<WayRound> find_way_round(const World& world, EntityId walker, Vec2 from, Vec2 aim,
                                       Vec2 goal, bool by_trunk) {
    const bool is_person = world.people.has(walker);
    Obstacles ahead = obstacles_along(world, {from, aim}, walker, goal, is_person);
    if (by_trunk) {
        add_trunks(world, ahead, from, world.species_of(walker).radius_m);
    }
    const double share = first_met(ahead, from, aim).distance_m;
    if (share > 1) {
        return std::nullopt;
    }
    // Where there is no plain way round them, one squeezes past people.
    for (bool avoids = is_person;; avoids = false) {
        Obstacles obstacles =
            obstacles_along(world, {from, aim, looks_aside_m}, walker, goal, avoids);
        add_trunks(world, obstacles, from + (aim - from) * share,
                   world.species_of(walker).radius_m);
        const Vec2 beyond = world.land.going_at(aim).crag ? aim : first_free(obstacles, aim, goal);
        const Vec2 end = outside_all(obstacles, beyond);
        const std::size_t most_nodes = avoids ? 20 : 80;
        if (const auto first =
                CornerSearch(world, obstacles, from, end).run(is_person ? most_nodes : 5)) {
            return WayRound{*first, *first == end && beyond == aim};
        }
        if (!avoids) {
            return is_person ? WayRound{from} : run_along(obstacles, from, end);
        }
    }
}

bool is_barred(const World& world, Vec2 from, Vec2 to, double radius_m, double above_m) {
    Obstacles obstacles;
    add_structures(world, obstacles, {from, to}, radius_m, above_m);
    return first_met(obstacles, from, to).distance_m <= 1;
}

Vec2 free_place_by(const World& world, EntityId walker, Vec2 aim) {
    const double radius_m = world.species_of(walker).radius_m;
    each_near(world, Layer::people, aim, 2 * radius_m, [&](EntityId id, double /*apart*/) {
        if (const Vec2 there = world.place_of(id);
            id != walker && world.bodies[id].until <= world.now && world.is_alive(id)) {
            aim = Capsule{there, there, 2 * radius_m + leeway_m}.outside(aim);
        }
    });
    return standing_room(world, aim, radius_m);
}

} // namespace ochre
