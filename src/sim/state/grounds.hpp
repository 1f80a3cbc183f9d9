/// Where plenty comes, what has been taken of it, and where game has learnt to keep away.
#pragma once

#include "content/kinds/values.hpp"
#include "core/time.hpp"
#include "world/continent.hpp"

#include <vector>

namespace ochre {

/// A region has at most one ground of each kind of plenty.
struct GroundKey {
    PlentyId plenty;
    Cell region;

    friend auto operator<=>(const GroundKey&, const GroundKey&) = default;
    void serialize(auto& archive) { archive(plenty, region); }
};

/// It follows from the seed, and is not saved.
struct Ground {
    Vec2 place;
    Vec2 camp;
    /// The way that herds go through it.
    Vec2 along;
};

/// A ground on a band's chart. One that is known only by its signs is not quite where it is marked.
struct KnownGround {
    Vec2 place;
    bool found = false;
    /// Nobody proposes it again before this.
    Turns passed_over_until;

    void serialize(auto& archive) { archive(place, found, passed_over_until); }
};

/// One season at a ground. It is stored only once people have come near.
struct Glut {

    Turns ends_at;
    /// Of its stock: the animals that have come, or the rounds that have been reaped.
    std::int32_t taken = 0;
    std::vector<EntityId> herds;
    Turns next_herd;

    void serialize(auto& archive) { archive(ends_at, taken, herds, next_herd); }
};

/// Where people have lived and hunted.
struct Unrest {
    Vec2 place;
    /// In days of a band's presence, as it was at `since`. It fades from then on.
    double days = 0;
    Turns since;

    void serialize(auto& archive) { archive(place, days, since); }
};

struct OldCamp {
    Vec2 place;
    Turns left_at;

    void serialize(auto& archive) { archive(place, left_at); }
};

} // namespace ochre
