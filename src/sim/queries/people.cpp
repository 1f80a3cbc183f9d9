#include "sim/queries/people.hpp"

namespace ochre {

double bond_of(const Person& person, EntityId other) {
    const auto bond = person.life.bonds.find(other);
    return bond != person.life.bonds.end() ? bond->second : 0;
}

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

} // namespace ochre
