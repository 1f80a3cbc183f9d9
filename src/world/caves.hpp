/// Caves and rock shelters. Each is one passage into a round crag that stands on a valley's floor,
/// so its floor is the ground itself. A region has at most one. Heights are above the ground.
#pragma once

#include "core/names.hpp"
#include "world/terrain.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ochre {

enum class CaveKind : std::uint8_t { shelter, cave, deep_cave };
constexpr auto names_of(CaveKind /*unused*/) {
    return words("shelter", "cave", "deep_cave");
}

/// A point on a passage's middle line, and the room there.
struct Hollow {
    Vec2 place;
    /// Of the floor that can be walked on.
    double radius_m = 0;
    double height_m = 0;
    /// From the mouth.
    double along_m = 0;
};

struct Cave {
    Cell region;
    CaveKind kind = CaveKind::shelter;
    Vec2 centre;
    /// Of the crag.
    double radius_m = 0;
    double height_m = 0;
    /// The first lies just outside the mouth, the second is the hall, and the last is the den.
    std::vector<Hollow> passage;
    /// Decides its shape and its occupant.
    std::uint64_t key = 0;

    Vec2 mouth() const { return passage.front().place; }
    Vec2 hall() const { return passage[1].place; }
    Vec2 den() const { return passage.back().place; }
    bool covers(Vec2 place) const { return distance(place, centre) < radius_m; }

    /// From the floor that can be walked on; negative on it.
    double to_passage_m(Vec2 place) const;
    /// The underside of the rock; 0 where there is no passage.
    double roof_m(Vec2 place) const;
    double top_m(Vec2 place) const;
    /// The share of the daylight, and of the day's warmth or cold, that reaches a place.
    double openness(Vec2 place) const;
    /// The nearest place at which a body of this radius is clear of the rock.
    Vec2 clear(Vec2 place, double body_m) const;
    /// Where to head on the way to a goal that is clear: the goal itself, unless rock is between.
    Vec2 way(Vec2 from, Vec2 goal, double body_m) const;
};

/// The cave round a passage's middle line, or none if it would lie too near its region's border.
std::optional<Cave> cave_along(const std::vector<Vec2>& line);

class Caves {
public:
    /// The terrain must outlive it.
    explicit Caves(const Terrain& terrain) : terrain_(terrain) {}

    /// Cached. The pointer is good until a region eight or more away is asked for.
    const Cave* in(Cell region) const;
    /// The one whose crag is within `margin_m` of the place, for margins up to 70 m.
    const Cave* near(Vec2 place, double margin_m) const {
        const Cave* cave = in(cell_of(place, region_m));
        return cave != nullptr && distance(place, cave->centre) < cave->radius_m + margin_m
                   ? cave
                   : nullptr;
    }
    const Cave* over(Vec2 place) const { return near(place, 0); }
    /// The one with the nearest mouth, looking up to three regions off.
    const Cave* nearest(Vec2 place) const;

private:
    std::optional<Cave> work_out(Cell region) const;

    const Terrain& terrain_;
    mutable std::array<std::optional<std::pair<Cell, std::optional<Cave>>>, 64> known_;
};

} // namespace ochre
