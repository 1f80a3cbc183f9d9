#include "sim/minds/council/counsel.hpp"

#include "sim/minds/band/packing.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"

#include <cmath>

namespace ochre {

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

double Advisers::appetite() const {
    constexpr double plans_ahead_days = 110;
    const bool frost = outlook_.frost_days > 0 && outlook_.frost_in_days < plans_ahead_days;
    const double wanted_days =
        frost ? world_.balance.council.from_stores * outlook_.frost_days : 12;
    return mix(
        0.1, 1,
        ramp(0, std::min(30.0, wanted_days), wanted_days - outlook_.food_days - cached_days_));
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

} // namespace ochre
