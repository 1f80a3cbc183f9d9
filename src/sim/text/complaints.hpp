/// What is wrong with a person, why, and what would help, in the string table's words.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Complaint {
    /// The key of its lines, or an ailment's id.
    std::string id;
    std::string what;
    std::string why;
    std::string help;
    /// Whether it could kill if it is left.
    bool grave = false;
    /// Of what would treat it.
    Effect remedy;
};

/// The gravest first.
std::vector<Complaint> complaints_of(const World& world, EntityId person);

} // namespace ochre
