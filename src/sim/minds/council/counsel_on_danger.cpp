/// What members propose when something has befallen the band.
#include "sim/minds/council/counsel.hpp"

#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"

#include <cmath>

namespace ochre {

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

double Advisers::cost_of_leaving(const Counsel& move, bool loses_ground) const {
    return 0.2 * move.left_days +
           (loses_ground ? 0.5 * std::max(0.0, worth_of_staying_at_ground()) : 0);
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
        option.worth -= cost_of_leaving(option, happening.works != Works::failure &&
                                                    proposal.does != Course::climb);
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

double Advisers::dread_of(Vec2 place) const {
    return days_of_dread(world_, band_, place) * world_.balance.council.each_mauled_day;
}

std::vector<Counsel> Advisers::on_beasts() const {
    const Balance& balance = world_.balance;
    const double dread = dread_of(band_.camp);
    const std::optional<CampSite> site =
        dread > 0
            ? fresh_land(world_, head_, next_haunt(), balance.moves.from_km, balance.moves.to_km)
            : std::nullopt;
    if (!site) {
        return {};
    }
    Counsel option = move(Course::move_away, site->place, site->km);
    option.answer = "beasts";
    option.worth -= cost_of_leaving(option, true);
    return put({option}, {.answer = "beasts", .food_days = outlook_.food_days, .worth = -dread});
}

} // namespace ochre
