#include "sim/minds/council/council.hpp"

#include "sim/actions/control.hpp"
#include "sim/minds/council/counsel.hpp"
#include "sim/minds/council/dilemmas.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/rules/hearts/upshots.hpp"

namespace ochre {
namespace {

constexpr Turns usual_spell = 20 * one_day;
constexpr std::array precautions{Course::keep_in, Course::keep_off_ice, Course::keep_apart,
                                 Course::hunt_down};

bool is_attended(const World& world, EntityId band) {
    const Journey& journey = world.bands[band].journey;
    return has_player_in(world, band, Mode::steered) || has_player_in(world, band, Mode::queue) ||
           (journey.is_under_way() && !journey.unasked);
}

bool flees_fire(const World& world, const Choice& choice) {
    return choice.happening && world.content[choice.happening].works == Works::fire;
}

Refusal strike_camp(World& world, EntityId id, const Choice& choice, const Counsel& option) {
    const EntityId head = head_of(world, id);
    const bool unasked = !is_attended(world, id);
    const Refusal refusal = begin_journey(world, head, option.place);
    if (!refusal) {
        Journey& journey = world.bands[id].journey;
        journey.unasked = unasked;
        journey.ground = option.ground;
        // There is no time to pack before a fire.
        if (flees_fire(world, choice)) {
            journey.packs_until = std::min(journey.packs_until, world.now + 15 * one_minute);
        }
    }
    return refusal;
}

Refusal follow_counsel(World& world, EntityId id, const Choice& choice, const Counsel& option) {
    if (moves_camp(option.course)) {
        return strike_camp(world, id, choice, option);
    }
    if (option.course == Course::take_up) {
        return take_up(world, id, option.craft, true);
    }
    const auto danger =
        std::ranges::find(world.fortune.occurrences, choice.happening, &Occurrence::happening);
    const bool is_precaution = danger != world.fortune.occurrences.end() &&
                               std::ranges::count(precautions, option.course) > 0;
    if (option.course != Course::carry_on) {
        world.bands[id].council.holds_until[option.course] =
            is_precaution ? danger->until
                          : world.now + std::min(usual_spell, span_of(option.days, one_day));
    }
    return {};
}

/// What was turned down isn't put again for a while.
void put_aside(World& world, EntityId id, const Choice& choice, Course chosen) {
    Band& band = world.bands[id];
    const Balance::Councils& councils = world.balance.council;
    Turns rest = choice.matter == Matter::craft ? councils.between_crafts : councils.between;
    if (choice.matter == Matter::lean || choice.matter == Matter::winter) {
        constexpr double most_days = 70;
        rest = std::max(
            rest, span_of(0.6 * std::min(most_days, choice.options.back().food_days), one_day));
    }
    rest = chosen == Course::ration ? usual_spell : rest;
    band.council.rests_until[choice.matter] = world.now + (moves_camp(chosen) ? one_day : rest);
    for (const Counsel& option : choice.options) {
        if (const auto known = band.chart.grounds.find(option.ground);
            known != band.chart.grounds.end()) {
            // Those who go by signs may end up short of the place, and should soon move again.
            const Turns later =
                band.journey.ground == option.ground ? 2 * one_day : councils.between;
            known->second.passed_over_until =
                world.now +
                (world.content[option.ground.plenty].is_lasting() ? 150 * one_day : later);
        }
    }
}

void close_choice(World& world, EntityId id, std::size_t taken) {
    const Choice choice =
        std::exchange(world.bands[id].council.choice, {world.bands[id].council.choice.id});
    const Course chosen = choice.options.at(taken).course;
    if (choice.dilemma) {
        world.bands[id].council.rests_until[Matter::people] =
            world.now + world.balance.council.between_dilemmas;
        settle_dilemma(world, id, choice, choice.options[taken]);
    } else {
        put_aside(world, id, choice, chosen);
    }
    reconsider_chores(world, id);
    world.report(head_of(world, id), event::Resolved{std::string(name_of(chosen))});
}

void close_unanswered(World& world, EntityId id) {
    close_choice(world, id, world.bands[id].council.choice.options.size() - 1);
}

/// Fields and folds hold a band, for as long as it isn't going hungry.
bool is_settled(const World& world, const Band& band) {
    return !goes_hungry(world, band) &&
           any_near(
               world, Layer::structures, band.camp, world.balance.minds.reach_m,
               [&](EntityId each) { return world.content[world.built[each].structure].settles; });
}

/// An idle leader does nothing that would be a choice.
void choose_unasked(World& world, EntityId id, Leader leader) {
    const Choice choice = world.bands[id].council.choice;
    const bool stays = is_settled(world, world.bands[id]) && !flees_fire(world, choice);
    const auto worth = [&](const Counsel& option) {
        const bool leaves = moves_camp(option.course) && option.course != Course::go_back;
        return std::pair(!stays || !leaves, option.worth);
    };
    const auto best = leader == Leader::idle ? choice.options.end() - 1
                                             : std::ranges::max_element(choice.options, {}, worth);
    const Refusal refusal = follow_counsel(world, id, choice, *best);
    close_choice(world, id, (refusal ? choice.options.end() - 1 : best) - choice.options.begin());
}

bool is_for_player(const World& world, EntityId id, Matter matter) {
    const Council& council = world.bands[id].council;
    return is_attended(world, id) ||
           (council.leader == Leader::player && !council.delegated[matter]);
}

/// False if there is nothing to choose.
bool put(World& world, EntityId id, Choice choice) {
    if (choice.options.empty()) {
        return false;
    }
    Council& council = world.bands[id].council;
    const Matter matter = choice.matter;
    choice.id = council.choice.id + 1;
    choice.lapses_at = world.now + world.balance.council.waits;
    council.choice = std::move(choice);
    if (!is_for_player(world, id, matter)) {
        choose_unasked(world, id, council.leader);
        return true;
    }
    world.report(head_of(world, id), event::CouncilMet{std::string(name_of(matter))});
    if (matter == Matter::lean) {
        world.report(head_of(world, id), event::LandSpent{});
    }
    return true;
}

bool put(World& world, EntityId id, Matter matter, std::vector<Counsel> options,
         HappeningId happening = {}) {
    return put(world, id,
               {.matter = matter, .happening = happening, .options = std::move(options)});
}

/// If going is the wise thing, someone may stand in the way of it.
bool put_move(World& world, EntityId id, Matter matter, const std::vector<Counsel>& options) {
    const auto best = std::ranges::max_element(options, {}, &Counsel::worth);
    const std::optional<Choice> dilemma = best != options.end() && moves_camp(best->course)
                                              ? arising_dilemma(world, id, &*best)
                                              : std::nullopt;
    return dilemma ? put(world, id, *dilemma) : put(world, id, matter, options);
}

/// A band that has come for the gathering stays until it is over.
bool waits_for_gathering(const World& world, const Band& band) {
    constexpr int waits_days = 4;
    const std::optional<GatheringPlace> place = days_until_gathering(world) <= waits_days
                                                    ? gathering_place(world, band.camp)
                                                    : std::nullopt;
    return place && distance(place->camp, band.camp) < world.balance.minds.reach_m;
}

bool put_gathering(World& world, EntityId id, const Advisers& advisers) {
    Council& council = world.bands[id].council;
    const std::vector<Counsel> options =
        world.now >= council.next_gathering ? advisers.on_gathering() : std::vector<Counsel>();
    council.next_gathering = options.empty() ? council.next_gathering : world.now + 100 * one_day;
    return put(world, id, Matter::season, options);
}

void count_lean_day(World& world, EntityId id) {
    constexpr double lean_below = 40;
    const std::vector<EntityId> members = living_members(world, id);
    double food = 0;
    for (const EntityId member : members) {
        food += world.people[member].needs[Need::food] / static_cast<double>(members.size());
    }
    Band& band = world.bands[id];
    const bool lean = food < lean_below && !band.council.holds(Course::ration, world.now);
    band.policy.lean_days =
        std::clamp(band.policy.lean_days + (lean ? 1 : -1), 0, 2 * world.balance.minds.lean_days);
}

/// Small things need no council.
void take_up_small_things(World& world, EntityId id) {
    const Band& band = world.bands[id];
    const auto is_small = [&](const Craft& craft) {
        const CraftId each = world.content.id_of(craft);
        return craft.worth == 0 && craft.is_custom() && !contains(band.council.customs, each) &&
               !contains(band.council.given_up, each) && band_knows(world, band, each);
    };
    if (const auto craft = std::ranges::find_if(world.content.all<Craft>(), is_small);
        craft != world.content.all<Craft>().end()) {
        take_up(world, id, world.content.id_of(*craft), true);
    }
}

void sit_in_council(World& world, EntityId id) {
    const Council& council = world.bands[id].council;
    const auto is_due = [&](Matter matter) { return world.now >= council.rests_until[matter]; };
    if (council.leader == Leader::idle && !is_attended(world, id)) {
        return;
    }
    if (!is_attended(world, id)) {
        move_into_cave(world, head_of(world, id));
    }
    if (const std::optional<GroundKey> key = ground_at_camp(world, world.bands[id]);
        key && council.holds_until[Course::lay_in] < world.now &&
        days_until_season(world.content[key->plenty], world.now) ==
            static_cast<int>(world.balance.council.prepares_days)) {
        begin_harvest(world, world.bands[id]);
    }
    take_up_small_things(world, id);
    const Advisers advisers(world, id);
    if (is_due(Matter::danger) && put(world, id, Matter::danger, advisers.on_beasts())) {
        return;
    }
    if (const std::optional<Choice> dilemma = arising_dilemma(world, id)) {
        put(world, id, *dilemma);
        return;
    }
    if (waits_for_gathering(world, world.bands[id])) {
        return;
    }
    const bool barren = world.land.biome_at(world.bands[id].camp).barren;
    const bool roams = !is_settled(world, world.bands[id]);
    if (put_gathering(world, id, advisers) ||
        (is_due(Matter::season) && put(world, id, Matter::season, advisers.on_crops())) ||
        (roams && is_due(Matter::season) && !barren &&
         put_move(world, id, Matter::season, advisers.on_season())) ||
        (roams && is_due(Matter::lean) &&
         put_move(world, id, Matter::lean, advisers.on_lean_land())) ||
        (is_due(Matter::winter) && put(world, id, Matter::winter, advisers.on_winter()))) {
        return;
    }
    if (is_due(Matter::craft) && world.now > world.bands[id].aims.since + 5 * one_day) {
        put(world, id, Matter::craft, advisers.on_crafts());
    }
}

/// A danger that will soon be over puts off other matters.
bool is_sitting_it_out(const World& world, const Council& council) {
    return std::ranges::any_of(precautions, [&](Course course) {
        return council.holds(course, world.now) &&
               council.holds_until[course] < world.now + 8 * one_day;
    });
}

bool can_meet(const World& world, EntityId id) {
    return !world.setting.is_flat() && world.is_alive(head_of(world, id)) &&
           !world.bands[id].journey.is_under_way();
}

} // namespace

void hold_councils(World& world) {
    constexpr int morning = 8;
    for (const EntityId id : played_bands(world)) {
        const Council& council = world.bands[id].council;
        const bool is_morning = date_of(world.now).hour == morning;
        if (is_morning) {
            count_lean_day(world, id);
        }
        if (council.choice.is_open() &&
            (world.now >= council.choice.lapses_at || !can_meet(world, id) ||
             (council.choice.dilemma && !can_settle(world, id, council.choice)))) {
            close_unanswered(world, id);
        } else if (council.choice.is_open() && !is_for_player(world, id, council.choice.matter)) {
            choose_unasked(world, id, council.leader);
        } else if (is_morning && !council.choice.is_open() && can_meet(world, id) &&
                   !is_sitting_it_out(world, council)) {
            sit_in_council(world, id);
        }
    }
}

void answer_sign(World& world, const Event& event, const event::Foreboded& sign) {
    const auto found =
        std::ranges::find(world.fortune.occurrences, sign.happening, &Occurrence::happening);
    if (can_meet(world, event.band)) {

        put(world, event.band, Matter::danger, Advisers(world, event.band).on_danger(*found),
            sign.happening);
    }
}

void stand_down(World& world, const Event& event, const event::Passed& end) {
    Council& council = world.bands[event.band].council;
    for (const auto& entry : world.content[end.happening].answers) {
        if (std::ranges::count(precautions, entry.second.does) > 0) {
            council.holds_until[entry.second.does] = {};
        }
    }
    if (council.choice.is_open() && council.choice.happening == end.happening) {
        close_unanswered(world, event.band);
    }
}

Refusal choose(World& world, EntityId band, std::uint32_t choice_id, int option) {
    const Choice choice = world.bands[band].council.choice;
    if (choice.id != choice_id || option < 0 || option >= std::ssize(choice.options)) {
        return {Why::no_choice};
    }
    const Refusal refusal = follow_counsel(world, band, choice, choice.options[option]);
    if (!refusal) {
        close_choice(world, band, option);
    }
    return refusal;
}

Refusal put_dilemma(World& world, EntityId band, DilemmaId dilemma) {
    if (!world.is_alive(head_of(world, band)) || world.bands[band].journey.is_under_way()) {
        return {Why::busy};
    }
    const std::vector<Counsel> moves =
        world.content[dilemma].arises == Arising::move && !world.setting.is_flat()
            ? Advisers(world, band).on_lean_land(true)
            : std::vector<Counsel>();
    const std::optional<Choice> choice =
        cast_dilemma(world, band, dilemma, moves.empty() ? nullptr : moves.data());
    return {choice && put(world, band, *choice) ? Why::none : Why::no_choice};
}

Refusal convene(World& world, EntityId band) {
    if (world.bands[band].council.choice.is_open()) {
        return {};
    }
    return {can_meet(world, band) &&
                    put(world, band, Matter::lean, Advisers(world, band).on_lean_land(true))
                ? Why::none
                : Why::no_choice};
}

Refusal resolve_on(World& world, EntityId band, Course course, bool on) {
    if (course != Course::lay_in && course != Course::ration && course != Course::scout &&
        (on ? course != Course::keep_in : std::ranges::count(precautions, course) == 0)) {
        return {Why::invalid};
    }
    const Turns lasts =
        course == Course::scout || course == Course::keep_in ? 3 * one_day : usual_spell;
    world.bands[band].council.holds_until[course] = on ? world.now + lasts : Turns{};
    reconsider_chores(world, band);
    return {};
}

Refusal take_up(World& world, EntityId band, CraftId craft, bool on) {
    if (!craft || !world.content[craft].is_custom()) {
        return {Why::invalid};
    }
    if (on && !band_knows(world, world.bands[band], craft)) {
        return {Why::undiscovered};
    }
    Council& council = world.bands[band].council;
    const bool is_new = std::erase(council.customs, craft) == 0;
    std::erase(council.given_up, craft);
    (on ? council.customs : council.given_up).push_back(craft);
    reconsider_chores(world, band);
    if (on && is_new) {
        world.report(head_of(world, band), event::TookUp{craft});
    }
    return {};
}

} // namespace ochre
