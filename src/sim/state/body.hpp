/// The one component for whatever has a place: people, animals and things.
#pragma once

#include "core/geometry.hpp"
#include "core/log.hpp"
#include "core/names.hpp"
#include "core/time.hpp"

#include <algorithm>

namespace ochre {

inline constexpr double gravity = 9.81;

/// On the `ground`, or afloat over it, a body's height follows from its place. On a `perch`,
/// such as a boulder or a deck, and in the `air` it has a height of its own. On the `wing` its leg
/// climbs or dives. In the `water` it swims at its draught, under any ice, and no current moves it.
enum class Support : std::uint8_t { ground, perch, air, wing, water };

constexpr auto names_of(Support /*unused*/) {
    return words("ground", "perch", "air", "wing", "water");
}

/// A supported body holds a leg: it goes from `origin` at `velocity` between two turns, and then
/// stands. Its place is computed when asked, so walking costs nothing from turn to turn.
/// A body in the air is at `origin`, and is moved each turn.
struct Body {
    Vec3 origin;
    Vec3 velocity;
    Turns since;
    Turns until;
    Support support = Support::ground;
    /// A unit vector.
    Vec3 facing{1, 0, 0};
    /// How deep it lies in water before it floats.
    double draught_m = 1000;
    /// How far below that a diver has gone.
    double dive_m = 0;

    Vec2 place(Turns now) const {
        const auto turns = static_cast<double>((std::min(now, until) - since).count);
        return on_map(origin) + on_map(velocity) * (turns * seconds_per_turn);
    }

    double height_on_leg(Turns now) const {
        return origin.y + (support == Support::wing
                               ? velocity.y * in_seconds(std::min(now, until) - since)
                               : 0);
    }
    /// How it moved in the turn that has just ended.
    Vec3 motion(Turns now) const {
        return support == Support::air || now <= until ? velocity : Vec3{};
    }

    bool sinks() const { return draught_m >= 1000; }
    Vec2 forward() const { return unit(on_map(facing)); }

    void serialize(auto& archive) {
        archive(origin, velocity, since, until, support, facing, draught_m, dive_m);
    }
};

} // namespace ochre
