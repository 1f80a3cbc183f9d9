#include "sim/minds/planning/prospects.hpp"

#include "sim/actions/targets.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/traps.hpp"
#include "sim/rules/lives/natures.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

constexpr double water_m = 10'000;

/// One who is warm gives a chilled child the clothes off their back, until the two are dressed
/// alike.
bool undresses_for(const World& world, const Person& giver, const Person& child) {
    const auto garments = [&](const Person& person) {
        return std::ranges::count_if(
            person.carried, [&](const Lot& lot) { return world.content[lot.item].is_garment(); });
    };
    const double chilled = world.balance.minds.wanting;
    return child.needs[Need::warmth] < chilled && giver.needs[Need::warmth] >= chilled &&
           garments(giver) > garments(child) + 1;
}

} // namespace

Prospects::Prospects(const World& world, EntityId person)
    : world_(world), person_(person), here_(world.place_of(person)),
      finder_(path_finder_of(world, person)), is_told_(world.mode_of(person) != Mode::mind),
      range_m_(is_told_ ? world.balance.minds.told_reach_m : world.balance.minds.reach_m),
      holders_(holders_near(world, person, range_m_)) {
    const bool borrows = is_told_;
    std::erase_if(holders_, [&](EntityId id) {
        if (shuns(world, person, world.place_of(id)) || is_anothers(world, id, person)) {
            return true;
        }
        const Loose* loose = world.loose.find(id);
        if (loose == nullptr) {
            const Person* other = world.is_alive(id) ? world.people.find(id) : nullptr;
            return other != nullptr && (other->band != world.people[person].band ||
                                        (!borrows && (world.mode_of(id) != Mode::mind ||
                                                      distance(world.place_of(id), here_) >
                                                          world.balance.minds.borrows_within_m)));
        }
        // What a player threw is theirs to pick up.
        const Vec2 place = world.place_of(id);
        return (world.is_steered(loose->thrower) && !borrows) ||
               std::min(distance(place, here_), 4 * distance(place, world.camp_of(person))) >
                   world.balance.minds.borrows_within_m ||
               is_lost_to_water(world, person, id);
    });
}

int Prospects::spare(EntityId holder, ItemId item) const {
    int count = 0;
    int worn = 0;
    for (const Lot& lot : lots_in(world_, holder)) {
        if (lot.item == item) {
            count = std::min(largest_stack, count + lot.count);
            worn += lot.worn ? 1 : 0;
        }
    }
    if (count == 0 || !world_.is_alive(holder)) {
        return count;
    }
    // The AI shares a meal with whoever is hungrier, and clothes with a child, who may have a
    // grown-up's last mouthful too.
    const Item& kind = world_.content[item];
    const Person& asker = world_.people[person_];
    const Person& giver = world_.people[holder];
    const bool for_child = is_child(world_, asker) && !is_child(world_, giver);
    const bool feeds =
        kind.kcal > 0 && kind.risk.chance == 0 && !is_child(world_, giver) &&
        asker.needs[Need::food] < (for_child ? 60 : std::min(60.0, giver.needs[Need::food]));
    if (!is_told_ && !feeds && (!for_child || !kind.is_garment())) {
        return 0;
    }
    if (for_child && !is_told_ && kind.is_garment() && undresses_for(world_, giver, asker)) {
        return count;
    }
    return count - std::max(worn, for_child && kind.kcal > 0 ? 0 : keeps(world_, giver, item));
}

Target Prospects::target_for(const Action& action) {
    const bool drinks = action.on == On::water && needs_fresh_water(world_.content, action);
    const auto [known, fresh] =
        targets_.try_emplace({action.on, action.tag, action.deed, drinks || action.unattended_h > 0,
                              action.scripted ? world_.content.id_of(action) : ActionId{}});
    if (fresh) {
        known->second = find_target(world_, person_, action, drinks ? water_m : range_m_);
        if (const Vec2* water = std::get_if<Vec2>(&known->second);
            water != nullptr && action.deed == Deed::fish) {
            known->second = best_pool(*water);
        }
    }
    return known->second;
}

Vec2 Prospects::best_pool(Vec2 water) {
    constexpr int enough = 8;
    const Terrain& terrain = world_.land.terrain();
    const Vec2 along = right_of(terrain.landward(water));
    Vec2 best = water;
    fish_ = fish_near(world_, water);
    for (const double out_m : {300, -300, 600, -600}) {
        const std::optional<Vec2> pool =
            fish_ < enough ? terrain.waterside(kept_on_continent(water + along * out_m))
                           : std::nullopt;
        if (pool && distance(*pool, world_.camp_of(person_)) < 1.5 * range_m_ &&
            !world_.land.going_at(*pool).steep && !is_too_deep_to_wade(world_, *pool) &&
            !shuns(world_, person_, *pool)) {
            const int fish = fish_near(world_, *pool);
            best = fish > fish_ + 2 ? *pool : best;
            fish_ = fish > fish_ + 2 ? fish : fish_;
        }
    }
    return best;
}

double Prospects::chance_of_bite(const Action& action) {
    target_for(action);
    return std::min(world_.balance.traps.best_bite,
                    fish_ * action.luck * fishing_luck(world_, here_));
}

Refusal Prospects::lack_of(const Action& action) const {
    if (action.on != On::feature) {
        return {action.on == On::water ? Why::no_water : Why::nothing_there};
    }
    const bool ripe =
        std::ranges::any_of(features_with(world_.content, action.tag), [&](const Feature* feature) {
            return feature->is_in_season(world_.now);
        });
    return {ripe ? Why::no_source : Why::not_in_season, action.tag};
}

EntityId Prospects::carcass_for(const Action& action, ItemId item) const {
    Nearest<EntityId> nearest{range_m_};
    for (const auto& [id, carcass] : world_.carcasses) {
        const double apart = distance(here_, world_.place_of(id));
        if (apart < nearest.distance_m && (!item || left_on(carcass, item) > 0) &&
            suits(world_, action, id) && !is_lost_to_water(world_, person_, id) &&
            !is_too_high(world_, person_, world_.place_of(id)) &&
            !shuns(world_, person_, world_.place_of(id)) &&
            !is_seen_to(world_, world_.band_of(person_), id, person_)) {
            nearest.offer(id, apart);
        }
    }
    return nearest.found;
}

int Prospects::yield_of_game(const Action& action, ItemId item, bool fish) const {
    const Content& content = world_.content;
    const BiomeId biome = content.id_of(world_.land.biome_at(here_));
    double animals = 0;
    double pieces = 0;
    for (const Species& species : content.all<Species>()) {
        if ((fish ? species.medium == Medium::water : is_game(content, species)) &&
            contains(species.biomes, biome) && contains(species.carcass_tags, action.tag)) {
            const int each = yield_of(species, content[item], 1);
            animals += each > 0 ? species.per_km2 : 0;
            pieces += each * species.per_km2;
        }
    }
    return animals > 0 ? std::max(1, static_cast<int>(pieces / animals)) : 0;
}

Turns Prospects::walk_to(const Target& target) const {
    const std::optional<Spot> spot = spot_of(world_, target);
    return span_of(
        spot ? likely_cost_m(finder_, here_, spot->place) / world_.species_of(person_).walk_m_s : 0,
        one_second);
}

} // namespace ochre
