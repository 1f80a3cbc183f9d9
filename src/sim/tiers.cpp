#include "sim/tiers.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/actions/steering.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/senses.hpp"
#include "sim/minds/band/care.hpp"
#include "sim/minds/band/company.hpp"
#include "sim/minds/council/council.hpp"
#include "sim/minds/people/mind.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/physics/afloat.hpp"
#include "sim/physics/boats.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/flight.hpp"
#include "sim/physics/missiles.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/clues.hpp"
#include "sim/rules/bands/dangers.hpp"
#include "sim/rules/bands/encounters.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/bands/gatherings.hpp"
#include "sim/rules/bands/pleas.hpp"
#include "sim/rules/bands/sightings.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/body/needs.hpp"
#include "sim/rules/body/reserves.hpp"
#include "sim/rules/body/wellbeing.hpp"
#include "sim/rules/chronicle/heirlooms.hpp"
#include "sim/rules/chronicle/tallies.hpp"
#include "sim/rules/ecology/plenty.hpp"
#include "sim/rules/ecology/populations.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/ecology/shyness.hpp"
#include "sim/rules/ecology/signs.hpp"
#include "sim/rules/ecology/traps.hpp"
#include "sim/rules/goals/goals.hpp"
#include "sim/rules/happenings/fortune.hpp"
#include "sim/rules/happenings/wildfire.hpp"
#include "sim/rules/happenings/zones.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/wounds.hpp"
#include "sim/rules/hearts/loyalty.hpp"
#include "sim/rules/hearts/rites.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/things/spoilage.hpp"
#include "sim/rules/things/things.hpp"
#include "sim/rules/weather/cloud_fields.hpp"

namespace ochre {
namespace {

/// A system joins by adding a row. One in the frame or second tier sleeps in a queue of the agenda.
constexpr std::array table{
    System{Tier::frame, "band members", run_minds},
    System{Tier::frame, "missiles", fly_missiles},
    System{Tier::frame, "animal movement", move_animals},
    System{Tier::frame, "attacks", resolve_attacks},
    System{Tier::frame, "surprise", end_surprises},
    System{Tier::frame, "rafts", carry_afloat},
    System{Tier::frame, "falling", drop_falling},
    System{Tier::frame, "contacts", resolve_contacts},
    System{Tier::frame, "clouds", drift_clouds},
    System{Tier::second, "senses", sense_surroundings},
    System{Tier::second, "struggling", struggle},
    System{Tier::second, "bleeding", bleed},
    System{Tier::minute, "exposure", feel_weather, between_exposures},
    System{Tier::minute, "needs", drain_needs},
    System{Tier::minute, "ranges", survey_ranges},
    System{Tier::minute, "charting", chart_land, 5 * one_minute},
    System{Tier::minute, "sightings", watch_for_game, 10 * one_minute},
    System{Tier::minute, "trails", lay_trails},
    System{Tier::minute, "clues", notice_clues},
    System{Tier::minute, "fights", watch_fights},
    System{Tier::minute, "plenty", gather_plenty, between_plenty_rounds},
    System{Tier::minute, "happenings", run_happenings},
    System{Tier::minute, "first aid", call_for_help},
    System{Tier::minute, "dangers", watch_zones},
    System{Tier::minute, "arrivals", notice_arrivals},
    System{Tier::minute, "strangers", survey_bands, 10 * one_minute},
    System{Tier::minute, "comers", watch_comers},
    System{Tier::minute, "pleas", follow_pleas},
    System{Tier::minute, "rites", hold_rites},
    System{Tier::hour, "encounters", check_encounters},
    System{Tier::hour, "gatherings", hold_gatherings},
    System{Tier::hour, "reserves", drain_reserves},
    System{Tier::hour, "wellbeing", tend_wellbeing},
    System{Tier::hour, "spoilage", age_items},
    System{Tier::hour, "healing", heal_animals},
    System{Tier::hour, "remains", clear_remains},
    System{Tier::hour, "signs", wear_signs},
    System{Tier::hour, "traps", work_traps, between_trap_rounds},
    System{Tier::hour, "folding", fold_ranges},
    System{Tier::hour, "discovery", ponder_crafts, 3 * one_hour},
    System{Tier::hour, "fortune", roll_for_happenings},
    System{Tier::hour, "floods", leave_flooded_camps},
    System{Tier::hour, "councils", hold_councils},
    System{Tier::hour, "goals", pursue_goals},
    System{Tier::day, "lives", live_a_day},
    System{Tier::day, "hearts", tend_loyalty},
    System{Tier::day, "heirlooms", keep_heirlooms},
    System{Tier::day, "other bands", tend_bands},
    System{Tier::day, "marches", begin_days_march},
    System{Tier::day, "signs of plenty", read_signs_of_plenty},
    System{Tier::day, "shyness", unsettle_game},
    System{Tier::day, "burns", forget_burns, 7 * one_day},
    System{Tier::day, "dangers", forget_dangers},
    System{Tier::day, "story", review_day},
    System{Tier::day, "tally", take_tally, 10 * one_day},
    System{Tier::day, "populations", tend_populations},
    System{Tier::day, "regrowth", forget_regrown, 7 * one_day},
    System{Tier::day, "litter", overgrow_litter, 30 * one_day},
    System{Tier::year, "birthdays", mark_birthdays},
    System{Tier::year, "old age", age_animals},
};

/// Unrolled at compile time into direct calls to just this tier's systems.
template <Tier tier, std::size_t row = 0>
void run_tier(World& world) {
    if constexpr (row < table.size()) {
        if (table[row].tier == tier && world.now % table[row].period == Turns{}) {
            world.at_work.store(&table[row], std::memory_order_relaxed);
            table[row].run(world);
            world.at_work.store(nullptr, std::memory_order_relaxed);
        }
        run_tier<tier, row + 1>(world);
    }
}

/// Runs the tier if the turn is a whole one of its `unit`.
template <Tier tier>
bool run_on_whole(Turns unit, World& world, TierCounts& counts) {
    if (world.now % unit != Turns{}) {
        return false;
    }
    ++counts[tier];
    run_tier<tier>(world);
    return true;
}

void run_turn(World& world, TierCounts& counts) {
    play_turn(world);
    world.now += one_turn;

    ++counts[Tier::frame];
    if (world.now >= world.agenda.quiet_until()) {
        run_tier<Tier::frame>(world);
        world.agenda.look_ahead();
    }
    if (run_on_whole<Tier::second>(one_second, world, counts) &&
        run_on_whole<Tier::minute>(one_minute, world, counts) &&
        run_on_whole<Tier::hour>(one_hour, world, counts) &&
        run_on_whole<Tier::day>(one_day, world, counts)) {
        run_on_whole<Tier::year>(one_year, world, counts);
    }
}

/// A turn on which nobody is at the controls, no duty falls and no minute ends does nothing but
/// count. This counts all such turns that come next, at once.
void pass_idle_turns(World& world, Turns until, TierCounts& counts) {
    const Turns busy = std::min({until, world.agenda.idle_until(), next_played_turn(world),
                                 next_multiple(world.now, one_minute)});
    if (const Turns last = busy - one_turn; last > world.now) {
        counts[Tier::frame] += (last - world.now).count;
        counts[Tier::second] += last / one_second - world.now / one_second;
        world.now = last;
    }
}

} // namespace

std::span<const System> systems() {
    return table;
}

void run_turns(World& world, Turns until, TierCounts& counts) {
    while (world.now < until && world.events.empty()) {
        pass_idle_turns(world, until, counts);
        run_turn(world, counts);
    }
}

} // namespace ochre
