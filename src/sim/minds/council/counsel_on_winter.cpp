/// What members propose before a long frost, and in one.
#include "sim/minds/council/counsel.hpp"

#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/scarcity.hpp"

namespace ochre {
namespace {

constexpr double course_days = 20;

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
          .days = course_days,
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
                                  .days = course_days,
                                  .food_days = 0.6 * game * course_days,
                                  .worth = 8 * game}};
    std::erase_if(options, [](const Counsel& option) { return option.food_days < 3; });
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
