#include "world/terrain.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"

#include <bit>
#include <cmath>

namespace ochre {
namespace {

constexpr double lake_shore_x = 100;
constexpr double test_lake_depth_m = 30;

} // namespace

Terrain::Terrain(const TerrainSpec& spec, const Terrain* kin)
    : spec_(spec), noise_seed_(Dice(spec.seed, "terrain").bits()),
      sculptor_(noise_seed_, spec.sculpting.countrysides) {
    if (spec.landform == Landform::flat) {
        return;
    }
    const Drainage* known =
        kin != nullptr && kin->spec_.seed == spec.seed ? kin->drainage() : nullptr;
    drainage_.emplace(known != nullptr ? known->atlas() : std::make_shared<Atlas>(spec.seed),
                      static_cast<bool>(spec.sculpting));
}

double Terrain::noise_of(int layer, Vec2 point, double size_m) const {
    return noise_layer(noise_seed_, layer, point, size_m);
}

double Terrain::water_level(Vec2 point) const {
    return relief(point).water;
}

double Terrain::bed_depth(Vec2 point) const {
    if (!drainage_) {
        return -relief(point).ground;
    }
    const Drained drained = drained_at(point);
    return drained.to_water_m > 0 ? 0 : drained.depth_m;
}

Drained Terrain::drained_at(Vec2 point) const {
    constexpr double pool_depth_m = 0.35;
    Drained drained = drainage()->at(point);
    const double boggy = ramp(0.13, 0.09, drained.rugged) * ramp(560, 660, drained.rain_mm) *
                         ramp(200, 140, drained.to_water_m) * ramp(4, 22, drained.to_water_m) *
                         ramp(500, 900, drained.to_sea_m);
    if (boggy > 0) {
        const double to_pool_m = mix(drained.to_water_m, 5 - 24 * noise_of(12, point, 42), boggy);
        drained.to_water_m = std::min(drained.to_water_m, to_pool_m);
        drained.depth_m = std::clamp(-0.2 * drained.to_water_m, 0.0, pool_depth_m);
    }
    for (const Round& pond : spec_.drawing.ponds) {
        if (const double to_pond_m = distance(point, pond.middle) - pond.radius_m;
            to_pond_m < drained.to_water_m) {
            drained.to_water_m = to_pond_m;
            drained.depth_m = std::clamp(-0.2 * to_pond_m, 0.0, 1.0);
        }
    }
    return drained;
}

double Terrain::hills(Vec2 point, const Drained& drained) const {
    const double out = drained.to_valley_m;
    if (out < 200) {
        return 0;
    }
    const double rugged = std::min(drained.rugged, 1.0);
    const double slopes = ramp(200, 1500, out) * (170 + 70 * noise_of(3, point, 640)) * rugged;
    const double knolls = noise_of(4, point, 230);
    const double bluff = ramp(0.30, 0.33, knolls) * ramp(0.05, 0.45, noise_of(5, point, 170));
    return slopes + ramp(200, 700, out) *
                        (mix(4, 12, rugged) * (knolls + 1) + 14 * bluff * ramp(0.15, 0.4, rugged));
}

double Terrain::mountains(Vec2 point, const Drained& drained) const {
    const double share = ramp(900, 2600, drained.to_valley_m) * ramp(0.3, 1.1, drained.rugged);
    if (share == 0) {
        return 0;
    }
    const auto ridge = [&](int layer, double size_m) {
        const double crest = 1 - std::min(1.0, std::abs(noise_of(layer, point, size_m)) * 1.4);
        return crest * crest;
    };
    const double massif = ridge(6, 2300);
    const double peaks = 0.16 + 0.42 * massif + (0.12 + 0.2 * massif) * ridge(7, 900) +
                         0.08 * ridge(8, 380) + 0.02 * noise_of(9, point, 130);
    // Here and there a pass leads from one valley to the next.
    const double unbroken = ramp(-0.32, -0.02, noise_of(11, point, 9000));
    return spec_.mountain_height_m * share * unbroken * peaks;
}

Relief Terrain::relief(Vec2 point) const {
    if (!drainage_) {
        return {.ground = std::clamp((lake_shore_x - point.x) * 3, -test_lake_depth_m, 0.0),
                .to_water_m = lake_shore_x - point.x};
    }
    const std::uint64_t hash = scramble(scramble(std::bit_cast<std::uint64_t>(point.x)) +
                                        std::bit_cast<std::uint64_t>(point.z));
    return reliefs_.get(point, hash, [&] { return work_out(point); });
}

Relief Terrain::work_out(Vec2 point) const {
    const Drained drained = drained_at(point);
    Relief relief = bare_relief(point, drained);
    if (!spec_.sculpting || relief.to_water_m <= 0) {
        return relief;
    }
    if (const std::optional<LandmarkSite> site = landmark_by(point)) {
        site->shape_ground(relief, point);
    }
    if (const Cave* cave = drained.to_valley_m < furthest_cave_hill_m
                               ? caves_.in(*this, cell_of(point, region_m))
                               : nullptr) {
        cave->shape_ground(relief, point);
    }
    return relief;
}

const std::optional<LandmarkSite>& Terrain::known_landmark(Cell square) const {
    return landmarks_.get(
        square, static_cast<std::uint64_t>(square.x) + 32 * static_cast<std::uint64_t>(square.z),
        [&] {
            return drainage_ && !spec_.sculpting.landmarks.empty() ? site_landmark(*this, square)
                                                                   : std::nullopt;
        });
}

std::optional<LandmarkSite> Terrain::landmark_in(Cell square) const {
    return known_landmark(square);
}

std::optional<LandmarkSite> Terrain::landmark_by(Vec2 point) const {
    const std::optional<LandmarkSite>& site = known_landmark(cell_of(point, landmark_square_m));
    return site && distance(site->centre, point) < landmark_reach_m ? site : std::nullopt;
}

std::optional<Vec2> Terrain::rillside(Vec2 point) const {
    constexpr double within_m = 40;
    constexpr double inside_m = 0.4;
    const auto gap = [&](Vec2 place) { return relief(place).rill.to_edge_m() + inside_m; };
    for (int step = 0; step < 6; ++step) {
        const double here = gap(point);
        if (here < inside_m / 2 || here > within_m) {
            return here > within_m ? std::nullopt : std::optional(point);
        }
        point =
            point -
            unit(Vec2{gap(point + Vec2{0.1, 0}) - here, gap(point + Vec2{0, 0.1}) - here}) * here;
    }
    return std::nullopt;
}

Relief Terrain::bare_relief(Vec2 point) const {
    return drainage_ ? bare_relief(point, drained_at(point)) : relief(point);
}

[[gnu::flatten]] Relief Terrain::bare_relief(Vec2 point, const Drained& drained) const {
    const double to_water = drained.to_water_m;
    Relief relief{drained.level_m - drained.depth_m,
                  drained.level_m,
                  to_water,
                  drained.to_sea_m,
                  drained.rugged,
                  drained.rain_mm};
    relief.white_water = static_cast<float>(drained.river.white_water);
    relief.footing.gravel = static_cast<float>(drained.river.gravel);
    if (to_water > 0) {
        const double bank = std::min(to_water * 0.2, 1.0) + std::min(to_water, 500.0) * 0.016;
        const double swell = ramp(4, 90, to_water) * (1.6 + 1.8 * noise_of(10, point, 75));
        relief.ground += bank + swell + hills(point, drained) + mountains(point, drained);
        if (spec_.sculpting) {
            sculptor_.carve(relief, point, drained, *drainage());
        }
        for (const Round& knoll : spec_.drawing.knolls) {
            relief.ground += knoll.height_m *
                             ramp(knoll.radius_m, 0, distance(point, knoll.middle)) *
                             ramp(0, 12, to_water);
        }
    }
    return relief;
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

Vec2 Terrain::slope(Vec2 point) const {
    constexpr double step_m = 0.01;
    const double here = ground(point);
    return Vec2{ground(point + Vec2{step_m, 0}) - here, ground(point + Vec2{0, step_m}) - here} *
           (1 / step_m);
}

Vec2 Terrain::landward(Vec2 point) const {
    if (!drainage_) {
        return {-1, 0};
    }
    const auto to_water = [&](Vec2 step) { return drained_at(point + step).to_water_m; };
    const double here = to_water({});
    return unit(Vec2{to_water({0.01, 0}) - here, to_water({0, 0.01}) - here});
}

Vec2 Terrain::current(Vec2 point) const {
    const Drained here = drainage_ ? drainage_->at(point) : Drained{};
    if (!drainage_ || here.current_m_s == Vec2{}) {
        return {};
    }
    const Vec2 along = right_of(landward(point));
    return along * (dot(along, here.current_m_s) * ramp(0, -4, here.to_water_m));
}

Vec2 Terrain::drift(Vec2 point) const {
    const Cell square = cell_of(point, 1);
    return drifts_.get(
        square, static_cast<std::uint64_t>(square.x) + 16 * static_cast<std::uint64_t>(square.z),
        [&] { return current(centre_of(square, 1)); });
}

std::optional<Vec2> Terrain::waterside(Vec2 point) const {
    constexpr double inside_m = 0.3;
    if (!drainage_) {
        return Vec2{std::max(point.x, lake_shore_x + inside_m), point.z};
    }
    // Newton's method, down the slope of the distance to water.
    // Among pools it may go round in circles, so after a time it makes for the river instead.
    constexpr int steps = 16;
    int step = 0;
    const auto gap = [&](Vec2 place) {
        return (step < steps ? drained_at(place) : drainage_->at(place)).to_water_m + inside_m;
    };
    for (; step < 2 * steps; ++step) {
        const double here = gap(point);
        if (here < inside_m / 2) {
            return point;
        }
        const Vec2 slope{gap(point + Vec2{1, 0}) - here, gap(point + Vec2{0, 1}) - here};
        if (slope == Vec2{}) {
            break;
        }
        point = point - unit(slope) * (here / std::max(length(slope), here > 20 ? 1.3 : 0.5));
    }
    return std::nullopt;
}

} // namespace ochre
