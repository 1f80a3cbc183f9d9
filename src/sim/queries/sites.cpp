#include "sim/queries/sites.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/structures.hpp"

namespace ochre {
namespace {

constexpr double gap_m = 0.3;
constexpr double paints_within_m = 3.5;

bool is_wall(const World& world, Vec2 place) {
    const Cave* cave = world.land.caves().over(place);
    return cave != nullptr && cave->to_passage_m(place) >= 0;
}

} // namespace

Vec2 building_site(const World& world, EntityId person, StructureId structure) {
    constexpr double step_m = 0.1;
    const auto ahead = [&](double metres) {
        return kept_on_continent(world.place_of(person) + world.bodies[person].forward() * metres);
    };
    if (!world.content[structure].on_wall) {
        return ahead(world.content[structure].radius_m + 1.5);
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
                     return !is_ashes(world, world.built[id]) && crowds(world, site, radius, id);
                 })) {
        return Why::no_room;
    }
    if (kind.on_wall) {
        return is_wall(world, site) ? Why::none : Why::no_wall;
    }
    const double depth_m = world.land.water_depth(site);
    const bool free =
        (kind.trap.in_water ? depth_m > 0 && depth_m < deepest_wade_m : depth_m == 0) &&
        clear_of_solids(world.land, site, world.land.terrain().ground(site), radius) == site &&
        !any_near(world, Layer::animals, site, radius + world.widest_creature_m, [&](EntityId id) {
            return world.carcasses.has(id) &&
                   distance(site, world.place_of(id)) < radius + world.species_of(id).radius_m;
        });
    return free ? Why::none : Why::no_room;
}

std::optional<Vec2> site_near(const World& world, Vec2 middle, StructureId structure) {
    // The builder stands only roughly where they mean to.
    constexpr double margin_m = 0.5;
    constexpr int sides = 12;
    const Structure& kind = world.content[structure];
    const double first_m = kind.burns_h > 0 ? 0 : kind.radius_m + (kind.bed_clo > 0 ? 1.6 : 3.4);
    for (int ring = 0; ring < 30; ++ring) {
        for (int side = 0; side < sides; ++side) {
            const double swing = full_turn / sides * (side % 2 == 0 ? -side : side + 1) / 2;
            const Vec2 site = kept_on_continent(middle + heading(pi + swing) * (first_m + ring));
            if (check_site(world, site, structure, margin_m) == Why::none &&
                !world.land.going_at(site).steep) {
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
    const Vec2 site = kept_on_continent(*water + terrain.landward(*water) * from_water_m);
    const Relief relief = terrain.relief(site);
    return relief.to_water_m > 12 && relief.above_valley() < 12 ? std::optional(site)
                                                                : std::nullopt;
}

bool crowds(const World& world, Vec2 site, double radius_m, EntityId other) {
    return distance(site, world.place_of(other)) <
           radius_m + world.content[world.built[other].structure].radius_m + gap_m;
}

} // namespace ochre
