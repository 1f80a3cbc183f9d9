#include "sim/actions/workmanship.hpp"

#include "sim/actions/deeds.hpp"
#include "sim/actions/targets.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/building.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/rules/things/fire.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

double steps_above_fair(Grade grade) {
    return static_cast<int>(grade) - static_cast<int>(Grade::fair);
}

/// From the maker's skill against the difficulty, the materials, their touch, and some luck.
Grade grade_of_work(const Content& content, const Person& maker, const Action& action,
                    const Lots& used, double touch, Dice& dice) {
    double material = 0;
    for (const Lot& lot : used) {
        material += (content[lot.item].fineness + steps_above_fair(lot.grade) / 2) /
                    static_cast<double>(used.size());
    }
    const double steps = (level_for(content, maker, action) - action.difficulty) / 35 + material +
                         touch * content.balance().handwork.grades + dice.between(-0.35, 0.35);
    return static_cast<Grade>(std::clamp<std::int64_t>(floor_of(steps + 1.5), 0, 3));
}

void take_toll(World& world, EntityId id, const Action& action) {
    const double hours = action.duration_s / 3600;
    for (const TagId tag : action.tools) {
        const Lot* tool = tool_with(world.content, world.people[id], tag);
        if (tool != nullptr && world.content[tool->item].lasts_h > 0) {
            wear_down(world, id, *tool, hours / world.content[tool->item].lasts_h);
        }
    }
    for (const SkillId skill : action.skills) {
        const double ease = level_of(world.content, world.people[id], skill) - action.difficulty;
        practise(world, id, skill,
                 world.balance.skills.learnt_per_h * hours * mix(1.5, 0.1, ramp(-20, 50, ease)));
    }
}

/// From what lies at the site of a building, and then from the pack.
Lots take_input(World& world, EntityId id, const Action& action, const Target& target,
                Stack input) {
    Lots taken;
    for (const EntityId pile : action.builds
                                   ? piles_at(world, site_of(world, id, action, target), input.item)
                                   : std::vector<EntityId>()) {
        input.count -= input.count > 0
                           ? taken.emplace_back(remove_from(world, pile, 0, input.count)).count
                           : 0;
    }
    std::ranges::copy(take_from(world.people[id].carried, input), std::back_inserter(taken));
    world.ledger.debit_all(taken);
    return taken;
}

/// The oldest of what spoils, or of what only weathers.
double decay_of(const Content& content, const Lots& used, bool spoils) {
    double most = 0;
    for (const Lot& lot : used) {
        const Item& item = content[lot.item];
        most = std::max(most, !item.fleeting && (item.keeps_days > 0) == spoils ? lot.decay : 0);
    }
    return most;
}

/// It is no fresher, and no sounder, than what it is made of.
Lot made_of(const Content& content, Stack output, Grade grade, const Lots& used) {
    const Item& item = content[output.item];
    Lot lot{output.item, output.count};
    lot.decay = item.fleeting ? 0 : decay_of(content, used, item.keeps_days > 0);
    if (item.is_durable()) {
        lot.grade = grade;
        lot.wear = item.keeps_days > 0 ? 0 : std::exchange(lot.decay, 0);
        for (const Lot& part : used) {
            lot.wear = std::max(lot.wear, part.wear);
        }
    }
    return lot;
}

void botch(World& world, EntityId id, const Action& action, const Target& target, Dice& dice) {
    bool wasted = false;
    world.report(id, event::Botched{world.content.id_of(action)});
    for (const Stack& input : action.inputs) {
        if (dice.chance(action.wastes)) {
            take_input(world, id, action, target, input);
            wasted = true;
        }
    }
    for (const Stack& scrap : wasted ? action.scraps : std::vector<Stack>()) {
        world.ledger.credit(scrap);
        gain(world, id, {scrap.item, scrap.count});
    }
}

/// Gives what it has used.
Lots produce(World& world, EntityId id, const Action& action, const Target& target, double touch,
             Dice& dice) {
    const Content& content = world.content;
    Lots used;
    for (const Stack& input : action.inputs) {
        std::ranges::copy(take_input(world, id, action, target, input), std::back_inserter(used));
    }
    if (action.unattended_h > 0) {
        world.stores[std::get<EntityId>(target)].batches.push_back(
            {action.outputs, world.now + span_of(action.unattended_h, one_hour), used,
             decay_of(content, used, true)});
        return used;
    }
    const Grade grade = grade_of_work(content, world.people[id], action, used, touch, dice);
    const EntityId carcass = action.on == On::carcass ? std::get<EntityId>(target) : EntityId{};
    const double rotted = carcass ? world.carcasses[carcass].decay(world.now) : 0;
    for (const Stack& output : action.outputs) {
        Lot lot =
            made_of(content, carcass ? cut_from(world, carcass, output) : output, grade, used);
        lot.decay = std::max(lot.decay, content[lot.item].keeps_days > 0 ? rotted : 0);
        if (!carcass) {
            world.ledger.credit(output);
        }
        if (lot.count > 0) {
            gain(world, id, lot);
        }
    }
    return used;
}

void change_target(World& world, EntityId id, const Action& action, const Target& target,
                   const Lots& used) {
    if (action.deed != Deed::none) {
        do_deed(world, id, action, target);
    } else if (action.on == On::feature) {
        take_stock(world, std::get<Cell>(target));
    } else if (action.fuel_h > 0) {
        add_fuel(world, std::get<EntityId>(target), action.fuel_h);
    }
    if (action.builds) {
        const bool is_stage = action.on == On::structure && action.deed == Deed::none;
        build(world, id, action.builds, is_stage ? target : Target(), used);
    }
}

} // namespace

Turns round_length(const World& world, const Person& person, const Action& action) {
    double pace = action.skills.empty() ? 1 : working_pace(world, person);
    for (const SkillId skill : action.skills) {
        pace *= 1 + (level_of(world.content, person, skill) - world.content[skill].start) /
                        world.balance.skills.doubles_over_levels /
                        static_cast<double>(action.skills.size());
    }
    if (const Lot* tool = action.tools.empty()
                              ? nullptr
                              : tool_with(world.content, person, action.tools.front())) {
        pace *= worth_by_grade[tool->grade];
    }
    return std::max(one_turn, span_of(action.duration_s / pace, one_second));
}

double chance_of_success(const Content& content, const Person& person, const Action& action) {
    return action.chance == 1
               ? 1
               : std::clamp(action.chance +
                                (level_for(content, person, action) - action.difficulty) / 100,
                            0.15, 0.99);
}

bool finish_round(World& world, EntityId person, const Action& action, const Target& target,
                  double touch) {
    Dice dice = world.dice(person, "work");
    const bool succeeds =
        dice.chance(chance_of_success(world.content, world.people[person], action) +
                    (action.chance < 1 ? touch * world.balance.handwork.chance : 0));
    if (succeeds) {
        change_target(world, person, action, target,
                      produce(world, person, action, target, touch, dice));
        take_effect(world, person, action.deed == Deed::tend ? Effect() : action.effect);
    } else {
        botch(world, person, action, target, dice);
    }
    take_risk(world, person, action.risk, dice);
    take_toll(world, person, action);
    return succeeds;
}

} // namespace ochre
