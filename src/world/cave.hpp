/// A cave or a rock shelter: a tree of passages in a round crag, which is set in the cliff of a
/// hill. Its floor is the ground itself. Heights are above the ground.
#pragma once

#include "core/names.hpp"
#include "world/relief.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ochre {

class Terrain;

/// From the crag to the foot of its hill.
inline constexpr double cave_hill_m = 75;
/// No cave's hill lies further than this from a valley.
inline constexpr double furthest_cave_hill_m = 1300;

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
    /// The one that it is reached from, which stands earlier in the list.
    std::size_t from = 0;
    /// Of its floor, under the mouth's.
    double depth_m = 0;
    double pool_m = 0;
    /// Whether it is the end of a side passage, where something lies.
    bool has_find = false;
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
    /// The height of the hill that its crag is the face of, and of the ground at its mouth. Without
    /// a hill it stands alone, and leaves the ground as it is.
    double hill_m = 0;
    double floor_m = 0;

    Vec2 mouth() const { return passage.front().place; }
    Vec2 hall() const { return passage[1].place; }
    Vec2 den() const { return passage.back().place; }
    bool covers(Vec2 place) const { return distance(place, centre) < radius_m; }

    /// From the floor that can be walked on; negative on it.
    double to_passage_m(Vec2 place) const;
    /// From the middle line of the nearest passage.
    double to_middle_m(Vec2 place) const;
    /// The underside of the rock; 0 where there is no passage.
    double roof_m(Vec2 place) const;
    double top_m(Vec2 place) const;
    /// How far its hill would stand above its mouth there, if no crag were set in it.
    double hillside_m(Vec2 place) const;
    void shape_ground(Relief& relief, Vec2 point) const;
    /// The share of the daylight, and of the day's warmth or cold, that reaches a place.
    double openness(Vec2 place) const;
    /// The nearest place at which a body of this radius is clear of the rock.
    Vec2 clear(Vec2 place, double body_m) const;
    /// Where to head on the way to a goal that is clear: the goal itself, unless rock is between.
    Vec2 way(Vec2 from, Vec2 goal, double body_m) const;
};

/// A region has at most one.
class CaveCache {
public:
    /// The pointer is good until a region eight or more away is asked for.
    const Cave* in(const Terrain& terrain, Cell region);

private:
    std::array<std::optional<std::pair<Cell, std::optional<Cave>>>, 64> known_;
};

} // namespace ochre
