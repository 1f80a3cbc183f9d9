#include "sim/people/skills.hpp"
#include "sim/lives/natures.hpp"

namespace ochre {

SkillId skill_for(const Content& content, Knack knack) {
    const auto found = std::ranges::find(content.all<Skill>(), knack, &Skill::knack);
    return found != content.all<Skill>().end() ? content.id_of(*found) : SkillId{};
}

double level_of(const Content& content, const Person& person, SkillId skill) {
    const auto known = person.skills.find(skill);
    const double untried = content[skill].lore ? 0 : content[skill].start;
    return known != person.skills.end() ? known->second : untried;
}

bool knows(const Content& content, const Person& person, SkillId skill) {
    return !content[skill].lore || level_of(content, person, skill) > 0;
}

double level_of(const Content& content, const Person& person, Knack knack) {
    const SkillId skill = skill_for(content, knack);
    return skill ? level_of(content, person, skill) : Skill().start;
}

double level_for(const Content& content, const Person& person, const Action& action) {
    double sum = 0;
    for (const SkillId skill : action.skills) {
        sum += level_of(content, person, skill);
    }
    return action.skills.empty() ? action.difficulty
                                 : sum / static_cast<double>(action.skills.size());
}

void practise(World& world, EntityId person, SkillId skill, double share) {
    const double before = level_of(world.content, world.people[person], skill);
    const double after =
        before + (100 - before) * std::min(1.0, share * by_traits(world.content,
                                                                  world.people[person].life.nature,
                                                                  &Trait::learning));
    world.people[person].skills[skill] = after;
    if (floor_of(after / 5) > floor_of(before / 5)) {
        world.raise(
            {.kind = EventKind::learned, .subject = person, .amount = after, .skill = skill});
    }
}

void practise(World& world, EntityId person, Knack knack, double share) {
    if (const SkillId skill = skill_for(world.content, knack)) {
        practise(world, person, skill, share);
    }
}

} // namespace ochre
