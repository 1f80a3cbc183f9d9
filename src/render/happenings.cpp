#include "render/happenings.hpp"

#include "render/particles.hpp"
#include "render/precipitation.hpp"
#include "sim/queries/happenings.hpp"

#include <ranges>

namespace ochre {
namespace {

constexpr glm::vec3 smoke_grey{0.36F, 0.33F, 0.31F};

void add_flat(Triangles& to, const View& view,
              std::initializer_list<std::pair<Vec3, glm::u8vec4>> corners, bool glows = false) {
    const auto normal = packed_normal({0, 1, 0}, glows ? 1 : 0);
    for (const auto& [place, colour] : corners) {
        to.push_back({view.from_eye(place), normal, colour});
    }
    // And its other side.
    for (const auto& [place, colour] : std::views::reverse(corners)) {
        to.push_back({view.from_eye(place), normal, colour});
    }
}

Vec3 on_ground(const Staging& staging, Vec2 place) {
    const Terrain& terrain = staging.world.land.terrain();
    return at_height(place, terrain.ground_or_water(place));
}

/// Smoke that rises, widens and leans with the wind.
void add_plume(Triangles& to, const Staging& staging, Vec3 foot, double height_m,
               std::uint64_t seed, int billows) {
    Dice dice(seed, "plume");
    const double phase = dice.fraction();
    for (int billow = 0; billow < billows; ++billow) {
        const double through = std::fmod(
            phase + 1.0 * billow / billows + staging.seconds / (4 * std::sqrt(height_m)), 1.0);
        const Vec2 aside =
            staging.weather.wind_m_s * (0.07 * through * through) + dice.within(0.1 * through);
        const Vec3 place = foot + at_height(aside, through) * height_m;
        const double radius_m = height_m * mix(0.05, 0.26, through);
        if (staging.view.sees(place, radius_m)) {
            add_blob(to, staging.view.from_eye(place), radius_m,
                     smoke_grey * static_cast<float>(1 + 0.7 * through),
                     0.85 * ramp(0, 0.08, through) * ramp(1, 0.45, through), false);
        }
    }
}

void add_tongue(Triangles& to, const Staging& staging, Vec3 foot, double height_m, double beat) {
    const double flicker =
        sine(7 * staging.seconds + beat) + 0.6 * sine(12.7 * staging.seconds + 3 * beat);
    const Vec2 across = right_of(unit(on_map(foot - staging.view.eye())));
    const Vec3 half = at_height(across * (0.3 * height_m), 0);
    const Vec3 rise =
        at_height(across * (0.08 * flicker) + staging.weather.wind_m_s * 0.04, 1 + 0.17 * flicker) *
        height_m;
    const auto red = packed_colour({1, 0.3F, 0.04F}, 0.75F);
    const auto yellow = packed_colour({1, 0.85F, 0.3F}, 0.95F);
    add_flat(to, staging.view,
             {{foot - half, red},
              {foot + half, red},
              {foot + rise, packed_colour({0.9F, 0.2F, 0}, 0.1F)}},
             true);
    add_flat(to, staging.view,
             {{foot - half * 0.55, yellow}, {foot + half * 0.55, yellow}, {foot + rise * 0.6, red}},
             true);
}

void add_wildfire(Triangles& to, const Staging& staging, const Occurrence& fire) {
    constexpr std::size_t most_plumes = 14;
    constexpr double close_m = 220;
    if (fire.flames.empty()) {
        add_plume(to, staging, on_ground(staging, fire.place), 260, 0, 16);
    }
    for (const Cell square : fire.flames) {
        Dice dice(0, "flames", square.x, square.z);
        const Vec2 middle = centre_of(square, fire_square_m);
        const Vec3 heart = on_ground(staging, middle);
        if (dice.chance(1.0 * most_plumes / static_cast<double>(fire.flames.size()))) {
            add_plume(to, staging, heart, 260, dice.bits(), 12);
        }
        if (!staging.view.sees(heart, fire_square_m)) {
            continue;
        }
        const bool close = distance(heart, staging.view.eye()) < close_m;
        add_blob(to, staging.view.from_eye(heart + Vec3{0, 4, 0}), 24, {1, 0.45F, 0.1F}, 0.3, true);
        Dice tongues(0, "tongues", square.x, square.z);
        for (int tongue = 0; tongue < (close ? 36 : 6); ++tongue) {
            const double tall = tongues.fraction();
            add_tongue(to, staging,
                       on_ground(staging, middle + tongues.within(0.62 * fire_square_m)),
                       tongue < 6 ? mix(6, 13, tall) : mix(1.2, 4.5, tall), 40 * tall);
        }
        if (close) {
            add_stream(
                to, {PuffKind::sparks, heart + Vec3{0, 3, 0}, staging.seconds, 6, tongues.bits()},
                0.5, staging.view, staging.weather.wind_m_s, 0.15);
        }
    }
}

/// A sheet round the eye, finest near it. The land hides whatever of it is not under water.
void add_flood(Triangles& to, const Staging& staging) {
    constexpr int rings = 20;
    constexpr int sides = 28;
    const World& world = staging.world;
    const Vec2 eye = on_map(staging.view.eye());
    const double rise_m = flood_rise_m(world, eye);
    if (rise_m < 0.03) {
        return;
    }
    std::vector<std::pair<Vec3, glm::u8vec4>> corners;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int side = 0; side <= sides; ++side) {
            const Vec2 place =
                eye + heading(full_turn * side / sides) * (3 * (std::pow(1.36, ring) - 1));
            const double level = world.land.terrain().water_level(place);
            const double swirl = sine(0.21 * place.x + 1.9 * staging.seconds) *
                                 sine(0.17 * place.z - 1.3 * staging.seconds);
            corners.emplace_back(
                at_height(place, std::min(level + rise_m, on_ground(staging, place).y + 0.7) +
                                     0.04 * swirl),
                packed_colour(blend({0.4F, 0.33F, 0.22F}, {0.56F, 0.5F, 0.38F}, 0.5 + 0.5 * swirl),
                              0.72F));
        }
    }
    for (std::size_t i = 0; i + sides + 2 < corners.size(); ++i) {
        if (i % (sides + 1) != sides) {
            add_flat(to, staging.view, {corners[i], corners[i + 1], corners[i + sides + 1]});
            add_flat(to, staging.view,
                     {corners[i + 1], corners[i + sides + 2], corners[i + sides + 1]});
        }
    }
}

/// A ragged patch on the ground or the ice.
void add_patch(Triangles& to, const Staging& staging, Vec2 middle, double radius_m,
               glm::vec3 colour, float opacity) {
    constexpr int sides = 11;
    const auto rim = [&](int side) {
        const double out_m =
            radius_m * Dice(0, "rim", floor_of(middle.x), side % sides).between(0.8, 1.2);
        return std::pair(on_ground(staging, middle + heading(full_turn * side / sides) * out_m) +
                             Vec3{0, 0.05, 0},
                         packed_colour(colour, 0.7F * opacity));
    };
    for (int side = 0; side < sides; ++side) {
        add_flat(to, staging.view,
                 {{on_ground(staging, middle) + Vec3{0, 0.05, 0}, packed_colour(colour, opacity)},
                  rim(side),
                  rim(side + 1)});
    }
}

void add_rotten_ice(Triangles& to, const Staging& staging, const Occurrence& thaw) {
    constexpr double patch_m = 14;
    constexpr glm::vec3 dark_water{0.07F, 0.13F, 0.17F};
    each_cell_near(on_map(staging.view.eye()), 90, patch_m, [&](Cell cell) {
        Dice dice(0, "rotten", cell.x, cell.z);
        const Vec2 place = centre_of(cell, patch_m) + dice.within(patch_m / 2);
        if (dice.chance(0.5) && staging.world.land.terrain().relief(place).to_water_m < -4 &&
            staging.world.frost_at(place).is_frozen()) {
            add_patch(to, staging, place, dice.between(1.5, 4), dark_water, 0.3F);
        }
    });
    for (const Vec2 hole : thaw.holes) {
        add_patch(to, staging, hole, ice_hole_m, dark_water, 1);
    }
}

/// They are drawn larger from afar, since it is by them that the place is found.
void add_circling_birds(Triangles& to, const Staging& staging, Vec2 place) {
    const Vec3 under = on_ground(staging, place);
    const double far_m = distance(under, staging.view.eye());
    const double span_m = std::max(0.7, far_m / 230);
    const auto black = packed_colour({0.03F, 0.03F, 0.04F});
    Dice dice(0, "birds");
    for (int bird = 0; bird < 18; ++bird) {
        const Vec2 out =
            heading(dice.between(0, full_turn) + staging.seconds * dice.between(0.15, 0.3));
        const Vec3 body = under + at_height(out * dice.between(0.2, 0.6), dice.between(0.5, 1.4)) *
                                      (45 + far_m / 14);
        const Vec3 ahead = at_height(right_of(out), -0.6) * (0.35 * span_m);
        const Vec3 lift{0, span_m * (0.3 + 0.25 * sine(5 * staging.seconds + bird)), 0};
        for (const double side : {-span_m, span_m}) {
            add_flat(to, staging.view,
                     {{body + ahead, black},
                      {body - ahead, black},
                      {body + at_height(out * side, 0) + lift, black}});
        }
    }
}

void add_ash_fall(Triangles& to, const Staging& staging, const Occurrence& fall) {
    // The mountain is far beyond sight, upwind.
    const Vec2 way = heading(Dice(fall.from.count, "mountain").between(0, full_turn));
    const double force = staging.world.force_at(fall, on_map(staging.view.eye()));
    if (force < 0.5) {
        add_plume(to, staging, staging.view.eye() + at_height(way * 2500, 0), 1500, 1, 28);
    }
    add_ash(to, force, staging.weather, staging.world, staging.view, staging.seconds);
}

} // namespace

void add_happenings(Triangles& lying, Triangles& airborne, const Staging& staging) {
    for (const Occurrence& occurrence : staging.world.fortune.occurrences) {
        switch (works_of(staging.world, occurrence)) {
        case Works::fire:
            add_wildfire(airborne, staging, occurrence);
            break;
        case Works::flood:
            add_flood(lying, staging);
            break;
        case Works::thin_ice:
            add_rotten_ice(lying, staging, occurrence);
            break;
        case Works::mired:
            add_patch(lying, staging, occurrence.place, 7, {0.16F, 0.12F, 0.08F}, 1);
            [[fallthrough]];
        case Works::carrion:
            add_circling_birds(airborne, staging, occurrence.place);
            break;
        default:
            break;
        }
        if (staging.world.content[occurrence.happening].spell.ash) {
            add_ash_fall(airborne, staging, occurrence);
        }
    }
}

} // namespace ochre
