/// The shape of a structure, in its own space: it stands on the origin, and opens towards -x.
#pragma once

#include "core/capsule.hpp"
#include <map>
#include <string>
#include <vector>

namespace ochre {

class Form;

struct Wall {
    std::vector<double> from_m{0, 0};
    std::vector<double> to_m{0, 0};
    double thick_m = 0.2;
    double height_m = 1;
    bool open = false;
};

/// A round one has a doorway and a roof like a cone. A square one has no front wall, and its roof
/// slopes down to the back.
struct Room {
    double radius_m = 0;
    bool round = true;
    double door_m = 1.1;
    double wall_m = 1;
    double peak_m = 0;
    int sleeps = 0;

    bool has_roof() const { return radius_m > 0 && peak_m > 0; }
    /// With `margin_m` to spare.
    bool holds(Vec2 place, double margin_m = 0) const;
    /// Over a place that it holds.
    double roof_m(Vec2 place) const;
    /// Whether a point on its roof is part of the doorway.
    bool is_doorway(Vec3 point) const;
    /// Where one of its sleepers lies.
    Vec2 berth(int sleeper) const;
};

/// A piece of a wall or a room, as the simulation meets it.
struct Barrier {
    Capsule plan;
    /// How high it stops bodies; and missiles, which a roof may stop above that.
    double height_m = 0;
    double solid_m = 0;

    /// Whether it hides a person, and keeps the wind off them.
    bool screens() const { return solid_m > 0 && height_m >= 0.9; }
};

std::vector<Barrier> barriers_of(const std::map<std::string, Wall>& walls, const Room& room);

void describe(Form& form, Wall& wall);
void describe(Form& form, Room& room);

} // namespace ochre
