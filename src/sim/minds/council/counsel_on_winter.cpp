/// What members propose before a long frost, and in one.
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

} // namespace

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

} // namespace ochre
