#include "sim/rules/goals/goals.hpp"

#include "sim/queries/crafts.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sights.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/rules/bands/sightseeing.hpp"
#include "sim/rules/goals/making.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/people/practice.hpp"

namespace ochre {
namespace {

constexpr ForEach<Horizon, int> most_open{{3, 2, 10, 0}};

/// A winter is through on the day of the year by which most lands have thawed.
double winters_since(const World& world, Turns since) {
    constexpr Turns thawed = 45 * one_day;
    const Turns first =
        next_multiple(since + one_year - thawed + 60 * one_day, one_year) - one_year + thawed;
    return world.now < first ? ratio(world.now - since, first - since)
                             : 1 + ratio(world.now - first, one_year);
}

double relations_of(const World& world, EntityId band, bool Relation::*holds) {
    return static_cast<double>(std::ranges::count_if(
        world.bands, [&](const auto& row) { return row.component.relation_to(band).*holds; }));
}

/// In the goal's own unit. What is met by a deed is counted as that is done.
double measure(const World& world, EntityId id, const Pursuit& pursuit) {
    const Band& band = world.bands[id];
    const Goal& goal = world.content[pursuit.goal];
    const auto any = [](const auto& range, const auto& test) {
        return std::ranges::any_of(range, test) ? 1.0 : 0.0;
    };
    switch (goal.aim) {
    case Aim::see_winters:
        return winters_since(world, band.aims.since);
    case Aim::find_ground:
        return any(band.chart.grounds, [&](const auto& entry) {
            return entry.first.plenty == goal.plenty &&
                   nearest_person(world, entry.second.place, 500, id).found && entry.second.found;
        });
    case Aim::reach_sea:
        return any(band.members, [&](EntityId each) {
            return world.land.terrain().relief(world.place_of(each)).to_sea_m < 150;
        });
    case Aim::lay_in:
        return outlook_of(world, id).food_days;
    case Aim::know_crafts:
        return crafts_known(world, band);
    case Aim::build:
        return any(world.built, [&](const auto& row) {
            return row.component.structure == goal.structure && row.component.owner == id;
        });
    case Aim::meet:
        return relations_of(world, id, &Relation::met);
    case Aim::ally:
        return relations_of(world, id, &Relation::allied);
    case Aim::claim_cave:
        return any(band.chart.caves, [](const auto& entry) { return entry.second; });
    case Aim::grow:
        return band.count();
    case Aim::travel:
        return band.aims.moved_km;
    case Aim::visit:
        return kinds_visited(world, band);
    case Aim::kill:
    case Aim::avenge:
    case Aim::script:
        break;
    }
    return pursuit.progress * goal.amount;
}

void reward(World& world, EntityId id, const Goal& goal) {
    constexpr double lesson = 0.15;
    const std::vector<EntityId> members = living_members(world, id);
    for (const EntityId member : members) {
        double& spirits = world.people[member].physique.spirits;
        spirits = std::min(full_need, spirits + goal.spirits);
        if (goal.skill && is_grown(world, world.people[member])) {
            practise(world, member, goal.skill, lesson);
        }
        if (goal.teaches) {
            learn_craft(world, member, goal.teaches);
        }
    }
    reveal_grounds(world, id, world.bands[id].camp, 1000 * goal.reveals_km);
    for (auto& [other, band] : world.bands) {
        if (other != id && goal.regard > 0) {
            double& regard =
                band.relations.contains(id) ? band.relations[id].regard : band.first_regard;
            regard = std::min(100.0, regard + goal.regard);
        }
    }
}

void meet_goal(World& world, EntityId id, const Pursuit& pursuit) {
    const Goal& goal = world.content[pursuit.goal];
    Band& band = world.bands[id];
    // There may always be another beast to kill.
    if (goal.aim != Aim::avenge) {
        band.aims.met.push_back(pursuit.goal);
    }
    const bool wins =
        goal.horizon == Horizon::win || (pursuit.goal == band.aims.quest && !band.aims.lost);
    band.chronicle.won = band.chronicle.won || wins;
    world.report(head_of(world, id), event::GoalMet{pursuit.goal, pursuit.name});
    reward(world, id, goal);
    if (wins) {
        world.report(head_of(world, id), event::Won{pursuit.goal});
    }
}

void unpin_if_closed(Aims& aims) {
    if (std::ranges::count(aims.open, aims.pinned, &Pursuit::goal) == 0) {
        aims.pinned = {};
    }
}

void pursue_goals_of(World& world, EntityId id) {
    std::vector<Pursuit> met;
    Aims& aims = world.bands[id].aims;
    const bool noon = date_of(world.now).hour == 12;
    for (Pursuit& pursuit : aims.open) {
        if (const Goal& goal = world.content[pursuit.goal]; noon || goal.aim != Aim::lay_in) {
            pursuit.progress = std::min(1.0, measure(world, id, pursuit) / goal.amount);
        }
        if (pursuit.progress == 1) {
            met.push_back(pursuit);
        }
    }
    // Those that go with the camp are made anew each day.
    std::erase_if(aims.open, [&](Pursuit& pursuit) {
        const Aim aim = world.content[pursuit.goal].aim;
        const bool stale =
            aim == Aim::avenge ||
            (noon && (aim == Aim::find_ground || aim == Aim::meet || aim == Aim::claim_cave ||
                      aim == Aim::kill || aim == Aim::visit));
        const std::optional<Pursuit> fresh =
            stale && pursuit.progress < 1 ? make_pursuit(world, id, pursuit.goal) : pursuit;
        pursuit.place = fresh ? fresh->place : std::nullopt;
        return pursuit.progress == 1 || world.content.is_absent(pursuit.goal) ||
               (!fresh && pursuit.goal != aims.quest);
    });
    unpin_if_closed(aims);
    for (const Pursuit& pursuit : met) {
        meet_goal(world, id, pursuit);
    }
    if (world.now >= aims.deadline && !contains(aims.met, aims.quest) &&
        !world.content.is_absent(aims.quest) && !std::exchange(aims.lost, true)) {
        world.report(head_of(world, id), event::Lost{aims.quest});
    }
    // The test range has no land to make goals from.
    if (!world.setting.is_flat() && (noon || !met.empty() || aims.open.empty())) {
        open_goals(world, id);
    }
}

void count_deed(World& world, EntityId band, const auto& counts) {
    for (Pursuit& pursuit : world.bands[band].aims.open) {
        if (const Goal& goal = world.content[pursuit.goal]; counts(goal)) {
            pursuit.progress = std::min(1.0, pursuit.progress + 1.0001 / goal.amount);
        }
    }
}

} // namespace

void pursue_goals(World& world) {
    for (const EntityId band :
         world.setting.is_flat() ? std::vector<EntityId>() : played_bands(world)) {
        if (heir_of(world, band)) {
            pursue_goals_of(world, band);
        }
    }
}

void notice_arrivals(World& world) {
    const auto is_reached = [&](EntityId band) {
        return std::ranges::any_of(world.bands[band].aims.open, [&](const Pursuit& pursuit) {
            const Goal& goal = world.content[pursuit.goal];
            return (goal.aim == Aim::find_ground || goal.aim == Aim::reach_sea ||
                    goal.aim == Aim::visit) &&
                   measure(world, band, pursuit) >= goal.amount;
        });
    };
    for (const auto& row : world.controllers) {
        if (!world.is_steered(row.id) || !world.is_alive(row.id)) {
            continue;
        }
        look_for_landmarks(world, row.id);
        if (is_reached(world.people[row.id].band)) {
            pursue_goals_of(world, world.people[row.id].band);
        }
    }
}

void open_goals(World& world, EntityId band) {
    Aims& aims = world.bands[band].aims;
    std::vector<GoalId> goals;
    for (const Goal& goal : world.content.all<Goal>()) {
        goals.push_back(world.content.id_of(goal));
    }
    std::ranges::stable_sort(
        goals, {}, [&](GoalId id) { return std::pair(id != aims.quest, world.content[id].order); });
    for (const GoalId id : goals) {
        const Goal& goal = world.content[id];
        const auto open = std::ranges::count(aims.open, goal.horizon, [&](const Pursuit& one) {
            return world.content[one.goal].horizon;
        });
        // What has just come into sight doesn't wait its turn.
        const bool is_urgent =
            goal.aim == Aim::avenge ||
            ((goal.aim == Aim::visit || goal.aim == Aim::script) && goal.horizon == Horizon::near);
        const bool has_room = id == aims.quest || is_urgent || open < most_open[goal.horizon];
        if (!has_room || contains(aims.met, id) ||
            std::ranges::count(aims.open, id, &Pursuit::goal) > 0 || world.content.is_absent(id) ||
            !std::ranges::all_of(goal.after,
                                 [&](GoalId before) { return contains(aims.met, before); })) {
            continue;
        }
        if (const std::optional<Pursuit> made = make_pursuit(world, band, id);
            made || id == aims.quest) {
            Pursuit pursuit = made.value_or(Pursuit{id});
            pursuit.progress = measure(world, band, pursuit) / goal.amount;
            // What was done before it was offered earns nothing.
            if (pursuit.progress >= 1 && goal.horizon <= Horizon::far && id != aims.quest) {
                aims.met.push_back(id);
            } else {
                pursuit.progress = std::min(pursuit.progress, 1.0);
                aims.open.push_back(pursuit);
            }
        }
    }
    unpin_if_closed(aims);
}

void advance_goal(World& world, EntityId band, GoalId goal, double amount,
                  std::optional<Vec2> place) {
    Aims& aims = world.bands[band].aims;
    if (contains(aims.met, goal)) {
        return;
    }
    const auto open = std::ranges::find(aims.open, goal, &Pursuit::goal);
    Pursuit& pursuit = open != aims.open.end() ? *open : aims.open.emplace_back(Pursuit{goal});
    pursuit.progress = std::min(1.0, amount / world.content[goal].amount);
    pursuit.place = place ? place : pursuit.place;
    if (pursuit.progress == 1) {
        pursue_goals_of(world, band);
    }
}

void conclude(World& world, EntityId band, GoalId goal, bool won) {
    Band& own = world.bands[band];
    (won ? own.chronicle.won : own.aims.lost) = true;
    world.report(head_of(world, band), won ? event::Any(event::Won{goal}) : event::Lost{goal});
}

void count_kill(World& world, EntityId victim, const event::Died& death) {
    if (world.people.has(death.culprit)) {
        count_deed(world, world.people[death.culprit].band, [&](const Goal& goal) {
            return goal.aim == Aim::kill && goal.species == world.creatures[victim].species;
        });
    }
}

void aim_at_beast(World& world, const Event& event, const event::Foreboded& sign) {
    if (world.content[sign.happening].works == Works::man_eater && !world.setting.is_flat()) {
        open_goals(world, event.band);
    }
}

void count_vengeance(World& world, EntityId band) {
    count_deed(world, band, [](const Goal& goal) { return goal.aim == Aim::avenge; });
}

void count_move(World& world, EntityId leader, const event::CampMoved& move) {
    world.band_of(leader).aims.moved_km += move.metres / 1000;
}

} // namespace ochre
