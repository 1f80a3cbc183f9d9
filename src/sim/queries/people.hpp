/// What people are, know and are about.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline double age_y(const World& world, const Person& person) {
    return ratio(world.now - person.life.born, one_year);
}
inline bool is_child(const World& world, const Person& person) {
    return person.life.size < 1 && age_y(world, person) < world.life_course().works_y;
}
inline bool is_grown(const World& world, const Person& person) {
    return person.life.size == 1 || age_y(world, person) >= world.life_course().grown_y;
}

/// The product of that number over the person's traits.
inline double by_traits(const Content& content, const Nature& nature, double Trait::*factor) {
    double product = 1;
    for (const TraitId trait : nature.traits) {
        product *= content[trait].*factor;
    }
    return product;
}

/// The action that the person is at, once they have reached it.
inline const Action* work_in_hand(const World& world, const Person& person) {
    const auto& activity = person.activity;
    return activity && !activity->approaching ? &world.content[activity->action] : nullptr;
}

inline bool is_asleep(const World& world, const Person& person) {
    const Action* work = work_in_hand(world, person);
    return work != nullptr && work->posture == Posture::sleep;
}

inline bool is_concealed(const World& world, const Person& person) {
    const Action* work = work_in_hand(world, person);
    return work != nullptr && work->conceals;
}

double bond_of(const Person& person, EntityId other);

/// None if the mods have none.
SkillId skill_for(const Content& content, Knack knack);

double level_of(const Content& content, const Person& person, SkillId skill);
/// Lore is unknown until it has been taught.
bool knows(const Content& content, const Person& person, SkillId skill);
/// A middling level, if the mods have no skill for the knack.
double level_of(const Content& content, const Person& person, Knack knack);
/// The mean of those that the action lists.
double level_for(const Content& content, const Person& person, const Action& action);

inline bool is_heavy_with_child(const World& world, const Person& person) {
    return person.life.due <= world.now + 120 * one_day;
}

} // namespace ochre
