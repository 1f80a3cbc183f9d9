/// Knapping and fire-making by a player's own hand. Their hand swings to and fro, and a stroke is
/// the truer the nearer it falls to the mark. A round goes on as ever if they make none.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// A stroke that is no truer than this is wild.
inline constexpr double fair_stroke = 0.3;

/// Places across the swing run from -1 to 1.
struct Swing {
    Handwork bears_on = Handwork::none;
    double hand = 0;
    double mark = 0;
    /// A stroke this far from the mark is worth nothing.
    double leeway = 0;
    Strokes made;
};

/// None unless a stroke is awaited of them now.
std::optional<Swing> swing_of(const World& world, EntityId person);

/// For a round that is beginning.
void await_strokes(const World& world, EntityId person, Activity& activity);
/// It holds for the round in hand too.
void set_by_hand(World& world, EntityId person, bool on);
Refusal make_stroke(World& world, EntityId person);

/// From -1 to 1: what the strokes of the round have done for its grade.
double touch_of(const World& world, const Activity& activity);

} // namespace ochre
