/// What lies about, what people have built, and what they have taken from the land.
#pragma once

#include "content/values.hpp"
#include "core/time.hpp"

namespace ochre {

/// Items that nobody carries: on the ground, or in flight.
struct Loose {
    Stack stack;
    /// Who threw it; it does not hit them.
    EntityId thrower;

    void serialize(auto& archive) { archive(stack, thrower); }
};

struct Built {
    StructureId structure;
    Turns burns_until;

    bool is_burning(Turns now) const { return now < burns_until; }
    void serialize(auto& archive) { archive(structure, burns_until); }
};

/// What is missing from the feature of one plot.
struct Harvest {
    std::int32_t taken = 0;
    Turns regrown_at;

    void serialize(auto& archive) { archive(taken, regrown_at); }
};

} // namespace ochre
