/// What people and animals have in common.
#pragma once

#include "content/kinds/values.hpp"
#include "core/log.hpp"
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
    /// None for fists and teeth. For a shot, the bow or the sling.
    ItemId weapon;
    bool thrown = false;
    /// Whom an animal means to hit. A person hits whatever is in front.
    EntityId target;
    /// How long a missile has been kept drawn past its turn. `started` has been put off as long.
    Turns drawn;
    /// It has been thought better of, and nothing will fly.
    bool lowered = false;

    bool is_aiming(Turns now) const {
        return thrown && !lowered && now < started + attack_resolves_after;
    }
    void serialize(auto& archive) {
        archive(started, weapon, thrown, target);
        if (archive.is_since(2)) {
            archive(drawn, lowered);
        }
    }
};

struct Creature {
    SpeciesId species;
    /// 0 once dead.
    double health = 0;
    std::optional<Attack> attack;
    /// The turn on which its last surprise ends.
    Turns free_at;
    Turns hurt_at;
    /// The health that it has yet to lose through its wounds.
    double bleeding = 0;
    /// The net or line that holds it.
    ItemId tangle;
    /// A blow has staggered it, or knocked it down, until then.
    Turns reels_until;
    bool floored = false;

    bool alive() const { return health > 0; }
    bool is_surprised(Turns now) const { return now < free_at; }
    Turns able_at() const { return std::max(free_at, reels_until); }
    bool is_stunned(Turns now) const { return now < able_at(); }
    bool can_act(Turns now) const { return !is_stunned(now) && !tangle; }

    void serialize(auto& archive) {
        archive(species, health, attack, free_at, hurt_at, bleeding, tangle);
        if (archive.is_since(2)) {
            archive(reels_until, floored);
        }
    }
};

/// A dead animal with something left on it.
struct Carcass {
    std::vector<Stack> left;
    /// Against an adult.
    double size = 1;
    Turns rots_at;
    Turns died_at;

    /// Of what is cut from it.
    double decay(Turns now) const {
        return std::clamp(ratio(now - died_at, std::max(one_turn, rots_at - died_at)), 0.0, 0.95);
    }

    void serialize(auto& archive) {
        archive(left, size, rots_at);
        if (archive.is_since(2)) {
            archive(died_at);
        }
    }
};

} // namespace ochre
