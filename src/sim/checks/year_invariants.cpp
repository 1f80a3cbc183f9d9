#include "sim/checks/year_invariants.hpp"

#include "sim/checks/limits.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

bool is_ground(const GroundKey& key) {
    return key.plenty && is_place(centre_of(key.region, region_m));
}

bool is_ground_or_none(const GroundKey& key) {
    return key == GroundKey{} || is_ground(key);
}

bool is_past(const State& state, Turns turn) {
    return are_turns({turn}) && turn <= state.now;
}

bool is_counsel(const Band& band, const Counsel& option) {
    return option.speaker >= 0 && option.speaker < std::ssize(band.chronicle.souls) &&
           is_place(option.place) && is_ground_or_none(option.ground) &&
           (option.course != Course::go_to_ground || option.ground.plenty) &&
           (option.course != Course::take_up || option.craft) &&
           std::ranges::all_of(
               std::array{option.km, option.days, option.food_days, option.left_days},
               [](double amount) { return is_between(amount, 0, 1e9); }) &&
           is_between(option.worth, -1e12, 1e12);
}

bool has_sound_choice(const Band& band) {
    const Choice& choice = band.council.choice;
    return !choice.is_open() ||
           (is_between(static_cast<double>(choice.options.size()), 2, 3) &&
            choice.options.back().course == Course::carry_on && are_turns({choice.lapses_at}) &&
            std::ranges::all_of(choice.options,
                                [&](const Counsel& option) { return is_counsel(band, option); }));
}

bool has_sound_resolves(const Council& council) {
    const auto is_moment = [](Turns turn) { return are_turns({turn}); };
    const auto is_given_up = [&](CraftId craft) { return contains(council.given_up, craft); };
    return std::ranges::all_of(council.rests_until.values, is_moment) &&
           std::ranges::all_of(council.holds_until.values, is_moment) &&
           are_distinct(council.customs) && are_distinct(council.given_up) &&
           std::ranges::none_of(council.customs, is_given_up);
}

bool has_sound_aims(const State& state, const Aims& aims) {
    std::vector<GoalId> goals = aims.met;
    for (const Pursuit& pursuit : aims.open) {
        goals.push_back(pursuit.goal);
    }
    const auto is_pursuit = [](const Pursuit& pursuit) {
        return is_between(pursuit.progress, 0, 1) && is_place(pursuit.place.value_or(Vec2{}));
    };
    return are_distinct(goals) && std::ranges::all_of(aims.open, is_pursuit) &&
           (!aims.pinned || std::ranges::count(aims.open, aims.pinned, &Pursuit::goal) > 0) &&
           (aims.deadline == never || (aims.quest && are_turns({aims.deadline}))) &&
           is_between(aims.moved_km, 0, 1e12) && is_past(state, aims.since);
}

bool has_sound_insights(const State& state, const Band& band) {
    return std::ranges::all_of(band.insights, [&](const auto& entry) {
        return entry.first && is_between(entry.second.days, 1, 1e6) &&
               is_past(state, entry.second.last);
    });
}

bool knows_sound_places(const State& state, const Chart& chart) {
    const auto is_known = [](const auto& entry) {
        return is_ground(entry.first) && is_place(entry.second.place) &&
               are_turns({entry.second.passed_over_until});
    };
    return std::ranges::all_of(chart.grounds, is_known) &&
           std::ranges::all_of(chart.camps, [&](const OldCamp& old) {
               return is_place(old.place) && is_past(state, old.left_at);
           });
}

/// One who set out may since have died or left, and is then only a name in the party.
bool has_sound_march(const Journey& journey) {
    return (journey.party.empty() ||
            (journey.is_under_way() && journey.party.front() == journey.leader && !journey.boat &&
             are_distinct(journey.party))) &&
           is_place(journey.bivouac) && is_place(journey.start) &&
           are_turns({journey.packs_until}) && is_between(journey.marched_m, 0, 1e12) &&
           is_between(journey.today_m, 0, journey.marched_m) && is_ground_or_none(journey.ground);
}

bool is_occurrence(const State& state, const Occurrence& occurrence) {
    const Fortune& fortune = state.fortune;
    const Creature* beast = state.creatures.find(occurrence.beast);
    return occurrence.happening &&
           std::ranges::count(fortune.occurrences, occurrence.happening, &Occurrence::happening) ==
               1 &&
           is_place(occurrence.place) && are_turns({occurrence.from, occurrence.until}) &&
           (!occurrence.begun || occurrence.from <= state.now) &&
           (beast == nullptr || beast->species == occurrence.species) &&
           is_ground_or_none(occurrence.ground) && is_between(occurrence.count, 0, 1e9) &&
           std::ranges::all_of(occurrence.holes, is_place) &&
           std::ranges::all_of(occurrence.flames,
                               [&](Cell square) { return fortune.burnt.contains(square); });
}

bool has_sound_marks(const State& state) {
    const Fortune& fortune = state.fortune;
    const auto has_arisen = [&](const auto& entry) {
        return entry.first && is_past(state, entry.second);
    };
    const auto has_burnt = [&](const auto& entry) {
        return is_place(centre_of(entry.first, fire_square_m)) && is_past(state, entry.second);
    };
    return is_past(state, fortune.quiet_since) && std::ranges::all_of(fortune.last, has_arisen) &&
           std::ranges::all_of(fortune.burnt, has_burnt);
}

bool has_sound_zones(const Fortune& fortune) {
    return fortune.zones.size() <= most_danger_zones &&
           std::ranges::all_of(fortune.zones, [](const DangerZone& zone) {
               return is_place(zone.place) && is_between(zone.radius_m, 1, 2000) &&
                      are_turns({zone.until});
           });
}

bool has_sound_mechanics(const Person& person) {
    const auto is_level = [](const auto& entry) {
        return entry.first && is_between(entry.second, 0, full_need);
    };
    const auto is_priority = [](const auto& entry) {
        return entry.first && is_between(entry.second, 0, top_priority);
    };
    return std::ranges::all_of(person.physique.reserves, is_level) &&
           std::ranges::all_of(person.callings, is_priority) &&
           std::ranges::all_of(
               person.mind.balks,
               [](const Balk& balk) { return balk.item && are_turns({balk.until}); }) &&
           (!person.mount || person.mount->species);
}

} // namespace

void check_year(const State& state, std::vector<std::string>& found) {
    const auto expect = [&](bool holds, EntityId id, std::string_view complaint) {
        if (!holds) {
            found.push_back(id ? fmt::format("entity {} {}", id.number(), complaint)
                               : std::string(complaint));
        }
    };
    for (const auto& [id, band] : state.bands) {
        expect(has_sound_choice(band), id, "has an impossible choice before it");
        expect(has_sound_resolves(band.council), id, "has impossible resolves or customs");
        expect(has_sound_aims(state, band.aims), id, "has impossible goals");
        expect(has_sound_insights(state, band), id, "has an impossible insight");
        expect(knows_sound_places(state, band.chart), id,
               "knows of an impossible ground or old camp");
        expect(has_sound_march(band.journey), id, "has an impossible party or march");
    }
    for (const auto& [key, glut] : state.gluts) {
        expect(is_ground(key) && are_turns({glut.ends_at, glut.next_herd}) &&
                   is_between(glut.taken, 0, 1e9) && are_distinct(glut.herds),
               {}, "a season of plenty is impossible");
    }
    for (const Unrest& unrest : state.unrest) {
        expect(is_place(unrest.place) && is_between(unrest.days, 0, 1e9) &&
                   is_past(state, unrest.since),
               {}, "game is shy of an impossible place");
    }
    for (const Occurrence& occurrence : state.fortune.occurrences) {
        expect(is_occurrence(state, occurrence), {}, "a happening is impossible");
    }
    for (const auto& [id, person] : state.people) {
        expect(has_sound_mechanics(person), id, "has an impossible need, job or mount");
    }
    expect(has_sound_zones(state.fortune), {}, "a place of danger is impossible");
    expect(has_sound_marks(state), {}, "what happenings have left behind is impossible");
}

} // namespace ochre
