/// Who a person is, or was, in a few sentences.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Portrayal {
    /// Their years, kin, nature and best skill; their byname and their heirloom.
    std::string who;
    /// The weightiest first.
    std::vector<std::string> memories;
    /// Whom they like and dislike, and what they feel now.
    std::string feels;
    std::string wants;
    std::string help;
    std::string opinion;
};

Portrayal portray(const World& world, EntityId person);
/// What they want, in a sentence; empty for nothing.
std::string wish_text(const World& world, const Person& person);
/// For one who is dead or gone.
std::string epitaph(const Content& content, const Chronicle& chronicle, SoulIndex index);
std::string heirloom_text(const Content& content, const Chronicle& chronicle,
                          const Heirloom& heirloom);

} // namespace ochre
