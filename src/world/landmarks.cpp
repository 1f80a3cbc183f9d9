#include "world/landmarks.hpp"

#include "world/climate.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

constexpr int spots_across = 4;
constexpr double spot_square_m = landmark_square_m / spots_across;
/// Of the squares that suit any.
constexpr double share_with_one = 0.34;

Tor tor_of(const LandmarkShape& shape) {
    return {0.4 * shape.radius_m, shape.height_m, 1.9 * shape.radius_m};
}

/// From the edge of a tongue of ice or lava, which ends at the middle and spreads behind it;
/// negative on it.
double to_tongue_m(Vec2 local, double radius_m) {
    const double spread_m = 1.3 * radius_m * ramp(-0.5 * radius_m, -1.3 * radius_m, local.x);
    return distance(local, {std::clamp(local.x, -1.3 * radius_m, -0.7 * radius_m),
                            std::clamp(local.z, -spread_m, spread_m)}) -
           0.9 * radius_m;
}

/// From the middle to either end of a cliff.
double arms_m(const LandmarkShape& shape) {
    return shape.radius_m * (shape.stands == Stands::coast ? 2.3 : 1.3);
}

/// Of a terraced mound's five steps.
double steps_up(Vec2 local, double radius_m, double ragged) {
    return 5 * ramp(1.05, 0.3, length(local) / radius_m * (1 + 0.25 * ragged));
}

/// From the middle to the foot of a cliff. One on the coast stands forward, into the sea.
double brink_m(const LandmarkShape& shape) {
    return shape.radius_m * (shape.stands == Stands::coast ? 0.6 : -0.2);
}

double cliff_m(const LandmarkShape& shape, Vec2 local, double ragged, double rough) {
    const double radius_m = shape.radius_m;
    // Its arms reach forward, round the pool; and each bed stands back from the one below.
    const double behind_m = brink_m(shape) + 0.4 * local.z * local.z / radius_m - local.x;
    const double broken = ramp(3, 10, std::abs(local.z));
    const auto bed = [&](double back_m) { return ramp(-1.5, 1.5, behind_m - back_m * broken); };
    const double beds = 0.45 * bed(6 * ragged + 2 * rough) + 0.3 * bed(4 + 4 * ragged - 4 * rough) +
                        0.25 * bed(9 - 5 * ragged + 3 * rough);
    return shape.height_m * beds * (1 + broken * (0.1 + 0.16 * ragged)) *
           ramp(arms_m(shape), arms_m(shape) - radius_m, std::abs(local.z)) *
           ramp(-2 * radius_m, -0.55 * radius_m, local.x);
}

double rise_m(const LandmarkShape& shape, Vec2 local, double ragged, double rough) {
    const double radius_m = shape.radius_m;
    const double out = length(local) / radius_m;
    const double lobed = out * (1 + 0.25 * ragged);
    switch (shape.contour) {
    case Contour::mound:
        return shape.height_m * ramp(1.1, 0, lobed) * (1 + 0.22 * rough);
    case Contour::cone:
        return shape.height_m * std::clamp(std::min(1.25 - out, 0.72 + 4 * out * out), 0.0, 1.0);
    case Contour::hollow:
        return -shape.height_m * ramp(1, 0.35, lobed);
    case Contour::cliff:
        return cliff_m(shape, local, ragged, rough);
    case Contour::tower:
        return tor_of(shape).rise_m(local, 5 * ragged + 2 * rough);
    case Contour::pit:
        return -tor_of(shape).rise_m({-local.x, local.z}, 4 * ragged + 2 * rough);
    case Contour::tongue:
        return shape.height_m * (1 + 0.14 * rough) *
               ramp(-2.1 * radius_m, -0.9 * radius_m, local.x) *
               ramp(2, -0.5 * shape.height_m - 2,
                    to_tongue_m(local, radius_m) + 10 * ragged + 5 * rough);
    case Contour::steps: {
        const double risers = steps_up(local, radius_m, ragged);
        const auto whole = static_cast<double>(floor_of(risers));
        return shape.height_m / 5 * (whole + ramp(0.55, 1, risers - whole));
    }
    case Contour::level:
        break;
    }
    return 0;
}

bool suits(const LandmarkShape& shape, const Relief& relief) {
    const double height_m = relief.above_valley();
    if ((shape.contour == Contour::hollow || shape.contour == Contour::pit) &&
        height_m < shape.height_m + 1) {
        return false;
    }
    switch (shape.stands) {
    case Stands::coast:
        return is_between(relief.to_sea_m, 8, 55) && relief.to_water_m == relief.to_sea_m;
    case Stands::hillside:
        return is_between(height_m, 10, 90) && relief.to_water_m > landmark_reach_m;
    case Stands::valley:
        break;
    }
    return height_m < 30 && relief.to_water_m > landmark_reach_m;
}

/// Its place in the spec's list.
std::uint32_t countryside_at(const Sculpting& sculpting, Vec2 point, const Relief& relief) {
    const double mean_c = mean_temperature_c(point, relief.water);
    const auto unlike = [&](const Countryside& country) {
        if (country.lies == Lies::inland) {
            return misfit(country, mean_c, relief.rain_mm);
        }
        return country.lies != Lies::nowhere && lie_of(country.lies, relief, mean_c) > 0.5 ? -1
                                                                                           : 1e9;
    };
    return static_cast<std::uint32_t>(std::ranges::min_element(sculpting.countrysides, {}, unlike) -
                                      sculpting.countrysides.begin());
}

/// Whether the ground round it can be levelled without making a cliff.
bool is_gentle(const Terrain& terrain, const LandmarkSite& site) {
    const double radius_m = site.shape.radius_m;
    return std::ranges::all_of(
        std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Vec2 way) {
            const Relief rim = terrain.bare_relief(site.centre + way * (1.5 * radius_m));
            return std::abs(rim.ground_or_water() - site.floor_m) < 4 + 0.12 * radius_m;
        });
}

/// Far enough inside its square that no other need be asked about it.
Vec2 spot_in(std::uint64_t seed, Cell square) {
    constexpr double leeway_m = spot_square_m / 2 - landmark_reach_m - 8;
    Dice dice(seed, "landmark spot", square.x, square.z);
    const Vec2 shift{dice.between(-leeway_m, leeway_m), dice.between(-leeway_m, leeway_m)};
    return centre_of(cell_of(centre_of(square, spot_square_m) + shift, plot_m), plot_m);
}

} // namespace

Vec2 LandmarkSite::pool() const {
    if (shape.contour == Contour::tongue) {
        return centre + facing * (0.2 * shape.radius_m + shape.pool_m + 6);
    }
    return shape.contour == Contour::cliff ? centre + facing * (0.7 * shape.pool_m + brink_m(shape))
                                           : centre;
}

Vec2 LandmarkSite::approach() const {
    if (shape.stands == Stands::coast) {
        return centre + laid_along(facing, {-0.3 * shape.radius_m, 0});
    }
    // How far each contour reaches forward.
    constexpr ForEach<Contour, double> fronts{{0.5, 1, 1.25, 1, 0.3, 0.6, 0.6, 1, 0.9}};
    return centre + facing * (fronts[shape.contour] * shape.radius_m + 12);
}

double LandmarkSite::prospect_at(Vec2 place) const {
    const Vec2 local = seen_along(facing, place - centre);
    const double half_m = 0.45 * shape.radius_m + 0.3 * std::max(0.0, local.x);
    return ramp(1.4 * half_m, half_m, length(Vec2{std::min(0.0, local.x), local.z})) *
           ramp(landmark_reach_m, 0.6 * landmark_reach_m, length(local));
}

double LandmarkSite::glade_at(Vec2 place) const {
    return std::max({prospect_at(place), share_of(place),
                     ramp(1.4 * shape.radius_m, shape.radius_m, distance(place, centre)) *
                         (shape.contour == Contour::pit ? 0 : 1)});
}

double LandmarkSite::share_of(Vec2 place) const {
    const Vec2 local = seen_along(facing, place - centre);
    const double ragged_m = 7 * noise(key, place, 26);
    if (shape.contour == Contour::tongue) {
        return ramp(9, 2, to_tongue_m(local, shape.radius_m) + ragged_m);
    }
    constexpr ForEach<Contour, double> spreads{{1, 1, 1.25, 1, 0.8, 0.6, 1, 1, 0.55}};
    const double radius_m = shape.radius_m * spreads[shape.contour];
    return ramp(1.2 * radius_m, 0.8 * radius_m, length(local) + ragged_m);
}

void LandmarkSite::shape_ground(Relief& relief, Vec2 point) const {
    const Vec2 local = seen_along(facing, point - centre);
    const double ashore = ramp(0, 6, relief.to_water_m);
    const double own =
        ashore * ramp(1.7 * shape.radius_m + 35, 1.1 * shape.radius_m, length(local));
    const double fades = ashore * ramp(landmark_reach_m, landmark_reach_m - 25, length(local));
    const double ragged = noise(key, point, 26);
    const double rough = noise(key + 1, point, 8);
    relief.ground = mix(relief.ground, floor_m, own) + fades * rise_m(shape, local, ragged, rough);
    relief.footing.bog *= static_cast<float>(1 - own);
    relief.footing.stones *= static_cast<float>(1 - own);
    if (own > 0.02) {
        relief.rill = {};
    }
    if (shape.pool_m > 0) {
        relief.rill.to_pool_m =
            std::min(relief.rill.to_pool_m,
                     static_cast<float>(distance(point, pool()) -
                                        shape.pool_m * (1 + 0.2 * noise(key + 2, point, 9))));
    }
    if (const double up = steps_up(local, shape.radius_m, ragged);
        shape.contour == Contour::steps && shape.pool_m > 0 && is_between(up, 0.02, 4.8)) {
        // Water lies on each tread.
        const double off_tread = std::abs(up - static_cast<double>(floor_of(up + 0.2)) - 0.3);
        relief.rill.to_pool_m =
            std::min(relief.rill.to_pool_m, static_cast<float>(4 * off_tread - 0.9 + 1.5 * rough));
    }
    if (shape.stream && is_between(local.x - brink_m(shape), -0.3 * shape.radius_m, 4)) {
        // It is several brooks wide.
        relief.rill.from_brook_m = static_cast<float>(local.z / 4);
        relief.white_water = 1;
    }
}

std::optional<LandmarkSite> site_landmark(const Terrain& terrain, Cell square) {
    const TerrainSpec& spec = terrain.spec();
    Dice dice(spec.seed, "landmark", square.x, square.z);
    if (!dice.chance(share_with_one)) {
        return std::nullopt;
    }
    // Each kind rolls once for the square, so one that suits few of its spots is no rarer for it.
    const std::uint64_t key = dice.bits();
    std::optional<LandmarkSite> best;
    double least = 1e9;
    for (int i = 0; i < spots_across * spots_across; ++i) {
        const int turn = (i * 7 + static_cast<int>(key % 16)) % (spots_across * spots_across);
        const Vec2 spot = spot_in(spec.seed, {square.x * spots_across + turn % spots_across,
                                              square.z * spots_across + turn / spots_across});
        const Relief relief = terrain.bare_relief(spot);
        if (relief.to_water_m <= 0 || !is_on_continent(at_height(spot * 1.001, 0)) ||
            distance(spot, spec.start.place) < 2 * landmark_reach_m) {
            continue;
        }
        const std::uint32_t country = countryside_at(spec.sculpting, spot, relief);
        for (std::size_t index = 0; index < spec.sculpting.landmarks.size(); ++index) {
            const LandmarkPlan& plan = spec.sculpting.landmarks[index];
            const double roll = Dice(key, "kind", index).fraction();
            const LandmarkSite site{square, index, plan.shape, spot, {1, 0}, relief.ground, key};
            if (roll < least * plan.shape.odds && suits(plan.shape, relief) &&
                std::ranges::count(plan.countrysides, country) > 0 && is_gentle(terrain, site)) {
                least = roll / plan.shape.odds * (1 - 1e-9);
                best = site;
            }
        }
    }
    if (best) {
        best->facing = terrain.landward(best->centre) * -1;
    }
    return best;
}

} // namespace ochre
