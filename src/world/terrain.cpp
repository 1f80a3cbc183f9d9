#include "world/terrain.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

constexpr double lake_shore_x = 100;
constexpr double lake_depth_m = 30;
/// A person can wade it.
constexpr double river_depth_m = 0.9;
constexpr double bend_length_m = 7400;

} // namespace

Terrain::Terrain(const TerrainSpec& spec) : spec_(spec), start_{.facing = {1, 0}} {
    if (spec.landform == Landform::flat) {
        return;
    }
    Dice dice(spec.seed, "terrain");
    noise_seed_ = dice.bits();
    home_ = centre_of({dice.whole(-40, 40), dice.whole(-50, -30)}, region_m);
    bend_m_ = dice.between(900, 1150);
    bend_m_ *= dice.chance(0.5) ? 1 : -1;

    // On the south bank, looking up the river with the morning sun behind.
    const Vec2 bank = waterside(home_ + Vec2{0, bend_m_ + 600});
    start_.place = bank + Vec2{0, 24};
    start_.facing = unit(waterside(bank + Vec2{-150, 600}) - start_.place);
}

double Terrain::noise_of(int layer, Vec2 point, double size_m) const {
    // The shift keeps the layers' lattices, where noise is zero, from lining up.
    return noise(noise_seed_ + layer, point + Vec2{0.37, 0.61} * (size_m * layer), size_m);
}

Terrain::Course Terrain::course_at(Vec2 point) const {
    const double phase = (point.x - home_.x) * (full_turn / bend_length_m);
    const double swing = cosine(phase);
    const double bend = home_.z + bend_m_ * swing;
    const double row = static_cast<double>(floor_of((point.z - bend) / region_m + 0.5)) * region_m;
    const double steepest = bend_m_ * (full_turn / bend_length_m);
    const Vec2 along{point.x, row};
    const double wander = noise_of(1, along, 170);
    return {.axis_z = bend + row,
            .centre_z = bend + row + 90 * noise_of(2, along, 560) + 20 * wander,
            .half_width = spec_.river_width_m * (0.5 + 0.12 * wander),
            .squareness = 1 / std::sqrt(1 + steepest * steepest * (1 - swing * swing))};
}

double Terrain::water_level(Vec2 point) const {
    if (spec_.landform == Landform::flat) {
        return 0;
    }
    // Falls 2 m a km at the start, and ever more gently far from it.
    const double east = (point.x - home_.x) / 30'000;
    return 320 - 60 * east / (1 + std::abs(east));
}

double Terrain::hills(Vec2 point, double from_axis) const {
    if (from_axis < 200) {
        return 0;
    }
    const double slopes = ramp(200, 1500, from_axis) * (170 + 70 * noise_of(3, point, 640));
    const double knolls = noise_of(4, point, 230);
    const double bluff = ramp(0.30, 0.33, knolls) * ramp(0.05, 0.45, noise_of(5, point, 170));
    return slopes + ramp(200, 700, from_axis) * (12 * (knolls + 1) + 14 * bluff);
}

double Terrain::mountains(Vec2 point, double from_axis) const {
    if (from_axis < 1000) {
        return 0;
    }
    const auto ridge = [&](int layer, double size_m) {
        const double crest = 1 - std::min(1.0, std::abs(noise_of(layer, point, size_m)) * 1.4);
        return crest * crest;
    };
    const double massif = ridge(6, 2300);
    const double peaks = 0.16 + 0.42 * massif + (0.12 + 0.2 * massif) * ridge(7, 900) +
                         0.08 * ridge(8, 380) + 0.02 * noise_of(9, point, 130);
    return spec_.mountain_height_m * ramp(1000, 2900, from_axis) * peaks;
}

Relief Terrain::relief(Vec2 point) const {
    if (spec_.landform == Landform::flat) {
        return {.ground = std::clamp((lake_shore_x - point.x) * 3, -lake_depth_m, 0.0),
                .to_water_m = lake_shore_x - point.x};
    }
    const Course course = course_at(point);
    const double level = water_level(point);
    const double to_water =
        std::abs(point.z - course.centre_z) * course.squareness - course.half_width;
    if (to_water < 0) {
        const double depth = std::min(river_depth_m, -to_water * 0.2);
        return {.ground = level - depth, .water = level, .to_water_m = to_water};
    }

    const double bank = std::min(to_water * 0.2, 1.0) + std::min(to_water, 500.0) * 0.016;
    const double swell = ramp(4, 90, to_water) * (1.6 + 1.8 * noise_of(10, point, 75));
    double from_axis = std::abs(point.z - course.axis_z) * course.squareness;
    from_axis += ramp(150, 900, from_axis) * 240 * noise_of(11, point, 1100);
    const double heights = hills(point, from_axis) + mountains(point, from_axis);
    return {.ground = level + bank + swell + heights, .water = level, .to_water_m = to_water};
}

double Terrain::ground(Vec2 point) const {
    const Cell cell = cell_of(point, lattice_m);
    const auto corner = [&](int right, int down) {
        return relief({(cell.x + right) * lattice_m, (cell.z + down) * lattice_m}).ground;
    };
    const double x = point.x / lattice_m - cell.x;
    const double z = point.z / lattice_m - cell.z;
    // Each square is cut from its north-west corner to its south-east one.
    const double first = corner(0, 0);
    const double middle = x > z ? corner(1, 0) : corner(0, 1);
    return first + (middle - first) * std::max(x, z) + (corner(1, 1) - middle) * std::min(x, z);
}

double Terrain::woodland(Vec2 point, const Relief& relief) const {
    if (spec_.landform == Landform::flat) {
        return 0;
    }
    const double stands = noise_of(12, point, 210) + 0.35 * noise_of(13, point, 60);
    const double clearing = ramp(45, 120, distance(point, start_.place));
    return ramp(-0.1, 0.3, stands + 0.12) * ramp(4, 22, relief.to_water_m) * clearing;
}

Vec2 Terrain::waterside(Vec2 point) const {
    constexpr double inside_m = 0.3;
    if (spec_.landform == Landform::flat) {
        return {std::max(point.x, lake_shore_x + inside_m), point.z};
    }
    const Course course = course_at(point);
    const double edge = (course.half_width - inside_m) / course.squareness;
    return {point.x, std::clamp(point.z, course.centre_z - edge, course.centre_z + edge)};
}

} // namespace ochre
