#include "sim/actions/targets.hpp"

#include "core/overloaded.hpp"
#include "sim/actions/deeds.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/trails.hpp"
#include "sim/queries/ways.hpp"
#include "sim/queries/zones.hpp"
#include "sim/rules/things/carcasses.hpp"
#include <bit>

namespace ochre {
namespace {

constexpr double arms_reach_m = 2;
constexpr double water_reach_m = 3;
constexpr double arrived_m = 0.3;
/// Takes in the widest target.
constexpr double at_hand_m = 8;

double radius_of(const World& world, EntityId id) {
    if (const Built* built = world.built.find(id)) {
        return world.content[built->structure].radius_m;
    }
    return world.creatures.has(id) ? world.species_of(id).radius_m : 0;
}

bool entity_suits(const World& world, const Action& action, EntityId id) {
    switch (action.on) {
    case On::carcass:
        return world.carcasses.has(id) && contains(world.species_of(id).carcass_tags, action.tag) &&
               std::ranges::any_of(action.outputs, [&](const Stack& part) {
                   return left_on(world.carcasses[id], part.item) > 0;
               });
    case On::animal:
        return world.animals.has(id) &&
               (action.tag ? contains(world.species_of(id).tags, action.tag)
                           : world.species_of(id).has(Habit::tameable) &&
                                 world.species_of(id).tags.empty());
    case On::structure:
        return world.built.has(id) && serves_as(world, world.built[id], action.tag) &&
               (action.deed != Deed::empty || (world.traps.has(id) && world.traps[id].caught));
    case On::person:
        return world.people.has(id);
    case On::item:
        return world.loose.has(id) && world.bodies[id].support != Support::air;
    default:
        return false;
    }
}

/// Whether anything with the tag is in season in the biomes here, and so worth a long search.
bool may_be_found(const World& world, Vec2 place, TagId tag) {
    const Cover cover = world.land.cover(place, world.land.terrain().relief(place));
    const auto is_likely = [&](const Feature& feature) {
        return contains(feature.tags, tag) && feature.is_in_season(world.now) &&
               (contains(feature.biomes, world.content.id_of(*cover.first)) ||
                (cover.share > 0 && contains(feature.biomes, world.content.id_of(*cover.second))));
    };
    return std::ranges::any_of(world.content.all<Plant>(), is_likely) ||
           std::ranges::any_of(world.content.all<Deposit>(), is_likely);
}

/// Searches in square rings, and stops once no further ring can hold anything nearer. With a
/// finder, nearness is the cost of the way, which must be less than `most_m`.
Target search_features(const World& world, EntityId person, const Action& action, double range_m,
                       const PathFinder* finder, double most_m) {
    const Vec2 from = world.place_of(person);
    constexpr int side = Land::block_plots;
    Nearest<Target> nearest{most_m};
    const auto reach_m = [&] { return std::min(range_m, nearest.distance_m); };
    const auto search = [&](Cell block) {
        if (distance(from, centre_of(block, side * plot_m)) - 0.71 * side * plot_m >= reach_m()) {
            return;
        }
        for (std::uint64_t bits = world.land.plots_with(block, action.tag); bits != 0;
             bits &= bits - 1) {
            const int i = std::countr_zero(bits);
            const Cell cell{block.x * side + i % side, block.z * side + i / side};
            const double apart = distance(from, centre_of(cell, plot_m));
            if (apart - plot_m / 2 >= reach_m() ||
                (action.deed != Deed::fell && stock_left(world, cell) <= 0) ||
                (apart >= 1.5 * plot_m && !world.land.going(cell).is_passable())) {
                continue;
            }
            const bool is_shunned = shuns(world, person, centre_of(cell, plot_m));
            // From afar, a place that is shunned takes its whole block with it.
            if (is_shunned && apart > 2 * side * plot_m) {
                break;
            }
            if (!is_shunned && is_allowed(world, person, action, cell)) {
                const Vec2 base = on_map(world.land.plot(cell).base);
                nearest.offer(cell, finder != nullptr
                                        ? likely_cost_m(*finder, from, base, nearest.distance_m)
                                        : distance(from, base));
            }
        }
    };
    const Cell middle = cell_of(from, side * plot_m);
    for (int ring = 0; (ring - 1) * side * plot_m < reach_m(); ++ring) {
        each_cell_of_ring(middle, ring, search);
    }
    return nearest.found;
}

/// Most often the way to what is nearest is straight and dry, and nothing else need be weighed.
Target nearest_feature(const World& world, EntityId person, const Action& action, double range_m) {
    const Target nearest = search_features(world, person, action, range_m, nullptr, range_m);
    const std::optional<Spot> spot = spot_of(world, nearest);
    const Vec2 from = world.place_of(person);
    if (!spot || distance(from, spot->place) <= at_hand_m ||
        PathFinder(world.land).cost_m(from, spot->place) <= distance(from, spot->place)) {
        return nearest;
    }
    const PathFinder finder = path_finder_of(world, person);
    const Target easier = search_features(world, person, action, range_m, &finder,
                                          likely_cost_m(finder, from, spot->place));
    return easier != Target() ? easier : nearest;
}

Target nearest_entity(const World& world, EntityId person, Layer layer, const Action& action,
                      double range_m) {
    const Vec2 from = world.place_of(person);
    Nearest<Target> nearest{range_m};
    each_near(world, layer, from, range_m, [&](EntityId id, double apart) {
        if (apart < nearest.distance_m && is_target_for(world, person, action, id)) {
            // Where work goes on unattended, the emptiest comes first.
            const Store* store = action.unattended_h > 0 ? world.stores.find(id) : nullptr;
            nearest.offer(id,
                          apart + (store != nullptr
                                       ? 0.01 * range_m * static_cast<double>(store->batches.size())
                                       : 0));
        }
    });
    return nearest.found;
}

/// The nearest water that isn't shunned, and is fresh if that matters. What is at hand is
/// given whatever it is, so that salt water is refused as such.
Target nearest_water(const World& world, EntityId person, const Action& action, double range_m) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 from = world.place_of(person);
    const bool fresh = needs_fresh_water(world.content, action);
    Nearest<Target> nearest{range_m};
    const auto is_fit = [&](Vec2 water) {
        return (!fresh || terrain.relief(water).to_sea_m >= 0) && !world.land.going_at(water).steep;
    };
    const auto offer = [&](std::optional<Vec2> water) {
        if (water && (range_m <= at_hand_m || (is_fit(*water) && !shuns(world, person, *water)))) {
            nearest.offer(*water, distance(from, *water));
        }
    };
    if (const std::optional<Vec2> rill = fresh ? terrain.rillside(from) : std::nullopt;
        rill && !shuns(world, person, *rill)) {
        nearest.offer(*rill, distance(from, *rill));
    }
    const std::optional<Vec2> bank = terrain.waterside(kept_on_continent(from));
    offer(bank);
    // They must drink, and will dare what lurks by a bank before they walk for hours.
    const auto is_dared = [&](Vec2 water) {
        return action.handler == Handler::restore &&
               distance(from, water) < world.balance.minds.reach_m && is_fit(water) &&
               shunned_at(world, person, water) == nullptr &&
               zone_over(world, water, zone_berth_m) == nullptr;
    };
    for (int out_m = 60; bank && nearest.found == Target() && out_m < range_m; out_m *= 2) {
        if (out_m > world.balance.minds.reach_m && is_dared(*bank)) {
            return *bank;
        }
        for (int side = 0; side < 8; ++side) {
            offer(
                terrain.waterside(kept_on_continent(from + heading(full_turn * side / 8) * out_m)));
        }
    }
    return nearest.found;
}

/// A brook or a pool serves for drinking and filling, and for nothing else.
bool has_water_for(const World& world, const Action& action, Vec2 place) {
    return world.land.water_depth(place) > 0 ||
           (world.land.terrain().relief(place).rill.to_edge_m() < 0 &&
            needs_fresh_water(world.content, action));
}

} // namespace

std::optional<Spot> spot_of(const World& world, const Target& target) {
    using Found = std::optional<Spot>;
    return std::visit(
        Overloaded{[](Vec2 place) -> Found { return Spot{place}; },
                   [&](Cell cell) -> Found {
                       const Plot& plot = world.land.plot(cell);
                       return plot.feature != nullptr
                                  ? Found(Spot{on_map(plot.base), plot.shape().radius})
                                  : std::nullopt;
                   },
                   [&](EntityId id) -> Found {
                       return world.bodies.has(id)
                                  ? Found(Spot{world.place_of(id), radius_of(world, id)})
                                  : std::nullopt;
                   },
                   [](const auto& /*placeless*/) -> Found { return std::nullopt; }},
        target);
}

bool suits(const World& world, const Action& action, const Target& target) {
    return std::visit(
        Overloaded{[&](std::monostate) { return action.on == On::self; },
                   [&](Vec2 place) {
                       return is_on_continent(at_height(place, 0)) &&
                              (action.on == On::ground ||
                               (action.on == On::water && has_water_for(world, action, place)));
                   },
                   [&](Cell cell) {
                       const Feature* feature = world.land.plot(cell).feature;
                       return action.on == On::feature && feature != nullptr &&
                              contains(feature->tags, action.tag);
                   },
                   [&](EntityId id) { return entity_suits(world, action, id); },
                   [&](ItemId item) {
                       return action.on == On::carried && item &&
                              (action.tag ? contains(world.content[item].tags, action.tag)
                                          : world.content[item].is_edible());
                   }},
        target);
}

bool is_within_reach(const World& world, EntityId person, const Action& action,
                     const Target& target) {
    const std::optional<Spot> spot = spot_of(world, target);
    if (!spot || (action.handler == Handler::row && action.on == On::water)) {
        return true;
    }
    const double apart = distance(world.place_of(person), spot->place) - spot->radius_m;
    if (action.on == On::ground) {
        return apart <= arrived_m;
    }
    const EntityId* thing = std::get_if<EntityId>(&target);
    return apart <= (action.on == On::water ? water_reach_m : arms_reach_m) &&
           !is_screened(world, world.place_of(person), spot->place,
                        thing != nullptr ? *thing : EntityId{});
}

Target find_target(const World& world, EntityId person, const Action& action, double range_m) {
    const Vec2 from = world.place_of(person);
    switch (action.on) {
    case On::water:
        return nearest_water(world, person, action, range_m);
    case On::feature:
        return nearest_feature(
            world, person, action,
            may_be_found(world, from, action.tag) ? range_m : std::min(range_m, at_hand_m));

    case On::structure:
        return nearest_entity(world, person, Layer::structures, action, range_m);
    case On::item:
        return nearest_entity(world, person, Layer::things, action, range_m);
    case On::carcass:
    case On::animal:
        return nearest_entity(world, person, Layer::animals, action, range_m);
    case On::person: {
        const EntityId other = nearest_in(world, Layer::people, from, range_m, [&](EntityId id) {
                                   return check_deed(world, person, action, id) == Why::none;
                               }).found;
        return other ? Target(other) : Target();
    }
    case On::carried: {
        const Lot* worn =
            action.tag ? most_worn(world.content, world.people[person], action.tag) : nullptr;
        if (action.tag) {
            return worn != nullptr ? Target(worn->item) : Target();
        }
        const ItemId food = best_food(world, world.people[person]);
        return food ? Target(food) : Target();
    }
    default:
        return {};
    }
}

bool is_target_for(const World& world, EntityId person, const Action& action, EntityId id) {
    return entity_suits(world, action, id) && !trespasses(world, person, action, id) &&
           is_allowed(world, person, action, id) &&
           (action.on != On::animal || !action.tag ||
            check_deed(world, person, action, id) == Why::none);
}

bool is_allowed(const World& world, EntityId person, const Action& action, const Target& target) {
    return !action.scripted || !world.rules ||
           world.rules->allows(person, world.content.id_of(action), target);
}

void shun(World& world, EntityId person, Vec2 place, Turns span) {
    constexpr std::size_t most_shunned = 6;
    std::vector<Shunned>& shunned = world.people[person].mind.shunned;
    shunned.insert(shunned.begin(), {place, world.now + span});
    shunned.resize(std::min(shunned.size(), most_shunned));
}

const Shunned* shunned_at(const World& world, EntityId person, Vec2 place) {
    constexpr double near_m = 40;
    const std::vector<Shunned>& shunned = world.people[person].mind.shunned;
    const auto found = std::ranges::find_if(shunned, [&](const Shunned& spot) {
        return world.now < spot.until && distance(spot.place, place) < near_m;
    });
    return found != shunned.end() ? &*found : nullptr;
}

bool shuns(const World& world, EntityId person, Vec2 place) {
    constexpr double fireside_m = 10;
    return !world.is_steered(person) && (zone_over(world, place, zone_berth_m) != nullptr ||
                                         (distance(place, world.camp_of(person)) > fireside_m &&
                                          (shunned_at(world, person, place) != nullptr ||
                                           is_feared(world, world.band_of(person), place))));
}

Target target_at_hand(const World& world, EntityId person, const Action& action) {
    if (action.handler == Handler::trail) {
        const std::optional<Vec2> start = trail_at_hand(world, person);
        return start ? Target(*start) : Target();
    }
    const Target target = find_target(world, person, action, at_hand_m);
    return is_within_reach(world, person, action, target) ? target : Target();
}

bool fits(On on, const Target& target) {
    switch (on) {
    case On::self:
        return std::holds_alternative<std::monostate>(target);
    case On::ground:
    case On::water:
        return std::holds_alternative<Vec2>(target) && is_place(std::get<Vec2>(target));
    case On::feature:
        return std::holds_alternative<Cell>(target) &&
               is_place(centre_of(std::get<Cell>(target), plot_m));
    case On::carried:
        return std::holds_alternative<ItemId>(target);
    case On::carcass:
    case On::structure:
    case On::item:
    case On::animal:
    case On::person:
        return std::holds_alternative<EntityId>(target);
    }
    return false;
}

Vec2 site_of(const World& world, EntityId person, const Action& action, const Target& target) {
    if (const std::optional<Spot> spot = spot_of(world, target)) {
        return spot->place;
    }
    return action.builds ? building_site(world, person, action.builds) : world.place_of(person);
}

bool needs_fresh_water(const Content& content, const Action& action) {
    return action.handler == Handler::restore ||
           std::ranges::any_of(action.outputs, [&](const Stack& output) {
               return content[output.item].water > 0 && content[output.item].kcal == 0;
           });
}

bool trespasses(const World& world, EntityId person, const Action& action, EntityId structure) {
    const bool takes_over = action.builds || action.unattended_h > 0 ||
                            action.handler == Handler::row ||
                            (action.deed != Deed::none && action.deed != Deed::repair);
    return takes_over && is_anothers(world, structure, person);
}

} // namespace ochre
