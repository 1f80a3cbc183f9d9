#include "sim/rules/bands/outlook.hpp"

#include "sim/queries/diet.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/body/needs.hpp"
#include "sim/rules/things/spoilage.hpp"

namespace ochre {
namespace {

/// At the camp, so many days from now.
class UsualWeather {
public:
    UsualWeather(const World& world, Vec2 camp)
        : world_(world), camp_(camp), height_m_(world.land.terrain().relief(camp).ground) {}

    double air_c(int day) const {
        return world_.setting.is_flat()
                   ? world_.land.weather_model()
                         .weather(world_.now, at_height(camp_, height_m_))
                         .temperature_c
                   : usual_temperature_c(camp_, height_m_, world_.now + day * one_day);
    }
    double underground_c() const {
        return world_.setting.is_flat() ? air_c(0) : mean_temperature_c(camp_, height_m_);
    }

private:
    const World& world_;
    Vec2 camp_;
    double height_m_;
};

struct Holding {
    Lot lot;
    bool buried = false;
    /// For what is still on a carcass.
    Turns rots_at = never;
    /// Whether it could be packed today.
    bool ready = true;
};

std::vector<Holding> holdings_of(const World& world, EntityId band,
                                 const std::vector<EntityId>& members) {
    std::vector<Holding> holdings;
    const auto add = [&](const Lots& lots, bool buried) {
        for (const Lot& lot : lots) {
            holdings.push_back({lot, buried});
        }
    };
    for (const EntityId id : members) {
        add(world.people[id].carried, false);
    }
    const Vec2 camp = world.bands[band].camp;
    each_near(world, Layer::structures, camp, camp_m, [&](EntityId id, double /*apart*/) {
        if (world.stores.has(id) && !is_anothers(world, id, members.front())) {
            add(world.stores[id].lots, world.content[world.built[id].structure].buried);
            for (const Batch& batch : world.stores[id].batches) {
                for (const Stack& stack : batch.outputs) {
                    holdings.push_back({{stack.item, stack.count}, false, never, false});
                }
            }
        }
    });
    each_near(world, Layer::things, camp, camp_m,
              [&](EntityId id, double /*apart*/) { holdings.push_back({world.loose[id].lot}); });
    for (const auto& [id, carcass] : world.carcasses) {
        if (distance(world.place_of(id), camp) < world.balance.minds.reach_m) {
            for (const Stack& stack : carcass.left) {
                holdings.push_back({{stack.item, stack.count}, false, carcass.rots_at, false});
            }
        }
    }
    return holdings;
}

double days_until_spoiled(const World& world, const UsualWeather& weather, const Holding& holding) {
    const double keeps_days = world.content[holding.lot.item].keeps_days;
    double left = keeps_days * (1 - holding.lot.decay);
    for (int day = 0; keeps_days > 0 && day < longest_outlook_days; ++day) {
        const double rate =
            rate_of_decay(holding.buried ? weather.underground_c() : weather.air_c(day));
        if (rate >= left && rate > 0) {
            return day + left / rate;
        }
        left -= rate;
    }
    return std::numeric_limits<double>::infinity();
}

void count_food(const World& world, const UsualWeather& weather,
                const std::vector<Holding>& holdings, double protein_kcal, Outlook& outlook) {
    // When each lot spoils, and for how many days it would feed the band.
    std::vector<std::pair<double, double>> meals;
    double all_days = 0;
    double lean_days = 0;
    for (const Holding& holding : holdings) {
        if (is_food(world.content, holding.lot.item)) {
            const double days =
                holding.lot.count * world.content[holding.lot.item].kcal / outlook.kcal_a_day;
            meals.emplace_back(std::min(days_until_spoiled(world, weather, holding),
                                        ratio(holding.rots_at - world.now, one_day)),
                               days);
            lean_days += days * world.content[holding.lot.item].lean;
            all_days += days;
            outlook.ready_days += holding.ready ? days : 0;
            outlook.ready_kg +=
                holding.ready ? holding.lot.count * world.content[holding.lot.item].mass_kg : 0;
        }
    }
    std::ranges::sort(meals);
    double fed_days = 0;
    for (const auto& [spoils_in, days] : meals) {
        fed_days = std::min(fed_days + days, spoils_in);
    }
    outlook.lean = all_days > 0 ? lean_days / all_days : 0;
    outlook.spoils = all_days > 0 ? 1 - fed_days / all_days : 0;
    // Protein beyond what their bodies can use, beside the rest, feeds nobody.
    const double most_lean = std::min(0.99, protein_kcal / outlook.kcal_a_day);
    const double usable = std::min(1.0, (1 - outlook.lean) / (1 - most_lean));
    outlook.ready_days *= usable;
    outlook.food_days = std::min(usable * fed_days, 1.0 * longest_outlook_days);
}

double fuel_hours(const Content& content, const std::vector<Holding>& holdings) {
    double hours = 0;
    for (const Holding& holding : holdings) {
        double each_h = 0;
        for (const Action& action : content.all<Action>()) {
            if (action.inputs.size() == 1 && action.inputs.front().item == holding.lot.item) {
                each_h = std::max(each_h, action.fuel_h / action.inputs.front().count);
            }
        }
        hours += each_h * holding.lot.count;
    }
    return hours;
}

Dressing dressing_of(const World& world, EntityId id) {
    const Person& person = world.people[id];
    const double heat = world.balance.minds.sitting_effort *
                        by_traits(world.content, person.life.nature, &Trait::warmth);
    Nearest<ItemId> first{std::numeric_limits<double>::infinity()};
    for (const Lot& lot : person.carried) {
        if (const Garment& garment = world.content[lot.item].wear;
            lot.worn && garment.clo > 0 && garment.lasts_days > 0) {
            first.offer(lot.item, (1 - lot.wear) * garment.lasts_days * life_by_grade[lot.grade]);
        }
    }
    return {id, coldest_borne_c(whole_clo(clo_by_part(world.content, person)), heat), first.found,
            first.found ? first.distance_m : 0};
}

void foresee_frost(const World& world, const UsualWeather& weather, Outlook& outlook) {
    constexpr double breeze_m_s = 3;
    int day = 0;
    double coldest_c = weather.air_c(0);
    for (; day < longest_outlook_days && weather.air_c(day) >= 0; ++day) {
        coldest_c = std::min(coldest_c, weather.air_c(day));
    }
    const int first = day;
    for (; day < first + longest_outlook_days && weather.air_c(day) < 0; ++day) {
        coldest_c = std::min(coldest_c, weather.air_c(day));
    }
    outlook.frost_days = day - first;
    outlook.frost_in_days = outlook.frost_days > 0 ? first : 0;
    outlook.worst_feels_c = wind_chill_c(coldest_c, breeze_m_s) - world.difficulty().colder_k;
}

} // namespace

double cached_kcal(const World& world, EntityId band, Vec2 place) {
    double kcal = 0;
    each_near(world, Layer::structures, place, camp_m, [&](EntityId id, double /*apart*/) {
        for (const Lot& lot :
             world.built[id].owner == band ? lots_in(world, id) : std::span<const Lot>()) {
            kcal += is_food(world.content, lot.item) ? lot.count * world.content[lot.item].kcal : 0;
        }
    });
    return kcal;
}

Outlook outlook_of(const World& world, EntityId band) {
    const UsualWeather weather(world, world.bands[band].camp);
    const std::vector<EntityId> members = living_members(world, band);
    Outlook outlook;
    foresee_frost(world, weather, outlook);
    if (members.empty()) {
        return outlook;
    }
    outlook.fat_days = longest_outlook_days;
    double protein_kcal = 0;
    for (const EntityId id : members) {
        const double kcal = std::max(1.0, kcal_a_day(world, id, world.balance.minds.daily_effort));
        outlook.kcal_a_day += kcal;
        protein_kcal +=
            world.balance.leanness.protein_kcal * mouths_of(world, world.people[id].life);
        outlook.fat_days = std::min(outlook.fat_days,
                                    world.people[id].physique.fat_kg * kcal_per_kg_of_fat /
                                        std::max(1.0, world.balance.body.starving_thrift * kcal));
        outlook.dress.push_back(dressing_of(world, id));
    }
    std::ranges::stable_sort(outlook.dress, std::greater(), &Dressing::warm_to_c);
    const std::vector<Holding> holdings = holdings_of(world, band, members);
    count_food(world, weather, holdings, protein_kcal, outlook);
    outlook.fuel_nights = fuel_hours(world.content, holdings) / world.balance.minds.night_of_fire_h;
    return outlook;
}

} // namespace ochre
