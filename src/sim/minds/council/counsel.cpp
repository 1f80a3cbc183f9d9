#include "sim/minds/council/counsel.hpp"

#include "sim/minds/band/packing.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/sites.hpp"

#include <cmath>

namespace ochre {
namespace {

constexpr double lay_in_days = 20;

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

Advisers::Advisers(const World& world, EntityId band)
    : world_(world), id_(band), band_(world.bands[band]), head_(head_of(world, band)),
      grown_(living_members(world, band)), outlook_(outlook_of(world, band)) {
    std::erase_if(grown_, [&](EntityId id) { return !is_grown(world, world.people[id]); });
    for (const OldCamp& old : band_.chart.camps) {
        cached_days_ += distance(old.place, band_.camp) > camp_m
                            ? cached_kcal(world, band, old.place) / outlook_.kcal_a_day
                            : 0;
    }
}

Counsel Advisers::move(Course course, Vec2 place, double km) const {
    // With travois a band takes much more, and goes more slowly.
    constexpr double each_hauls_kg = 60;
    const bool hauls = std::ranges::any_of(world_.content.all<Item>(), [&](const Item& item) {
        return item.hauls_kg > 0 &&
               std::ranges::any_of(world_.content.recipes.makers[world_.content.id_of(item)],
                                   [&](ActionId way) { return band_can(world_, band_, way); });
    });
    const auto lacking = std::ranges::count_if(
        grown_, [&](EntityId id) { return hauls && hauls_kg(world_, id) == 0; });
    const double room_kg =
        room_for_stores_kg(world_, id_) + each_hauls_kg * static_cast<double>(lacking);
    const double taken_days =
        outlook_.ready_days * std::min(1.0, (room_kg + 1) / (outlook_.ready_kg + 1));
    const double march_m = days_march_m(world_, band_) * (outlook_.ready_kg > 40 ? 0.7 : 1) /
                           (1 + snow_drag(world_, band_.camp) / 2);
    return {.course = course,
            .place = place,
            .km = km,
            .days = std::ceil(1000 * km / march_m),
            .left_days = std::max(0.0, outlook_.food_days - taken_days),
            .worth = -km * world_.balance.council.each_km};
}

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

double Advisers::appetite() const {
    constexpr double plans_ahead_days = 110;
    const bool frost = outlook_.frost_days > 0 && outlook_.frost_in_days < plans_ahead_days;
    const double wanted_days =
        frost ? world_.balance.council.from_stores * outlook_.frost_days : 12;
    return mix(
        0.1, 1,
        ramp(0, std::min(30.0, wanted_days), wanted_days - outlook_.food_days - cached_days_));
}

double Advisers::worth_of_staying_at_ground() const {
    const std::optional<GroundKey> here = ground_at_camp(world_, band_);
    if (!here) {
        return 0;
    }
    const Plenty& plenty = world_.content[here->plenty];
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
            days_until_season(plenty, world_.now) - candidate.distance_m / 12'000;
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
                        worth_to_quest(world_, band_.aims, plenty) - plenty.peril -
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
    option.worth += std::min(30.0, option.food_days) * hunger * ramp(15, 5, outlook_.food_days);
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

std::vector<Counsel> Advisers::put(std::vector<Counsel> options, Counsel otherwise) const {
    if (options.empty()) {
        return {};
    }
    std::ranges::stable_sort(options, std::greater(), &Counsel::worth);
    options.resize(std::min<std::size_t>(options.size(), 2));
    options.push_back(std::move(otherwise));
    std::vector<EntityId> speakers = grown_;
    std::erase_if(speakers, [&](EntityId id) { return id == head_; });
    speakers.resize(std::max<std::size_t>(speakers.size(), 1), head_);
    std::uint64_t turn = world_.dice(id_, "speakers").bits() % 64;
    for (Counsel& option : options) {
        option.speaker = world_.people[speakers[turn++ % speakers.size()]].life.soul;
    }
    return options;
}

std::vector<Counsel> Advisers::on_season(bool asked) const {
    constexpr double compares_days = 22;
    const double prepares_days = world_.balance.council.prepares_days;
    // One must be near, and others that are not far behind are then weighed against it.
    const auto is_near = [&](const auto& entry) {
        const Plenty& plenty = world_.content[entry.first.plenty];
        const double apart = distance(entry.second.place, band_.camp);
        return world_.now >= entry.second.passed_over_until &&
               apart > plenty.camps_m + world_.balance.minds.reach_m &&
               days_until_season(plenty, world_.now) - apart / 12'000 <= prepares_days;
    };
    if (!asked && std::ranges::none_of(band_.chart.grounds, is_near)) {
        return {};
    }
    std::vector<Counsel> options = grounds(compares_days);
    const double staying = worth_of_staying_at_ground();
    const auto is_pressing = [&](const Counsel& option) {
        return days_until_season(world_.content[option.ground.plenty], world_.now) - option.days <=
                   prepares_days &&
               option.worth > std::max(1.5, 0.6 * staying);
    };
    if (!asked && std::ranges::none_of(options, is_pressing)) {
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
    const bool hungry = band_.policy.lean_days >= balance.minds.lean_days;
    const bool spent =
        (keeps_off_m > balance.council.game_gone_m || hungry) &&
        world_.now >= band_.policy.camped_at + (hungry ? 8 * one_day : balance.minds.settles);
    const bool frozen = outlook_.frost_days > 0 && outlook_.frost_in_days == 0;
    const bool is_provided =
        frozen && !hungry && outlook_.food_days > std::max(30, outlook_.frost_days);
    if (!asked && (!spent || is_provided || worth_of_staying_at_ground() > 3)) {
        return {};
    }
    std::vector<Counsel> options = grounds(asked ? 22 : 15);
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

std::vector<Counsel> Advisers::on_rations() const {
    // The thaw itself brings nothing to eat.
    constexpr double hungry_gap_days = 20;
    const double wanted_days = outlook_.frost_days + hungry_gap_days;
    const double food_days = outlook_.food_days + cached_days_;
    if (outlook_.food_days < 3 || food_days > wanted_days ||
        band_.council.holds(Course::ration, world_.now)) {
        return {};
    }
    return put(
        {{.course = Course::ration,
          .days = lay_in_days,
          .food_days = food_days,
          .worth = 2 * (1 - food_days / wanted_days)}},
        {.answer = "fed", .days = 1.0 * outlook_.frost_days, .food_days = food_days, .worth = 0.1});
}

std::vector<Counsel> Advisers::on_winter() const {
    constexpr double thinks_ahead_days = 60;
    const Council& council = band_.council;
    if (outlook_.frost_days > 0 && outlook_.frost_in_days == 0 &&
        fat_of_game(world_, band_.camp) < 0.8) {
        return on_rations();
    }
    if (outlook_.frost_days < 60 || outlook_.frost_in_days > thinks_ahead_days ||
        appetite() < 0.5 || fat_of_game(world_, band_.camp) < 0.8 ||
        council.holds(Course::lay_in, world_.now) ||
        world_.now < band_.policy.camped_at + 2 * one_day) {
        return {};
    }
    const bool knows_of_plenty = std::ranges::any_of(band_.chart.grounds, [&](const auto& entry) {
        return days_until_season(world_.content[entry.first.plenty], world_.now) <
                   thinks_ahead_days &&
               harvest_days(entry.first, 0) > 20;
    });
    // A hunting party brings in about half as much again as the band eats, while there is game.
    const double game =
        ramp(1.3 * world_.balance.council.game_gone_m, 0, game_keeps_off_m(world_, band_.camp));
    std::vector<Counsel> options{{.course = Course::lay_in,
                                  .days = lay_in_days,
                                  .food_days = 0.6 * game * lay_in_days,
                                  .worth = 8 * game}};
    if (!knows_of_plenty && outlook_.frost_in_days > 20) {
        options.push_back(
            {.course = Course::scout,
             .km = world_.balance.council.scouts_km,
             .days = 3,
             .worth = council.holds_until[Course::scout] + 100 * one_day > world_.now &&
                              council.holds_until[Course::scout] > Turns{}
                          ? 1.0
                          : 9.0});
    }
    return put(std::move(options), {.days = 1.0 * outlook_.frost_days,
                                    .food_days = outlook_.food_days + cached_days_,
                                    .worth = 2});
}

std::vector<Counsel> Advisers::on_gathering() const {
    constexpr double march_m = 9000;
    const Balance::Gatherings& gatherings = world_.balance.gatherings;
    const int days = days_until_gathering(world_);
    const std::optional<GatheringPlace> place =
        days > 0 && days < 10 ? gathering_place(world_, band_.camp) : std::nullopt;
    const double apart = place ? distance(place->camp, band_.camp) : 0;
    if (!place || apart < world_.balance.minds.reach_m || days > 2 + apart / march_m) {
        return {};
    }
    const Route route = find_route(world_, head_, band_.camp, place->camp);
    Counsel option = move(Course::go_to_gathering, place->camp, route.length_m / 1000);
    if (route.refusal || option.days > days + 1) {
        return {};
    }
    option.worth += gatherings.worth;
    for (const EntityId id : grown_) {
        const Person& person = world_.people[id];
        option.worth +=
            (wishes_for(world_, person, Experience::paired) ? gatherings.for_each_single : 0) +
            (wishes_for(world_, person, Experience::met_strangers) ? gatherings.worth : 0);
    }
    return put({option}, {.answer = "gathering",
                          .worth = gatherings.worth + std::max(0.0, worth_of_staying_at_ground())});
}

std::vector<Counsel> Advisers::on_crafts() const {
    constexpr double spare_h_a_day = 3;
    const Recipes& recipes = world_.content.recipes;
    const auto hands = static_cast<double>(std::max<std::size_t>(1, grown_.size()));
    Dice dice = world_.dice(id_, "crafts");
    std::vector<Counsel> options;
    for (const Craft& craft : world_.content.all<Craft>()) {
        const CraftId id = world_.content.id_of(craft);
        if (craft.worth == 0 || !craft.is_custom() || contains(band_.council.customs, id) ||
            !band_knows(world_, band_, id)) {
            continue;
        }
        double work_s = 0;
        for (const Stack& kept : craft.keeps) {
            work_s += hands * kept.count * recipes.item_s[kept.item];
        }
        for (const StructureId built : craft.builds) {
            work_s += recipes.structure_s[built];
        }
        for (const ActionId work : craft.does) {
            work_s += recipes.action_s[work];
        }
        const double days = std::min(100.0, std::ceil(work_s / 3600 / spare_h_a_day / hands));
        options.push_back({.course = Course::take_up,
                           .craft = id,
                           .days = days,
                           .worth = craft.worth * dice.between(0.7, 1.3)});
    }
    return put(std::move(options),
               {.food_days = outlook_.food_days, .worth = band_.policy.lean_days > 3 ? 50.0 : 0.0});
}

std::optional<CampSite> Advisers::refuge(const Occurrence& occurrence,
                                         const Proposal& proposal) const {
    const Happening& happening = world_.content[occurrence.happening];
    if (proposal.does == Course::climb) {
        const bool is_low =
            world_.land.terrain().relief(band_.camp).above_valley() < happening.amount;
        const std::optional<Vec2> high =
            is_low ? high_ground(world_, band_.camp, happening.amount + 0.5) : std::nullopt;
        return high ? std::optional(CampSite{*high, distance(*high, band_.camp) / 1000})
                    : std::nullopt;
    }
    if (proposal.does == Course::go_to_it) {
        const Vec2 beside =
            occurrence.place + world_.land.terrain().landward(occurrence.place) * 35;
        const Route route = find_route(world_, head_, band_.camp, beside);
        return !route.refusal ? std::optional(CampSite{beside, route.length_m / 1000})
                              : std::nullopt;
    }
    const double km = proposal.km > 0 ? proposal.km : world_.balance.moves.from_km;
    // Across the wind, if it is a fire.
    const Vec2 away = band_.camp + turned(unit(band_.camp - occurrence.place),
                                          happening.works == Works::fire ? 1.2 : 0) *
                                       (3000 * km);
    return fresh_land(world_, head_,
                      distance(band_.camp, occurrence.place) > 100 ? away : next_haunt(), km,
                      1.6 * km + 2);
}

std::optional<Counsel> Advisers::answer(const Occurrence& occurrence,
                                        const Proposal& proposal) const {
    const Happening& happening = world_.content[occurrence.happening];
    const double lasts_days = std::ceil(ratio(occurrence.until - occurrence.from, one_day));
    Counsel option{.course = proposal.does,
                   .place = occurrence.place,
                   .km = distance(occurrence.place, band_.camp) / 1000,
                   .days = lasts_days,
                   .food_days = outlook_.food_days};
    if (moves_camp(proposal.does)) {
        const std::optional<CampSite> site = refuge(occurrence, proposal);
        if (!site) {
            return std::nullopt;
        }
        option = move(proposal.does == Course::climb || proposal.does == Course::go_to_it
                          ? proposal.does
                          : Course::move_away,
                      site->place, site->km);
        option.worth -= 0.2 * option.left_days +
                        (happening.works == Works::failure || proposal.does == Course::climb
                             ? 0
                             : 0.5 * std::max(0.0, worth_of_staying_at_ground()));
    }
    // Nobody can sit for long with nothing to eat, and a few can't face a man-eater.
    option.worth -=
        proposal.does == Course::keep_in ? std::max(0.0, lasts_days - outlook_.food_days - 3) : 0;
    option.worth +=
        proposal.worth - (proposal.does == Course::hunt_down && grown_.size() < 5 ? 100 : 0);
    return option;
}

std::vector<Counsel> Advisers::on_danger(const Occurrence& occurrence) const {
    std::vector<Counsel> options;
    Counsel otherwise{.food_days = outlook_.food_days};
    for (const auto& [name, proposal] : world_.content[occurrence.happening].answers) {
        if (std::optional<Counsel> option = answer(occurrence, proposal)) {
            option->answer = name;
            if (proposal.does == Course::carry_on) {
                otherwise = *option;
            } else {
                options.push_back(*option);
            }
        }
    }
    return put(std::move(options), otherwise);
}

} // namespace ochre
