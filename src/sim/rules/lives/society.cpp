#include "sim/rules/lives/society.hpp"

#include "core/text.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/people/bonds.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/people/practice.hpp"

namespace ochre {
namespace {

bool are_kin(const Chronicle& chronicle, SoulIndex one, SoulIndex other) {

    const auto line_of = [&](SoulIndex soul) {
        return std::array{soul, chronicle.souls.at(soul).mother, chronicle.souls.at(soul).father};
    };
    return std::ranges::any_of(line_of(one), [&](SoulIndex soul) {
        return soul != no_soul && std::ranges::count(line_of(other), soul) > 0;
    });
}

void note_lesson(World& world, EntityId teacher, EntityId pupil, const std::string& subject) {
    world.report(pupil, fact::Underwent{Experience::taught, teacher, lower_case(subject)});
    world.report(teacher, fact::Underwent{Experience::gave_lesson, pupil, lower_case(subject)});
}

} // namespace

bool could_pair(const World& world, EntityId person, EntityId other) {
    const Person& one = world.people[person];
    const Person& two = world.people[other];
    const auto is_free = [&](const Person& each) {
        return !each.life.mate && age_y(world, each) >= world.life_course().fertile_from_y &&
               stirred(world, each, Emotion::grief) == nullptr;
    };
    return one.life.nature.female != two.life.nature.female && is_free(one) && is_free(two) &&
           std::abs(age_y(world, one) - age_y(world, two)) <
               world.balance.society.widest_age_gap_y &&
           (one.band != two.band ||
            !are_kin(world.band_of(person).chronicle, one.life.soul, two.life.soul));
}

void pair_off(World& world, EntityId person, EntityId other) {
    for (const auto& [one, mate] : {std::pair{person, other}, {other, person}}) {
        world.people[one].life.mate = mate;
        world.band_of(one).chronicle.souls.at(world.people[one].life.soul).mate =
            world.people[mate].life.soul;
    }
    strengthen_bond(world, person, other, 30);
    world.report(person, event::Paired{other});
}

void part_from_mate(World& world, EntityId person) {
    for (const EntityId id : {world.people[person].life.mate, person}) {
        if (Person* each = world.people.find(id)) {
            each->life.mate = {};
            world.band_of(id).chronicle.souls.at(each->life.soul).mate = no_soul;
        }
    }
}

SkillId lesson_for(const World& world, EntityId teacher, EntityId pupil) {
    SkillId best;
    double most = world.balance.skills.worth_teaching;
    for (const auto& [skill, level] : world.people[teacher].skills) {
        const double gap = knows(world.content, world.people[pupil], skill)
                               ? level - level_of(world.content, world.people[pupil], skill)
                               : 100 * std::min(1.0, level);
        if (gap > most) {
            best = skill;
            most = gap;
        }
    }
    return best;
}

void talk(World& world, EntityId id, EntityId other, const Action& action) {
    const auto testiness = [&](const Person& person) {
        return by_traits(world.content, person.life.nature, &Trait::temper) *
               mix(3, 1, ramp(10, 55, person.physique.spirits));
    };
    // Rivals look for a slight, and the grateful overlook one.
    const double ill_will = feels_towards(world, world.people[id], Emotion::rivalry, other) ? 2 : 1;
    const bool are_peers =
        is_child(world, world.people[id]) == is_child(world, world.people[other]);
    const bool quarrel = are_peers &&
                         !feels_towards(world, world.people[id], Emotion::gratitude, other) &&
                         world.dice(id, "quarrel")
                             .chance(world.balance.society.quarrels * ill_will *
                                     testiness(world.people[id]) * testiness(world.people[other]));
    strengthen_bond(world, id, other,
                    quarrel ? -world.balance.society.quarrel_bond
                            : world.balance.society.talk_bond);
    take_effect(world, other, {.spirits = quarrel ? -12 : action.effect.spirits});
    if (quarrel) {
        take_effect(world, id, {.spirits = -12});
        world.report(id, event::Quarrelled{other});
    }
}

void teach(World& world, EntityId teacher, EntityId pupil) {
    strengthen_bond(world, teacher, pupil, 2);
    if (const CraftId craft = craft_to_teach(world, world.people[teacher], world.people[pupil])) {
        if (world.is_steered(teacher) ||
            world.dice(pupil, "lesson").chance(world.balance.learning.from_a_lesson)) {
            learn_craft(world, pupil, craft);
            note_lesson(world, teacher, pupil, world.content[craft].name);
        }
        return;
    }
    const SkillId skill = lesson_for(world, teacher, pupil);
    const double known = level_of(world.content, world.people[pupil], skill);
    const double gap = level_of(world.content, world.people[teacher], skill) - known;
    world.people[pupil].skills[skill] = std::max(known, 1.0);
    practise(world, pupil, skill,
             (known == 0 ? 0.5 : world.balance.skills.lesson) * gap / (100 - known));
    if (!is_grown(world, world.people[pupil]) ||
        wishes_for(world, world.people[teacher], Experience::gave_lesson)) {
        note_lesson(world, teacher, pupil, world.content[skill].name);
    }
}

} // namespace ochre
