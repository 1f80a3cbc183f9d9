/// Rafts and boats, and what rides on them.
#pragma once

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/log.hpp"
#include "core/time.hpp"

namespace ochre {

inline constexpr double sound_boat = 100;

/// A structure with a hull.
struct Boat {
    /// Over the ground; and in radians a second, to the right.
    Vec2 velocity;
    double spin = 0;
    /// What rowing asks of it until `rowed_until`: a speed through the water, and a spin.
    double rowed_m_s = 0;
    double rowed_spin = 0;
    Turns rowed_until;
    bool moored = false;
    /// It breaks up at 0.
    double health = sound_boat;
    /// Until then its deck is under water, and holds nothing.
    Turns swamped_until;
    /// The middle of its deck, and its heading, when its riders were last moved.
    Vec3 deck;
    Vec2 forward{1, 0};

    void serialize(auto& archive) {
        archive(velocity, spin, rowed_m_s, rowed_spin, rowed_until, moored, health, swamped_until,
                deck, forward);
    }
};

/// A body on a deck, or in the air over one. Its leg or its flight is relative to the deck.
struct Rider {
    EntityId boat;

    void serialize(auto& archive) { archive(boat); }
};

} // namespace ochre
