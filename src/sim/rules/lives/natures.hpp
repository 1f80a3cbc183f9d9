/// Drawing and inheriting what people are born with, and what it does for them.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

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
                                   Dice dice, std::vector<std::string> taken = {});
/// The same, but every fourth is a child.
std::vector<Founder> roll_band(const Content& content, const LifeCourse& life, int count,
                               const std::vector<std::string>& taken, Dice dice);

/// Of parents in that chronicle.
Soul newborn(const World& world, const Chronicle& chronicle, SoulIndex mother, SoulIndex father,
             Dice& dice);

} // namespace ochre
