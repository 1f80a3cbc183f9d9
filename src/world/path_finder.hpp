/// The one path-finder, for errands, plans and journeys alike. It runs one A* at three scales:
/// valleys, stages and plots. Each finer scale is asked for as the walker comes to it.
#pragma once

#include "world/land.hpp"

#include <limits>
#include <optional>
#include <vector>

namespace ochre {

/// Any deeper water wets the feet.
inline constexpr double dry_shod_m = 0.2;
/// The cost of a line that a cliff or open water bars.
inline constexpr double no_way_m = std::numeric_limits<double>::infinity();

/// What a walker makes of water.
struct Wading {
    bool frozen = false;
    /// How much further they would walk so as not to be soaked.
    double keeps_dry_m = 0;
};

/// Costs are in metres of dry walking.
class PathFinder {
public:
    using Points = std::vector<Vec2>;

    explicit PathFinder(const Land& land, Wading wading = {}) : land_(land), wading_(wading) {}

    /// Points some 8 km apart that end at `goal`. They keep to valleys where the country is rugged,
    /// and go round lakes and the sea. Empty if water or mountains leave no way.
    Points route(Vec2 from, Vec2 goal) const;
    /// Points about 100 m apart that lead to within `near_m` of `goal`, round what is steep and
    /// over water only where that saves much. Empty if no way is found nearby.
    Points stages(Vec2 from, Vec2 goal, double near_m) const;
    /// The corners of a way to within `near_m` of `goal`, with a clear line from each to the next.
    /// Empty if none is found among so many plots.
    Points corners(Vec2 from, Vec2 goal, double near_m, std::size_t most_plots) const;

    /// The middles of the first few plots of a short way to `goal`, and of all that lead round
    /// a cave's crag. From one to the next, no step round a trunk can lead into a cliff.
    Points first_steps(Vec2 from, Vec2 goal) const;

    /// For one whom cliffs hem in, as on the top of a crag: the middles of the plots on the
    /// gentlest way over them towards `goal`. Empty for anyone else.
    Points way_out(Vec2 from, Vec2 goal) const;

    /// Of the straight line. It is the line's length where that is dry and open. Of one that is
    /// open and costs over `enough_m`, it gives only some figure that is over that.
    double cost_m(Vec2 from, Vec2 to, double enough_m = no_way_m) const;
    /// The deepest open water on the straight line, as far as the first that is over `enough_m`.
    double deepest_m(Vec2 from, Vec2 to, double enough_m = no_way_m) const;
    /// Whether the straight line keeps well below the crags.
    bool is_low_between(Vec2 from, Vec2 to) const;

private:
    double depth_m(Vec2 place) const;
    /// What water adds to the line's cost, as far as the plot in which that passes `enough_m`.
    double wading_m(Vec2 from, Vec2 to, double enough_m) const;
    /// Whether the line crosses running water an odd number of times, so that no way stays dry.
    bool is_over_river(Vec2 from, Vec2 to) const;
    /// Whether only a few plots can be walked to.
    bool is_hemmed_in(Vec2 place) const;
    /// The middle of each plot that can be stood in, on the way that `corners` would take.
    /// `by_crag` multiplies the cost of a plot that a cave's crag reaches into.
    Points plots_to(Vec2 from, Vec2 goal, double near_m, std::size_t most_plots,
                    double by_crag = 1) const;
    /// Leaves out each point that the walker can as cheaply go straight past.
    Points pulled_taut(Vec2 from, const Points& points) const;

    const Land& land_;
    Wading wading_;
};

double length_of_route_m(Vec2 from, const std::vector<Vec2>& route);
/// The longest part of a route that has no fresh water within an hour's walk.
double longest_dry_stretch_m(const Terrain& terrain, Vec2 from, const std::vector<Vec2>& route);

} // namespace ochre
