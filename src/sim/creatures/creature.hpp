/// What people and animals have in common.
#pragma once

#include "content/values.hpp"
#include "core/time.hpp"

#include <optional>

namespace ochre {

/// An attack is resolved this long after it starts, and hits what is in reach then.
inline constexpr Turns attack_resolves_after{15};
/// The attacker is free again this long after the start.
inline constexpr Turns attack_ends_after{30};
/// A surprised creature loses 60 turns and is free on the next.
inline constexpr Turns surprise_ends_after{61};

struct Attack {
    Turns started;
    /// None for fists and teeth.
    ItemId weapon;
    bool thrown = false;

    void serialize(auto& archive) { archive(started, weapon, thrown); }
};

struct Creature {
    SpeciesId species;
    /// 0 once dead.
    double health = 0;
    std::optional<Attack> attack;
    /// The turn on which its last surprise ends.
    Turns free_at;

    bool alive() const { return health > 0; }
    bool is_surprised(Turns now) const { return now < free_at; }

    void serialize(auto& archive) { archive(species, health, attack, free_at); }
};

/// A dead animal with something left on it.
struct Carcass {
    std::int32_t portions = 0;
    Turns rots_at;

    void serialize(auto& archive) { archive(portions, rots_at); }
};

} // namespace ochre
