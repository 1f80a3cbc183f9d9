/// Drawing and inheriting what people are born with, and what it does for them.
#pragma once

#include "sim/world.hpp"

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

/// Whether the trait can join those that are there.
bool suits(const Content& content, const Nature& nature, TraitId trait);
Nature roll_nature(const Content& content, bool female, Dice& dice);
/// Looks lie near the parents' mean. Each of their traits has an even chance.
Nature inherit(const Content& content, const Nature& mother, const Nature& father, Dice& dice);
/// One that none of those `taken` has, if there is any left.
std::string roll_name(const LifeCourse& life, bool female, const std::vector<std::string>& taken,
                      Dice& dice);

/// Someone as they are when they first appear.
struct Founder {
    std::string name;
    double age_y = 25;
    Nature nature;
    /// What they are good at.
    SkillId talent;
};

/// Women and men by turns, as young adults.
std::vector<Founder> roll_founders(const Content& content, const LifeCourse& life, int count,
                                   Dice dice);

} // namespace ochre
