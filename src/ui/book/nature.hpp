/// What the handbook says of an animal, a plant or a deposit, beside its own words.
#pragma once

#include "ui/book/book.hpp"

namespace ochre {

struct Habitat {
    /// Where and when it is found.
    std::string words;
    /// The nearest plant or deposit that has something to take, or where the animal was last known
    /// to be.
    std::optional<Vec2> nearest;
};

/// None for a topic that is made or done.
std::optional<Habitat> habitat_of(const World& world, const Topic& topic);
std::string facts_of(const Content& content, const Species& species);

} // namespace ochre
