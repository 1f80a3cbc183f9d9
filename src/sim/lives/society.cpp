#include "sim/lives/society.hpp"

#include "sim/lives/chronicle.hpp"
#include "sim/lives/lives.hpp"
#include "sim/people/skills.hpp"
#include "sim/physique/injuries.hpp"

namespace ochre {
namespace {

bool are_kin(const Chronicle& chronicle, SoulIndex one, SoulIndex other) {
    if (one == no_soul || other == no_soul) {
        return false;
    }
    const auto line_of = [&](SoulIndex soul) {
        return std::array{soul, chronicle.souls.at(soul).mother, chronicle.souls.at(soul).father};
    };
    return std::ranges::any_of(line_of(one), [&](SoulIndex soul) {
        return soul != no_soul && std::ranges::count(line_of(other), soul) > 0;
    });
}

void talk(World& world, EntityId id, EntityId other, const Action& action) {
    const auto testiness = [&](const Person& person) {
        return by_traits(world.content, person.life.nature, &Trait::temper) *
               mix(3, 1, ramp(10, 55, person.physique.spirits));
    };
    const bool quarrel =
        world.dice(id, "quarrel")
            .chance(0.04 * testiness(world.people[id]) * testiness(world.people[other]));
    strengthen_bond(world, id, other, quarrel ? -12 : 4);
    take_effect(world, other, {.spirits = quarrel ? -12 : action.effect.spirits});
    if (quarrel) {
        take_effect(world, id, {.spirits = -12});
        world.raise({.kind = EventKind::quarrelled, .subject = id, .other = other});
    }
}

void teach(World& world, EntityId teacher, EntityId pupil) {
    constexpr double closes = 0.12;
    const SkillId skill = lesson_for(world, teacher, pupil);
    const double known = level_of(world.content, world.people[pupil], skill);
    const double gap = level_of(world.content, world.people[teacher], skill) - known;
    world.people[pupil].skills[skill] = std::max(known, 1.0);
    practise(world, pupil, skill, (known == 0 ? 0.5 : closes) * gap / (100 - known));
    strengthen_bond(world, teacher, pupil, 2);
}

} // namespace

double bond_of(const Person& person, EntityId other) {
    const auto bond = person.life.bonds.find(other);
    return bond != person.life.bonds.end() ? bond->second : 0;
}

void strengthen_bond(World& world, EntityId person, EntityId other, double by) {
    by *= by > 0 ? by_traits(world.content, world.people[person].life.nature, &Trait::charm) : 1;
    for (const auto& [one, of] : {std::pair{person, other}, {other, person}}) {
        double& bond = world.people[one].life.bonds[of];
        bond = std::clamp(bond + by, -100.0, 100.0);
    }
}

bool could_pair(const World& world, EntityId person, EntityId other) {
    const Person& one = world.people[person];
    const Person& two = world.people[other];
    const auto is_free = [&](const Person& each) {
        return !each.life.mate && age_y(world, each) >= world.life_course().fertile_from_y;
    };
    return one.life.nature.female != two.life.nature.female && is_free(one) && is_free(two) &&
           std::abs(age_y(world, one) - age_y(world, two)) < 18 &&
           !are_kin(world.chronicle, one.life.soul, two.life.soul);
}

void pair_off(World& world, EntityId person, EntityId other) {
    for (const auto& [one, mate] : {std::pair{person, other}, {other, person}}) {
        world.people[one].life.mate = mate;
        world.chronicle.souls.at(world.people[one].life.soul).mate = world.people[mate].life.soul;
    }
    strengthen_bond(world, person, other, 30);
    record(world, {.what = Happening::paired,
                   .who = world.people[person].life.soul,
                   .name = world.people[other].name});
    world.raise({.kind = EventKind::paired, .subject = person, .other = other});
}

SkillId lesson_for(const World& world, EntityId teacher, EntityId pupil) {
    constexpr double worth_teaching = 15;
    SkillId best;
    double most = worth_teaching;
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

Why check_social_deed(const World& world, EntityId person, const Action& action, EntityId other) {
    if (other == person || world.is_alive(other) == (action.deed == Deed::bury) ||
        (world.people[other].band != world.people[person].band && world.is_alive(other))) {
        return Why::needless;
    }
    switch (action.deed) {
    case Deed::teach:
        return lesson_for(world, person, other) ? Why::none : Why::nothing_to_teach;
    case Deed::court:
        if (!could_pair(world, person, other) || !world.is_member(person)) {
            return Why::not_free;
        }
        return bond_of(world.people[other], person) >= friends_from ? Why::none : Why::not_close;
    case Deed::tend:
        return would_treat(world, world.people[other], action.effect) ? Why::none : Why::needless;
    case Deed::bury:
        return other == world.player.body ? Why::needless : Why::none;
    default:
        return Why::none;
    }
}

void do_social_deed(World& world, EntityId person, const Action& action, EntityId other) {
    switch (action.deed) {
    case Deed::teach:
        teach(world, person, other);
        break;
    case Deed::court:
        pair_off(world, person, other);
        break;
    case Deed::tend:
        take_effect(world, other, action.effect);
        strengthen_bond(world, person, other, 8);
        break;
    case Deed::bury:
        bury(world, other);
        break;
    default:
        talk(world, person, other, action);
    }
}

} // namespace ochre
