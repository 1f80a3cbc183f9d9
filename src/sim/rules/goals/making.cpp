#include "sim/rules/goals/making.hpp"

#include "core/text.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/sights.hpp"

namespace ochre {
namespace {

constexpr double within_reach_m = 30'000;
constexpr double vague_m = 1000;

using Found = Nearest<std::optional<Vec2>>;

Vec2 roughly(Vec2 place) {
    return centre_of(cell_of(place, vague_m), vague_m);
}

std::optional<Vec2> nearest_sea(const World& world, Vec2 camp) {
    const Atlas& atlas = *world.land.terrain().drainage()->atlas();
    Found nearest{4 * continent_half_m};
    Atlas::each_region([&](Cell region) {
        if (atlas[region].water == Standing::sea) {
            nearest.offer(centre_of(region, region_m), distance(centre_of(region, region_m), camp));
        }
    });
    // From there back to the shore.
    Vec2 place = nearest.found.value_or(camp);
    while (world.land.terrain().relief(place).to_sea_m < 50 && distance(place, camp) > 50) {
        place = place + unit(camp - place) * 50;
    }
    return nearest.found ? std::optional(place) : std::nullopt;
}

std::optional<Vec2> nearest_ground(const World& world, const Band& band, const Plenty& plenty) {
    Found nearest{within_reach_m};
    each_ground_near(world, plenty, band.camp, within_reach_m,
                     [&](const GroundKey& key, const Ground& ground) {
                         const auto known = band.chart.grounds.find(key);
                         nearest.offer(known != band.chart.grounds.end() ? known->second.place
                                                                         : roughly(ground.place),
                                       distance(ground.place, band.camp));
                     });
    return nearest.found;
}

std::optional<Vec2> nearest_herd(const World& world, Vec2 camp, SpeciesId species) {
    Found nearest{within_reach_m};
    const double within_m = std::min(within_reach_m, 4 * range_side_m(world.content[species]));
    each_range_near(world, species, camp, within_m,
                    [&](const RangeKey& /*key*/, const NaturalHerd& herd) {
                        nearest.offer(roughly(herd.home), distance(herd.home, camp));
                    });
    return nearest.found;
}

std::optional<Vec2> nearest_cave(const World& world, Vec2 camp) {
    Found nearest{within_reach_m};
    each_cell_near(camp, region_m, region_m, [&](Cell region) {
        if (const Cave* cave = world.land.caves().in(region)) {
            nearest.offer(roughly(cave->mouth()), distance(cave->mouth(), camp));
        }
    });
    return nearest.found;
}

std::optional<Vec2> nearest_strangers(const World& world, EntityId id) {
    Found nearest{within_reach_m};
    for (const auto& [other, band] : world.bands) {
        if (other != id && !band.relation_to(id).met) {
            nearest.offer(roughly(band.camp), distance(band.camp, world.bands[id].camp));
        }
    }
    return nearest.found;
}

} // namespace

std::optional<Pursuit> make_pursuit(const World& world, EntityId band, GoalId goal) {
    const Band& own = world.bands[band];
    const Goal& kind = world.content[goal];
    const auto at = [&](const std::optional<Vec2>& place) {
        return place ? std::optional(Pursuit{goal, place}) : std::nullopt;
    };
    const auto given = [&](bool holds) {
        return holds ? std::optional(Pursuit{goal}) : std::nullopt;
    };
    const Occurrence* beast = occurrence_of(world, Works::man_eater);
    switch (kind.aim) {
    case Aim::find_ground:
        return at(nearest_ground(world, own, world.content[kind.plenty]));
    case Aim::kill:
        return at(nearest_herd(world, own.camp, kind.species));
    case Aim::avenge:
        return beast != nullptr && beast->band == band && world.is_alive(beast->beast)
                   ? std::optional(
                         Pursuit{goal, centre_of(cell_of(beast->place, 100), 100), beast->name})
                   : std::nullopt;
    case Aim::reach_sea:
        return at(nearest_sea(world, own.camp));
    case Aim::meet:
        return at(nearest_strangers(world, band));
    case Aim::claim_cave:
        return at(nearest_cave(world, own.camp));
    case Aim::visit: {
        const std::optional<Sight> sight = unvisited_sight(world, own, own.camp, within_reach_m);
        return sight ? std::optional(
                           Pursuit{goal, sight->site.approach(), lower_case(sight->kind->name)})
                     : std::nullopt;
    }
    case Aim::know_crafts:
        return given(world.setting.discovery);
    case Aim::grow:
        return given(own.count() < kind.amount);
    case Aim::build:
        return given(std::ranges::any_of(world.content.recipes.builders[kind.structure],
                                         [&](ActionId way) { return band_can(world, own, way); }));
    case Aim::see_winters:
    case Aim::lay_in:
    case Aim::ally:
    case Aim::travel:
    case Aim::script:
        break;
    }
    return Pursuit{goal};
}

} // namespace ochre
