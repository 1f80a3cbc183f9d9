/// How a soaked world fared over time, at a size that doesn't grow with the run.
#pragma once

#include "core/geometry.hpp"
#include "core/time.hpp"

#include <map>
#include <string>
#include <vector>

namespace ochre {

struct World;

/// By name; each has one value for each step of the run.
using Columns = std::map<std::string, std::vector<double>>;

/// The square of land that holds a track, north row first. A letter is '~' for water, or a digit
/// from the lowest ground to the highest.
struct Sketch {
    Vec2 corner;
    double side_m = 0;
    std::vector<std::string> rows;
};

struct History {
    /// The days from the first spring of the world to the start of the run.
    double first_day = 0;
    /// `day` counts from the start of the run; the others are means over the step that ends there.
    Columns band;
    /// Individuals near people, by species.
    Columns animals;
    /// Of the player's body.
    std::vector<Vec2> track;
    Sketch map;
};

class Historian {
public:
    explicit Historian(Turns length);

    /// Call each game hour.
    void observe(const World& world, Turns elapsed);
    History history(const World& world) const;

private:
    Turns length_;
    Turns step_;
    History history_;
    /// Of the step under way.
    std::map<std::string, double> sums_;
    std::vector<double> animal_sums_;
    double hours_ = 0;
};

} // namespace ochre
