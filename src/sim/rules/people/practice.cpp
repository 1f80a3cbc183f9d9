#include "sim/rules/people/practice.hpp"

#include "sim/queries/people.hpp"

namespace ochre {

void practise(World& world, EntityId person, SkillId skill, double share) {
    const double before = level_of(world.content, world.people[person], skill);
    const double after =
        before + (100 - before) * std::min(1.0, share * by_traits(world.content,
                                                                  world.people[person].life.nature,
                                                                  &Trait::learning));
    world.people[person].skills[skill] = after;
    if (floor_of(after / 5) > floor_of(before / 5)) {
        world.report(person, event::Learned{after, skill});
    }
}

void practise(World& world, EntityId person, Knack knack, double share) {
    if (const SkillId skill = skill_for(world.content, knack)) {
        practise(world, person, skill, share);
    }
}

void practise_climbing(World& world, EntityId person, const fact::Climbed& climb) {
    practise(world, person, Knack::climbing, world.balance.skills.climbing_per_m * climb.metres);
}

} // namespace ochre
