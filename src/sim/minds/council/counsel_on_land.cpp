/// Where members propose to live: at a ground in its season, by a cache or a crop, or on fresh
/// land.
#include "sim/minds/council/counsel.hpp"

#include "sim/minds/band/stock.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/sites.hpp"

namespace ochre {
namespace {

/// A day's walk, for a guess that is made before any route is found.
constexpr double usual_march_m = 12'000;
/// Grounds whose seasons are this near are weighed against each other.
constexpr double compares_days = 22;

bool can_build(const World& world, const Band& band, StructureId structure) {
    return std::ranges::any_of(world.content.recipes.builders[structure],
                               [&](ActionId way) { return band_can(world, band, way); });
}

/// A band that is sworn to kill a beast would give much to be where it gathers.
double worth_to_quest(const World& world, const Aims& aims, const Plenty& plenty) {
    constexpr double sworn_days = 60;
    const bool is_open = aims.quest && !aims.lost && !contains(aims.met, aims.quest);
    return is_open && world.content[aims.quest].aim == Aim::kill &&
                   world.content[aims.quest].species == plenty.species
               ? sworn_days
               : 0;
}

} // namespace

double Advisers::harvest_days(const GroundKey& key, double arrives_in_days) const {
    constexpr double usual_hands = 8;
    constexpr double builds_in_days = 2;
    const Plenty& plenty = world_.content[key.plenty];
    if (std::ssize(grown_) < plenty.hands ||
        (plenty.builds && !can_build(world_, band_, plenty.builds)) ||
        (plenty.work && !band_can(world_, band_, plenty.work))) {
        return 0;
    }
    const double length_days = days_between(plenty.from_day, plenty.to_day) + 1;
    const double left_days = ratio(end_of_season(plenty, world_.now) - world_.now, one_day) -
                             arrives_in_days -
                             (arrives_in_days > 0 && plenty.builds ? builds_in_days : 0);
    const auto glut = world_.gluts.find(key);
    const bool stripped = glut != world_.gluts.end() &&
                          stock_left(world_, key) < (plenty.species ? plenty.herd : 1) &&
                          (plenty.passes || glut->second.herds.empty() || !plenty.species);
    const double share =
        has_failed(world_, key) || stripped ? 0.05 : std::clamp(left_days / length_days, 0.0, 1.0);
    return plenty.kcal * share * std::min(1.0, static_cast<double>(grown_.size()) / usual_hands) /
           outlook_.kcal_a_day;
}

double Advisers::worth_of_staying_at_ground() const {
    const std::optional<GroundKey> here = ground_at_camp(world_, band_);
    if (!here) {
        return 0;
    }
    const Plenty& plenty = world_.content[here->plenty];
    // The hungry don't wait long for a season to open, or to be as good as it should.
    const int today = date_of(world_.now).day;
    const int from_opening =
        std::min(days_between(today, plenty.from_day), days_between(plenty.from_day, today));
    if (goes_hungry(world_, band_) && outlook_.food_days < 1 &&
        from_opening >= world_.balance.minds.lean_days) {
        return 0;
    }
    return harvest_days(*here, 0) * appetite() + worth_to_quest(world_, band_.aims, plenty) -
           plenty.peril;
}

bool Advisers::wants(ItemId material) const {
    const auto has_it = [&](EntityId id) { return count_of(world_.people[id], material) > 0; };
    return stock_of(world_, band_, material) == 0 && std::ranges::none_of(grown_, has_it) &&
           std::ranges::any_of(world_.content.all<Craft>(), [&](const Craft& craft) {
               const CraftId id = world_.content.id_of(craft);
               return contains(craft.handling, material) &&
                      (is_findable(world_, band_, id) || band_knows(world_, band_, id));
           });
}

std::vector<Counsel> Advisers::grounds(double looks_ahead_days) const {
    constexpr double material_days = 12;
    const Balance::Councils& council = world_.balance.council;
    const bool mild = outlook_.frost_days == 0 || outlook_.frost_in_days > 75;
    // The nearest of each kind, but for one that the band is working already.
    const std::optional<GroundKey> here = ground_at_camp(world_, band_);
    const PlentyId at_hand = here && harvest_days(*here, 0) > 3 ? here->plenty : PlentyId{};
    std::map<PlentyId, Nearest<GroundKey>> nearest;
    for (const auto& [key, known] : band_.chart.grounds) {
        const double apart = distance(known.place, band_.camp);
        if (world_.now >= known.passed_over_until && key.plenty != at_hand &&
            apart > world_.content[key.plenty].camps_m + world_.balance.minds.reach_m) {
            nearest.try_emplace(key.plenty, Nearest<GroundKey>{1000 * council.furthest_km})
                .first->second.offer(key, apart);
        }
    }
    std::vector<Counsel> options;
    for (const auto& [id, candidate] : nearest) {
        const Plenty& plenty = world_.content[id];
        const GroundKey& key = candidate.found;
        const std::optional<Ground> ground = key.plenty ? ground_of(world_, key) : std::nullopt;
        const double early_days =
            days_until_season(plenty, world_.now) - candidate.distance_m / usual_march_m;
        if (!ground || early_days > looks_ahead_days ||
            (plenty.material ? !mild || !wants(plenty.material) : harvest_days(key, 2) < 3)) {
            continue;
        }
        const KnownGround& known = band_.chart.grounds.at(key);
        const Vec2 goal =
            known.found ? ground->camp
                        : camp_site_near(world_.land.terrain(), known.place).value_or(ground->camp);
        const Route route = find_route(world_, head_, band_.camp, goal);
        if (route.refusal || route.length_m > 1000 * council.furthest_km) {
            continue;
        }
        Counsel& option =
            options.emplace_back(move(Course::go_to_ground, goal, route.length_m / 1000));
        option.ground = key;
        option.food_days = harvest_days(key, option.days);
        option.worth += (plenty.material ? material_days : option.food_days * appetite()) +
                        worth_to_quest(world_, band_.aims, plenty) - plenty.peril - dread_of(goal) -
                        0.1 * option.left_days - std::max(0.0, early_days - council.prepares_days);
    }
    return options;
}

std::optional<Counsel> Advisers::cache() const {
    constexpr double least_days = 4;
    Nearest<Vec2> richest{0};
    for (const OldCamp& old : band_.chart.camps) {
        const double km = distance(old.place, band_.camp) / 1000;
        const double days = km > 0.1 && km < world_.balance.council.furthest_km
                                ? cached_kcal(world_, id_, old.place) / outlook_.kcal_a_day
                                : 0;
        richest.offer(old.place,
                      days > least_days ? km * world_.balance.council.each_km - days : 0);
    }
    const Route route = richest.distance_m < 0
                            ? find_route(world_, head_, band_.camp, richest.found)
                            : Route{.refusal = {Why::nothing_there}};
    if (route.refusal) {
        return std::nullopt;
    }
    Counsel option = move(Course::go_back, richest.found, route.length_m / 1000);
    option.food_days = cached_kcal(world_, id_, richest.found) / outlook_.kcal_a_day;
    // A cache is for when game is lean.
    const double hunger = std::max(ramp(0.8, 0.5, fat_of_game(world_, band_.camp)),
                                   band_.policy.lean_days > 2 ? 1.0 : 0.0);
    option.worth += std::min(30.0, option.food_days) * hunger * ramp(15, 5, outlook_.food_days) -
                    dread_of(richest.found);
    return option;
}

Vec2 Advisers::next_haunt() const {
    Nearest<Vec2> soonest{100, band_.camp};
    for (const auto& [key, known] : band_.chart.grounds) {
        const Plenty& plenty = world_.content[key.plenty];
        if (plenty.kcal > 0 && !is_in_season(plenty, world_.now)) {
            soonest.offer(known.place, days_until_season(plenty, world_.now) +
                                           distance(known.place, band_.camp) / 1000);
        }
    }
    for (const OldCamp& old : band_.chart.camps) {
        soonest.offer(old.place,
                      cached_kcal(world_, id_, old.place) > 10 * outlook_.kcal_a_day ? 40 : 100);
    }
    return soonest.found;
}

std::vector<Counsel> Advisers::on_season() const {
    const double prepares_days = world_.balance.council.prepares_days;
    // One must be near, and others that are not far behind are then weighed against it.
    const auto is_near = [&](const auto& entry) {
        const Plenty& plenty = world_.content[entry.first.plenty];
        const double apart = distance(entry.second.place, band_.camp);
        return world_.now >= entry.second.passed_over_until &&
               apart > plenty.camps_m + world_.balance.minds.reach_m &&
               days_until_season(plenty, world_.now) - apart / usual_march_m <= prepares_days;
    };
    if (std::ranges::none_of(band_.chart.grounds, is_near)) {
        return {};
    }
    std::vector<Counsel> options = grounds(compares_days);
    const double staying = worth_of_staying_at_ground();
    const auto is_pressing = [&](const Counsel& option) {
        return days_until_season(world_.content[option.ground.plenty], world_.now) - option.days <=
                   prepares_days &&
               option.worth > std::max(1.5, 0.6 * staying);
    };
    if (std::ranges::none_of(options, is_pressing)) {
        return {};
    }
    const std::optional<GroundKey> here = ground_at_camp(world_, band_);
    return put(std::move(options), {.ground = here.value_or(GroundKey{}),
                                    .food_days = here ? harvest_days(*here, 0) : 0,
                                    .worth = 2 + std::max(0.0, staying)});
}

std::vector<Counsel> Advisers::on_crops() const {
    const auto bears_crop = [&](EntityId id) {
        const Store* store = world_.stores.find(id);
        return world_.content[world_.built[id].structure].settles && store != nullptr &&
               !(store->batches.empty() && lots_in(world_, id).empty());
    };
    const auto has_crop = [&](Vec2 camp) {
        return any_near(world_, Layer::structures, camp, world_.balance.minds.reach_m, bears_crop);
    };
    const auto left = std::ranges::find_if(band_.chart.camps, [&](const OldCamp& old) {
        return distance(old.place, band_.camp) < 1000 * world_.balance.council.furthest_km &&
               has_crop(old.place);
    });
    if (left == band_.chart.camps.end() || has_crop(band_.camp) ||
        occurrence_of(world_, Works::fire) != nullptr || band_.policy.lean_days > 0) {
        return {};
    }
    const Route route = find_route(world_, head_, band_.camp, left->place);
    if (route.refusal) {
        return {};
    }
    Counsel option = move(Course::go_back, left->place, route.length_m / 1000);
    option.answer = "crop";
    option.worth = 100;
    return put({option}, {.answer = "crop"});
}

std::vector<Counsel> Advisers::on_lean_land(bool asked) const {
    const Balance& balance = world_.balance;
    if (world_.land.biome_at(band_.camp).barren) {
        const std::optional<CampSite> site = land_beyond_barrens(world_, head_);
        Counsel out = site ? move(Course::walk_out, site->place, site->km) : Counsel{};
        out.worth = 100;
        return site ? put({out}, {.answer = "barren"}) : std::vector<Counsel>();
    }
    const double keeps_off_m = game_keeps_off_m(world_, band_.camp);
    const bool hungry = goes_hungry(world_, band_);
    const bool spent =
        (keeps_off_m > balance.council.game_gone_m || hungry) &&
        world_.now >= band_.policy.camped_at + (hungry ? 8 * one_day : balance.minds.settles);
    const bool frozen = outlook_.frost_days > 0 && outlook_.frost_in_days == 0;
    const bool is_provided =
        frozen && !hungry && outlook_.food_days > std::max(30, outlook_.frost_days);
    if (!asked && (!spent || is_provided || worth_of_staying_at_ground() > 3)) {
        return {};
    }
    std::vector<Counsel> options = grounds(asked ? compares_days : 15);
    if (const std::optional<CampSite> site =
            fresh_land(world_, head_, next_haunt(), balance.moves.from_km, balance.moves.to_km)) {
        Counsel& option = options.emplace_back(move(Course::move_on, site->place, site->km));
        option.worth = 5 + 0.3 * option.worth - 0.05 * option.left_days -
                       (outlook_.food_days > outlook_.ready_days + 4 ? 5 : 0);
    }
    if (const std::optional<Counsel> back = cache()) {
        options.push_back(*back);
    }
    // Stores are best eaten when game is at its leanest, or when they would last until the thaw.
    const bool sits_it_out =
        frozen && outlook_.food_days > 10 &&
        (outlook_.food_days > outlook_.frost_days || fat_of_game(world_, band_.camp) < 0.5) &&
        !hungry;
    return put(std::move(options), {.km = keeps_off_m / 1000,
                                    .food_days = outlook_.food_days,
                                    .worth = sits_it_out ? 9.0 : 1.0});
}

} // namespace ochre
