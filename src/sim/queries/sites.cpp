#include "sim/queries/sites.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"
#include "world/outset.hpp"
#include "world/waterway.hpp"

namespace ochre {
namespace {

constexpr double gap_m = 0.3;
/// The builder stands only roughly where they mean to.
constexpr double site_margin_m = 0.5;
constexpr double wide_from_m = 3.5;
constexpr double paints_within_m = 3.5;

bool is_wall(const World& world, Vec2 place) {
    const Cave* cave = world.land.caves().over(place);
    return cave != nullptr && cave->to_passage_m(place) >= 0;
}

/// Whether one that can stand indoors is well inside the room of the other.
bool fits_in(const Structure& inner, const Structure& outer, Vec2 offset) {
    return inner.indoors && outer.room.radius_m > 0 &&
           length(offset) < outer.room.radius_m - 0.65 * inner.radius_m;
}

/// Shifts a length of fence so that one of its ends meets another's, if any is near.
Vec2 joined_up(const World& world, const Structure& kind, const Body& placed) {
    constexpr double snaps_m = 1.2;
    const Vec2 site = on_map(placed.origin);
    Nearest<Vec2> shift{snaps_m};
    const auto offer = [&](const Capsule& own, const Capsule& other) {
        for (const Vec2 by :
             {other.from - own.from, other.from - own.to, other.to - own.from, other.to - own.to}) {
            shift.offer(by, length(by));
        }
    };
    each_structure_along(world, site, site, kind.radius_m + snaps_m,
                         [&](EntityId /*id*/, const Structure& other, const Body& body) {
                             for (const Barrier& own :
                                  other.joins ? kind.barriers : std::vector<Barrier>()) {
                                 for (const Barrier& barrier : other.barriers) {
                                     offer(plan_of(own, placed), plan_of(barrier, body));
                                 }
                             }
                         });
    return site + shift.found;
}

/// In the shallows, as near the camp as there is room.
std::optional<Vec2> site_in_water(const World& world, Vec2 camp, StructureId structure) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 along = right_of(terrain.landward(camp));
    for (const double out_m : {0, 15, -15, 30, -30, 50, -50, 80, -80}) {
        const std::optional<Vec2> edge = terrain.waterside(kept_on_continent(camp + along * out_m));
        const Vec2 site = edge ? *edge - terrain.landward(*edge) * 0.8 : camp;
        if (edge && distance(site, camp) < world.balance.minds.reach_m &&
            check_site(world, site, structure, 3) == Why::none) {
            return site;
        }
    }
    return std::nullopt;
}

/// On the path of the herds that pass by the camp.
std::optional<Vec2> site_on_path(const World& world, Vec2 camp, StructureId structure) {
    std::optional<Vec2> site;
    for (const Plenty& plenty : world.content.all<Plenty>()) {
        if (plenty.builds == structure) {
            each_ground_near(world, plenty, camp, plenty.camps_m + world.balance.minds.reach_m,
                             [&](const GroundKey& /*key*/, const Ground& ground) {
                                 site = site_near(world, ground.place, structure);
                             });
        }
    }
    return site;
}

/// Whether it would stand in the lane that leads through a cave, and so might wall someone in. The
/// middle of the hall can be gone round.
bool bars_passage(const World& world, Vec2 site, const Structure& kind) {
    constexpr double half_lane_m = 0.5;
    const Cave* cave = world.land.caves().near(site, 2 * kind.radius_m + 3);
    return cave != nullptr && (!kind.barriers.empty() || kind.burns_h > 0) &&
           distance(site, cave->hall()) > 1.5 &&
           cave->to_middle_m(site) < kind.radius_m + half_lane_m;
}

/// Whether it would stand on other work, which is going up at `begun`.
bool overlaps(const World& world, Vec2 site, const Structure& kind, ActionId work,
              std::optional<Vec2> begun) {
    const StructureId other = world.content[work].builds;
    if (!other || !begun) {
        return false;
    }
    const double apart_m = distance(site, *begun);
    return apart_m < kind.radius_m + world.content[other].radius_m + gap_m + site_margin_m &&
           (&world.content[other] != &kind || apart_m >= same_site_m);
}

/// Nobody chooses a site on work that has been begun, though it be laid aside for now.
bool is_spoken_for(const World& world, Vec2 site, const Structure& kind) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        const std::optional<Activity>& doing = row.component.activity;
        return (doing && !doing->approaching &&
                overlaps(world, site, kind, doing->action, doing->site)) ||
               std::ranges::any_of(row.component.unfinished, [&](const Unfinished& work) {
                   return overlaps(world, site, kind, work.action, work.site);
               });
    });
}

/// What is wide, such as a field, wants ground with no hump, hollow or brook. A pen is only a rim.
bool is_even_enough(const Terrain& terrain, Vec2 site, const Structure& kind) {
    constexpr double most_sag_m = 0.12;
    const auto sags = [&](Vec2 way) {
        const Vec2 out = way * kind.radius_m;
        return std::abs((terrain.ground(site + out) + terrain.ground(site - out)) / 2 -
                        terrain.ground(site)) > most_sag_m;
    };
    return kind.radius_m < wide_from_m || kind.trap.pens > 0 ||
           (terrain.relief(site).rill.to_edge_m() > kind.radius_m && !sags({1, 0}) &&
            !sags({0, 1}));
}

/// With a way round it, or a trunk might stand in a doorway. A fence or a field goes among trees.
bool is_clear_of_trunks(const Land& land, Vec2 site, const Structure& kind, double radius_m) {
    constexpr double way_m = 0.4;
    if (kind.joins || kind.radius_m >= wide_from_m) {
        return true;
    }
    radius_m += kind.radius_m > 1 ? way_m : 0;
    bool clear = true;
    each_trunk_near(land, site, radius_m, [&](const Cylinder& trunk) {
        clear = clear && distance(site, on_map(trunk.base)) >= trunk.radius + radius_m;
    });
    return clear;
}

/// How near the fire it goes. Sleepers want its heat, and the rest leaves room to sit.
double berth_m(const Structure& kind) {
    if (kind.burns_h > 0 || kind.hull.length_m > 0 || kind.trap.pens > 0) {
        return 0;
    }
    return kind.radius_m + (kind.bed_clo > 0 || kind.shelters_m > 0 ? 1.9 : 3.4);
}

} // namespace

Vec2 building_site(const World& world, EntityId person, StructureId structure) {
    constexpr double step_m = 0.1;
    const auto ahead = [&](double metres) {
        return kept_on_continent(world.place_of(person) + world.bodies[person].forward() * metres);
    };
    if (const Structure& kind = world.content[structure]; !kind.on_wall) {
        const Vec2 site = ahead(kind.radius_m + 1.5);
        return kind.joins ? joined_up(world, kind,
                                      {.origin = at_height(site, 0),
                                       .facing = world.bodies[person].facing})
                          : site;
    }
    int steps = 0;
    while (steps * step_m < paints_within_m && !is_wall(world, ahead(steps * step_m))) {
        ++steps;
    }
    return ahead(steps * step_m);
}

Why check_site(const World& world, Vec2 site, StructureId structure, double margin_m) {
    const Structure& kind = world.content[structure];
    const double radius = kind.radius_m + margin_m;
    if (any_near(world, Layer::structures, site, radius + world.structure_reach_m + gap_m,
                 [&](EntityId id) {
                     return !is_ashes(world, world.built[id]) &&
                            crowds(world, site, kind, margin_m, id);
                 })) {
        return Why::no_room;
    }
    if (kind.on_wall) {
        return is_wall(world, site) ? Why::none : Why::no_wall;
    }
    const double depth_m = world.land.water_depth(site);
    const bool free =
        (kind.trap.in_water ? depth_m > 0 && depth_m < deepest_wade_m : depth_m == 0) &&
        world.land.terrain().relief(site).rill.to_edge_m() > 0.5 * radius &&
        clear_of_land(world.land, site, world.land.terrain().ground(site),
                      kind.joins ? gap_m : radius) == site &&
        is_clear_of_trunks(world.land, site, kind, radius) &&
        !any_near(world, Layer::animals, site, radius + world.widest_creature_m, [&](EntityId id) {
            return world.carcasses.has(id) &&
                   distance(site, world.place_of(id)) < radius + world.species_of(id).radius_m;
        });
    return free ? Why::none : Why::no_room;
}

std::optional<Vec2> site_near(const World& world, Vec2 middle, StructureId structure,
                              double within_m) {
    constexpr int sides = 12;
    const Structure& kind = world.content[structure];
    const double first_m = berth_m(kind);
    const double first_side = kind.shelters_m > 0 ? pi : 0;
    for (int ring = 0; first_m + ring < within_m; ++ring) {
        for (int side = 0; side < sides; ++side) {
            const double swing = full_turn / sides * (side % 2 == 0 ? -side : side + 1) / 2;
            const Vec2 site =
                kept_on_continent(middle + heading(first_side + swing) * (first_m + ring));
            if (check_site(world, site, structure, site_margin_m) == Why::none &&
                !world.land.going_at(site).steep && !bars_passage(world, site, kind) &&
                !is_spoken_for(world, site, kind) &&
                is_even_enough(world.land.terrain(), site, kind)) {
                return site;
            }
        }
    }
    return std::nullopt;
}

bool is_too_high(const World& world, EntityId person, Vec2 place) {
    const Terrain& terrain = world.land.terrain();
    return terrain.relief(place).ground > terrain.relief(world.camp_of(person)).ground + 130;
}

std::optional<Vec2> camp_site_near(const Terrain& terrain, Vec2 place) {
    constexpr double from_water_m = 24;
    const std::optional<Vec2> water =
        is_on_continent(at_height(place, 0)) ? terrain.waterside(place) : std::nullopt;
    if (!water || terrain.relief(*water).to_sea_m < 100) {
        return std::nullopt;
    }
    const Vec2 landward = terrain.landward(*water);
    for (const double along_m : {0, 35, -35}) {
        const Vec2 site =
            kept_on_continent(*water + landward * from_water_m + right_of(landward) * along_m);
        const Relief relief = terrain.relief(site);
        if (relief.to_water_m > 12 && relief.above_valley() < 12 &&
            is_fit_for_camp(terrain, site)) {
            return site;
        }
    }
    return std::nullopt;
}

Vec2 camp_along_river(const Terrain& terrain, Vec2 from, double metres) {
    const Vec2 water = along_river(terrain, from, metres);
    return camp_site_near(terrain, water).value_or(water);
}

bool crowds(const World& world, Vec2 site, const Structure& kind, double margin_m, EntityId other) {
    const Structure& there = world.content[world.built[other].structure];
    const Vec2 offset = site - world.place_of(other);
    if (fits_in(kind, there, offset) || fits_in(there, kind, offset)) {
        return false;
    }
    // Lengths of fence meet at their ends, and furniture is longer than it is wide.
    const bool close = (kind.joins && there.joins) || (kind.indoors && there.indoors);
    const double both_m = kind.radius_m + there.radius_m;
    return length(offset) < margin_m + (close ? 0.6 * both_m : both_m) + gap_m;
}

std::optional<Vec2> site_indoors(const World& world, Vec2 camp, StructureId bed) {
    constexpr double margin_m = 0.3;
    const Structure& kind = world.content[bed];
    std::optional<Vec2> found;
    each_near(world, Layer::structures, camp, by_fire_m, [&](EntityId id, double /*apart*/) {
        const Structure& house = world.content[world.built[id].structure];
        const bool takes_it = kind.indoors && house.room.has_roof() && house.bed_clo < kind.bed_clo;
        for (int i = 0; takes_it && !found && i < house.room.sleeps; ++i) {
            const double out_m = house.room.radius_m - 0.65 * kind.radius_m - 2 * margin_m;
            const Vec2 site = on_map_from(world.bodies[id], unit(house.room.berth(i)) * out_m);
            found = out_m > 0 && check_site(world, site, bed, margin_m) == Why::none
                        ? std::optional(site)
                        : std::nullopt;
        }
    });
    return found;
}

std::optional<Vec2> site_for(const World& world, Vec2 camp, StructureId structure) {
    const Structure& kind = world.content[structure];
    if (kind.trap.in_water || kind.trap.pens > 0) {
        return kind.trap.in_water ? site_in_water(world, camp, structure)
                                  : site_on_path(world, camp, structure);
    }
    if (kind.hull.length_m == 0) {
        const std::optional<Vec2> indoors = site_indoors(world, camp, structure);
        return indoors ? indoors : site_near(world, camp, structure);
    }
    const Terrain& terrain = world.land.terrain();
    const std::optional<Vec2> water = terrain.waterside(camp);
    if (!water || distance(*water, camp) > 3 * world.balance.minds.reach_m) {
        return std::nullopt;
    }
    const std::optional<Vec2> site =
        site_near(world, *water + terrain.landward(*water) * 10, structure);
    return site && terrain.relief(*site).to_water_m < world.balance.water.drags_m ? site
                                                                                  : std::nullopt;
}

} // namespace ochre
