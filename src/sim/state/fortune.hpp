/// What is befalling the land and its people, and the marks that it has left.
#pragma once

#include "sim/state/grounds.hpp"
#include "world/terrain_spec.hpp"

#include <map>
#include <string>

namespace ochre {

/// Wildfire burns in squares of this size, each for so long.
inline constexpr double fire_square_m = 32;
inline constexpr Turns square_burns = 20 * one_minute;
inline constexpr double ice_hole_m = 2.5;

/// A happening, from its sign until its end.
struct Occurrence {
    HappeningId happening;
    /// The band that it came upon.
    EntityId band;
    Vec2 place;
    Turns from;
    Turns until;
    /// The beast that it is about, if any, and what that is called.
    EntityId beast;
    SpeciesId species;
    std::string name;
    /// The one that fails.
    GroundKey ground;
    /// The squares that are alight.
    std::vector<Cell> flames;
    std::vector<Vec2> holes;
    /// Those who have had the sickness.
    std::vector<EntityId> touched;
    /// Of squares burnt; for a man-eater, 1 once it has left its pack.
    std::int32_t count = 0;
    bool begun = false;

    void serialize(auto& archive) {
        archive(happening, band, place, from, until, beast, species, name, ground, flames, holes,
                touched, count, begun);
    }
};

/// A place that a mod's rules have made dangerous. What it does to those in it is theirs to say.
struct DangerZone {
    Vec2 place;
    double radius_m = 0;
    Turns until;
    std::string name;

    bool covers(Vec2 point, double margin_m = 0) const {
        return distance(point, place) < radius_m + margin_m;
    }
    void serialize(auto& archive) { archive(place, radius_m, until, name); }
};

inline constexpr std::size_t most_danger_zones = 200;
inline constexpr std::size_t most_replanted = 100'000;

struct Fortune {
    std::vector<Occurrence> occurrences;
    /// Since when nothing has been happening, and when each kind last arose.
    Turns quiet_since;
    std::map<HappeningId, Turns> last;
    /// When each square caught fire. It is forgotten once it has grown green again.
    std::map<Cell, Turns> burnt;
    std::vector<DangerZone> zones;
    Replanted replanted;

    void serialize(auto& archive) {
        archive(occurrences, quiet_since, last, burnt, zones, replanted);
    }
};

} // namespace ochre
