/// What `Land` tells of cover, sight and shelter.
#include "world/land.hpp"

namespace ochre {

Brush Land::brush_at(Vec2 point, const Relief& relief, const Cover& cover) const {
    const double tree_line_m = cover.mixed(&Biome::tree_line_m);
    Brush brush{.wood = woodland(point, relief, cover),
                .bank = ramp(9, 4, std::min(relief.to_water_m, 1.5 * relief.rill.to_edge_m())),
                .stony = relief.footing.stony(),
                .bog = relief.footing.bog,
                .fertile = ramp(0, 1.5, std::min(relief.to_water_m, relief.to_sea_m / 12)) *
                           ramp(1.4 * tree_line_m, tree_line_m, relief.above_valley()) *
                           ramp(12, 24, distance(point, terrain_.start().place)) *
                           (1 - 0.8 * relief.footing.sand),
                .mottle = std::clamp(0.5 + terrain_.noise_of(22, point, 34), 0.0, 1.0)};
    if (const std::optional<SitedLandmark> site = landmark_by(point)) {
        const double own = site->share_of(point);
        brush.left = 1 - site->kind->bare * own;
        brush.left_tall = 1 - site->prospect_at(point);
    }
    if (const Cave* cave = caves_.near(point, 30)) {
        brush.left *= caves_.near(point, plot_m) != nullptr
                          ? 0
                          : ramp(18, 26, distance(point, cave->mouth()));
    }
    return brush;
}

void Land::weigh_undergrowth(Plot& plot, Vec2 centre, const Relief& middle,
                             const Cover& cover) const {
    // An eye looks through several clumps.
    constexpr double clumps_deep = 2.5;
    constexpr double by_leaves = 0.7;
    double slows =
        0.25 * middle.footing.bog + 0.2 * middle.footing.stones + 0.1 * middle.footing.sand;
    double low = 0;
    double high = 0;
    double leafy = 0;
    const Brush brush = brush_at(centre, middle, cover);
    for (const auto& [name, growth] : cover.first->undergrowth) {
        const double share = brush.share_of(growth);
        slows += share * growth.slows;
        const double hides_low = clumps_deep * share * growth.hides * ramp(0.2, 1, growth.height_m);
        low += hides_low;
        leafy += sheds_[growth.model.index] ? by_leaves * hides_low : 0;
        high += clumps_deep * share * growth.hides * ramp(0.8, 1.9, growth.height_m);
    }
    plot.percent = static_cast<std::uint8_t>(
                       std::lround(100 * cover.mixed(&Biome::going) * std::max(0.3, 1 - slows))) &
                   127U;
    plot.brush_low = static_cast<float>(std::min(1.0, low));
    plot.brush_high = static_cast<float>(std::min(1.0, high));
    plot.brush_leafy = static_cast<float>(low > 0 ? leafy / low : 0);
}

double Land::hiding_at(Vec2 point, bool low, Turns now) const {
    const Plot& here = plot_at(point);
    const double hides = low ? here.brush_low : here.brush_high;
    const double leafy = here.brush_leafy;
    return hides > 0 && leafy > 0
               ? hides * (1 - leafy * leaves_at(point, rough_height(point), now).fallen)
               : hides;
}

double Land::rough_height(Vec2 point) const {
    const Cell cell = cell_of(point, plot_m);
    return heights_.get(cell, scramble(cell.z) + cell.x, [&] {
        const Relief relief = terrain_.relief(centre_of(cell, plot_m));
        return relief.ground_or_water();
    });
}

Elevation Land::elevation(Cell square) const {
    return elevations_.get(square, window_slot(square, 128), [&] {
        const Relief relief = terrain_.relief(centre_of(square, stage_m));
        return Elevation{static_cast<float>(relief.ground),
                         static_cast<float>(relief.above_valley()),
                         static_cast<float>(relief.to_water_m)};
    });
}

bool Land::is_open_country(Cell cell) const {
    constexpr double side_m = 4 * plot_m;
    constexpr double most_rise_m = 0.36 * side_m;
    const Cell square = cell_of(centre_of(cell, plot_m), side_m);
    return open_squares_.get(square, window_slot(square, 256), [&] {
        const Vec2 middle = centre_of(square, side_m);
        if (terrain_.landmark_by(middle) || caves_.near(middle, 2 * side_m) != nullptr) {
            return false;
        }
        double lowest_m = 1e9;
        double highest_m = -1e9;
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
            const Relief relief = terrain_.relief(middle + corner * (side_m / 2));
            lowest_m = std::min(lowest_m, relief.ground);
            highest_m = std::max(highest_m, relief.ground);
            if (relief.to_water_m < 1.2 * side_m || highest_m > lowest_m + most_rise_m) {
                return false;
            }
        }
        return true;
    });
}

bool Land::is_behind_ground(Vec2 eye, double eye_m, Vec2 place, double tall_m) const {
    // The heights of plots are rough, so the ground must stand well above the line.
    constexpr double doubt_m = 0.4;
    const int looks = std::min(7, static_cast<int>(distance(eye, place) / (1.5 * plot_m)));
    if (looks < 2) {
        return false;
    }
    const double from_m = rough_height(eye) + eye_m;
    const double to_m = rough_height(place) + tall_m;
    for (int look = 1; look < looks; ++look) {
        const double share = 1.0 * look / looks;
        if (rough_height(eye + (place - eye) * share) > mix(from_m, to_m, share) + doubt_m) {
            return true;
        }
    }
    return false;
}

double Land::lee_at(Vec2 point, Vec2 wind_m_s) const {
    const double here_m = rough_height(point);
    const auto rise = [&](double upwind_m) {
        return (rough_height(point - unit(wind_m_s) * upwind_m) - here_m) / upwind_m;
    };
    return deepest_lee * ramp(0.08, 0.35, std::max(rise(12), rise(28)));
}

std::optional<Vec2> Land::way_to_brink(Vec2 point) const {
    constexpr int ways = 12;
    constexpr double drop_m = 6;
    for (const double out_m : {16, 32, 48}) {
        for (int turn = 0; turn < ways; ++turn) {
            const Vec2 way = heading(full_turn * turn / ways);
            const Vec2 edge = point + way * out_m;
            if (going_at(edge).steep &&
                rough_height(edge - way * plot_m) > rough_height(edge + way * plot_m) + drop_m) {
                return way;
            }
        }
    }
    return std::nullopt;
}

} // namespace ochre
