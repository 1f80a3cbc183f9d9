/// The forms of a valley's floor: terraces, gullies with their brooks, ridges, swales, dunes,
/// hummocks, outcrops, boulder fields, bogs and the walls of gorges. The climate decides how strong
/// each is. All but gullies and gorges leave the ground by a river level, for camps.
#pragma once

#include "core/memo.hpp"
#include "world/relief.hpp"
#include "world/terrain_spec.hpp"

namespace ochre {

/// A rock with a level top and cliffs, and behind it a ramp. `local` is from the top's middle, with
/// x towards the cliffs.
struct Tor {
    double radius_m = 0;
    double height_m = 0;
    double ramp_m = 0;

    /// From the brink; negative on top.
    double to_brink_m(Vec2 local) const;
    /// `ragged_m` moves the brink.
    double rise_m(Vec2 local, double ragged_m) const;
};

class Sculptor {
public:
    Sculptor(std::uint64_t seed, std::vector<Countryside> countrysides);

    /// For a point on land.
    void carve(Relief& relief, Vec2 point, const Drained& drained, const Drainage& drainage) const;

private:
    /// At the corners of a square of the map, row by row.
    struct Corners {
        Cell square{INT32_MAX, 0};
        std::array<GroundForms, 4> forms;
    };

    GroundForms forms_at(Vec2 point, const Relief& relief, const Atlas& atlas) const;
    GroundForms inland_forms(Vec2 point, const Atlas& atlas) const;

    std::uint64_t seed_;
    std::vector<Countryside> countrysides_;
    /// A cache that wraps round.
    mutable std::vector<Corners> corners_;
};

} // namespace ochre
