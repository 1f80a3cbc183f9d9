#include "render/lighting.hpp"

#include "render/precipitation.hpp"
#include "render/shapes.hpp"
#include "sim/queries/clouds.hpp"
#include "sim/queries/happenings.hpp"

namespace ochre {
namespace {

/// One of the light's colours, with the sun far down, on the horizon and well up.
struct ByHour {
    glm::vec3 night;
    glm::vec3 dusk;
    glm::vec3 day;

    glm::vec3 at(float sun_height) const {
        return sun_height < 0 ? glm::mix(dusk, night, glm::smoothstep(0.0F, 0.22F, -sun_height))
                              : glm::mix(dusk, day, glm::smoothstep(0.0F, 0.34F, sun_height));
    }
};

constexpr ByHour zenith{{0.02F, 0.03F, 0.09F}, {0.2F, 0.27F, 0.5F}, {0.25F, 0.48F, 0.83F}};
constexpr ByHour horizon{{0.07F, 0.1F, 0.19F}, {0.62F, 0.52F, 0.56F}, {0.74F, 0.81F, 0.89F}};
constexpr ByHour sun_glow{{0, 0, 0}, {0.6F, 0.14F, -0.25F}, {0.18F, 0.12F, 0.02F}};
constexpr ByHour sky_light{{0.17F, 0.21F, 0.36F}, {0.47F, 0.43F, 0.52F}, {0.5F, 0.55F, 0.67F}};
constexpr ByHour direct_light{{0.1F, 0.13F, 0.2F}, {0.85F, 0.42F, 0.16F}, {0.72F, 0.62F, 0.44F}};

void add_dome(Triangles& sky) {
    constexpr int sides = 24;
    constexpr std::array heights_deg{-90.0, -8.0, 0.0, 5.0, 11.0, 18.0, 26.0, 35.0, 45.0, 90.0};
    for (std::size_t ring = 1; ring < heights_deg.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            for (const auto& [step, below] :
                 {std::pair{0, 1}, {1, 1}, {1, 0}, {0, 1}, {1, 0}, {0, 0}}) {
                sky.push_back({to_gl(direction(full_turn * (side + step) / sides,
                                               radians(heights_deg[ring - below])))});
            }
        }
    }
}

/// A disc whose colour shows by `middle` at its centre and by `rim` at its edge.
void add_disc(Triangles& sky, glm::vec3 towards, double radius, int sides, glm::vec3 colour,
              float middle, float rim) {
    const glm::mat4 frame = placed(towards, towards, static_cast<float>(radius));
    const auto edge = [&](int side) {
        const glm::vec3 round = to_gl(at_height(heading(full_turn * side / sides), 0));
        return Vertex{frame * glm::vec4(0, round.x, round.z, 1), {}, packed_colour(colour, rim)};
    };
    for (int side = 0; side < sides; ++side) {
        sky.insert(sky.end(),
                   {{towards, {}, packed_colour(colour, middle)}, edge(side + 1), edge(side)});
    }
}

void add_stars(Triangles& sky, Turns now, Vec2 place, float clearness) {
    constexpr int stars = 900;
    // They gain a whole round on the sun in a year.
    const double turned = ratio(now % one_day, one_day) + ratio(now % one_year, one_year);
    Dice dice(0, "stars");
    for (int star = 0; star < stars; ++star) {
        const double rise = dice.between(-1, 1);
        const Vec3 towards = sky_direction(rise, full_turn * (turned + dice.fraction()), place);
        const double brightness = dice.between(0.25, 1);
        const auto shows = static_cast<float>(brightness) * clearness;
        if (towards.y > 0) {
            add_disc(sky, to_gl(towards), 0.0014 + 0.0014 * brightness, 3, {0.92F, 0.95F, 1}, shows,
                     shows);
        }
    }
}

/// The lit part alone: from the limb that faces the sun, to the edge of the shadow.
void add_moon(Triangles& sky, glm::vec3 moon, glm::vec3 sun, float shows) {
    constexpr int strips = 10;
    constexpr float radius = 0.026F;
    const glm::vec3 across = glm::cross(moon, sun + glm::vec3(0, 0, 1e-4F));
    const glm::vec3 up = glm::normalize(across) * radius;
    const glm::vec3 sunward = glm::cross(up, moon);
    const auto at = [&](int strip, float out) {
        const glm::vec3 round = to_gl(at_height(heading(pi * strip / strips), 0));
        return Vertex{moon + up * round.x + sunward * (round.z * out),
                      {},
                      packed_colour({0.95F, 0.95F, 0.9F}, shows)};
    };
    const float shadow = glm::dot(moon, sun);
    for (int strip = 0; strip < strips; ++strip) {
        const std::array corners{at(strip, 1), at(strip + 1, 1), at(strip + 1, shadow),
                                 at(strip, shadow)};
        for (const int corner : {0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0}) {
            sky.push_back(corners.at(corner));
        }
    }
}

glm::vec3 greyed(glm::vec3 colour, double share, float brightness) {
    const glm::vec3 grey = glm::vec3(0.94F, 1, 1.08F) * glm::dot(colour, {0.3F, 0.5F, 0.2F});
    return glm::mix(colour, grey * brightness, static_cast<float>(share));
}

/// The light of the hour under a clear sky.
Lighting clear_light(Turns now, Vec2 place) {
    const glm::vec3 sun = to_gl(sun_direction(now, place));
    const Vec3 moon = moon_direction(now, place);
    const double moonlight = ramp(0, 0.15, moon.y) * (1 - cosine(full_turn * moon_phase(now))) / 2;
    // The light passes from sun to moon while it is at its weakest.
    constexpr double handover = -0.06;
    const bool by_sun = sun.y > handover;
    const double strength = ramp(0, 0.07, std::abs(sun.y - handover)) *
                            (by_sun ? 1 - 0.3 * ramp(0.4, 0.95, sun.y) : 1.5 * moonlight);
    return {.to_sun = sun,
            .to_light = by_sun ? sun : to_gl(moon),
            .direct_light = direct_light.at(sun.y) * static_cast<float>(strength),
            .sky_light = sky_light.at(sun.y),
            .zenith = zenith.at(sun.y),
            .horizon = horizon.at(sun.y),
            .sun_glow = sun_glow.at(sun.y)};
}

void dull(Lighting& lighting, const Weather& weather) {
    const double overcast = std::max(ramp(0.6, 1, weather.cloud), weather.fog);
    const auto gloom =
        static_cast<float>(1 - 0.3 * ramp(0, 1.5, weather.rain_mm_h()) - 0.15 * weather.thunder);
    lighting.direct_light *= static_cast<float>(1 - 0.75 * overcast);
    lighting.sun_glow *= static_cast<float>(1 - 0.85 * overcast);
    lighting.sky_light = greyed(lighting.sky_light, overcast, 1.3F * gloom);
    lighting.zenith = greyed(lighting.zenith, overcast, 1.25F * gloom);
    lighting.horizon = greyed(lighting.horizon, overcast, 0.92F * gloom);
    lighting.zenith =
        glm::mix(lighting.zenith, lighting.horizon, static_cast<float>(0.8 * weather.fog));
    const double whiteout =
        weather.is_snowing() ? weather.fog * ramp(8, 18, length(weather.wind_m_s)) : 0;
    const double murk = weather.fall_mm_h / (weather.is_snowing() ? 900 : 4000) +
                        weather.fog * weather.fog / 160 + whiteout / 35;
    lighting.seen_to = static_cast<float>(1 / (1 / 11'000.0 + murk));
}

/// Smoke, dust and ash brown the light, and a drought withers the leaves.
void trouble(Lighting& lighting, const World& world, Vec2 place) {
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        const Spell& spell = world.content[occurrence.happening].spell;
        const double force = world.force_at(occurrence, place);
        const double soot = spell.fall_mm_h > 0 ? 0 : std::min(1.0, 2 * force * spell.haze);
        const glm::vec3 tint =
            blend(glm::vec3(1), glm::vec3(1, 0.82F, 0.6F) * (spell.ash ? 0.62F : 1), soot);
        for (glm::vec3* light :
             {&lighting.direct_light, &lighting.sky_light, &lighting.zenith, &lighting.horizon}) {
            *light *= tint;
        }
        lighting.season.x = std::max(lighting.season.x, static_cast<float>(force * spell.dries));
    }
}

/// Under a thick canopy the sun is dim, the light green and the air misty.
void close_in(Lighting& lighting, const World& world, Vec3 eye) {
    constexpr double thickest = 0.55;
    const Relief relief = world.land.terrain().relief(on_map(eye));
    const Cover cover = world.land.cover(on_map(eye), relief);
    const double closed = ramp(0.2, thickest, cover.mixed(&Biome::canopy)) *
                          world.land.woodland(on_map(eye), relief, cover) *
                          ramp(20, 8, eye.y - relief.ground);
    lighting.direct_light *= static_cast<float>(1 - 0.45 * closed);
    lighting.sky_light *= blend(glm::vec3(1), {0.88F, 0.98F, 0.78F}, closed);
    lighting.horizon *= blend(glm::vec3(1), {0.62F, 0.76F, 0.56F}, closed);
    lighting.seen_to = static_cast<float>(1 / (1 / lighting.seen_to + closed / 200));
}

void add_cloud(Triangles& to, const Cloud& cloud, const View& view) {
    constexpr int puffs = 6;
    Dice dice(cloud.shape, "puffs");
    const auto grey = static_cast<std::uint8_t>(mix(250, 150, cloud.heaviness));
    for (int puff = 0; puff < puffs; ++puff) {
        const double along = 2.0 * puff / (puffs - 1) - 1;
        const double size = dice.between(0.34, 0.5) * (1.15 - 0.5 * along * along);
        const Vec3 middle = at_height(Vec2{0.75 * along, 0} + dice.within(0.42), 0);
        const Part part{.shape = Shape::ball,
                        .from = middle - Vec3{0, 0.25 * size, 0},
                        .to = middle + Vec3{0, 0.95 * size, 0},
                        .radius_m = {size},
                        .sides = cloud.radius_m > 0.07 * distance(cloud.centre, view.eye()) ? 7 : 5,
                        .rough = 0.1,
                        .colour = {grey, grey, static_cast<std::uint8_t>(grey + 4)}};
        append(to, triangles_of(part, dice.bits()),
               placed(view.from_eye(cloud.centre), {1, 0, 0}, static_cast<float>(cloud.radius_m)));
    }
}

} // namespace

Lighting lighting_of(const World& world, const Weather& weather, const Snapshot& snapshot,
                     const View& view, double seconds) {
    const Vec2 place = on_map(view.eye());
    Lighting lighting = clear_light(world.now, place);
    const double flicker = 1 + 0.06 * sine(seconds * 11) + 0.05 * sine(seconds * 4.3);
    lighting.fire_light = to_gl(Vec3{2.9, 1.8, 0.8} * flicker);
    dull(lighting, weather);
    lighting.direct_light *=
        static_cast<float>(1 - 0.7 * shade_at(world, place) * ramp(1, 0.7, weather.cloud));
    if (is_lightning(weather, seconds)) {
        lighting.sky_light += glm::vec3(0.12F, 0.12F, 0.18F);
    }

    const Frost frost = world.frost_at(place);
    const Leaves leaves = leaves_at(place, world.land.terrain().water_level(place), world.now);
    lighting.season = glm::dvec4(leaves.turned, leaves.fallen, ramp(0, 0.06, frost.snow_m),
                                 frost.is_frozen() ? 1 : 0);
    trouble(lighting, world, place);
    close_in(lighting, world, view.eye());

    if (view.eye().y < world.land.terrain().water_level(place) &&
        world.land.water_depth(place) > 0) {
        lighting.murk = {to_gl(world.land.biome_at(place).deep) * lighting.sky_light.g * 1.4F, 1};
        lighting.zenith = lighting.horizon = lighting.murk;
        lighting.sun_glow = {};
    }
    std::vector<glm::vec4> fires;
    for (const Figure& figure : snapshot.figures) {
        if (figure.light_m > 0) {
            fires.emplace_back(view.from_eye(figure.position + Vec3{0, figure.held ? 1.7 : 0.8, 0}),
                               1 / (figure.light_m * figure.light_m));
        }
    }
    if (const std::optional<Vec2> flames = flames_near(world, place, 300)) {
        fires.emplace_back(
            view.from_eye(at_height(*flames, world.land.terrain().ground(*flames) + 8)),
            1.0 / (90 * 90));
    }
    std::ranges::sort(fires, {}, [](glm::vec3 fire) { return glm::length(fire); });
    fires.resize(lighting.fires.size(), {0, -1e5F, 0, 1});
    std::ranges::copy(fires, lighting.fires.begin());
    return lighting;
}

Triangles sky_of(const Lighting& lighting, const Weather& weather, Turns now, Vec2 place) {
    Triangles sky;
    add_dome(sky);
    const auto clearness =
        static_cast<float>(ramp(0.95, 0.6, weather.cloud) * (1 - 0.8 * weather.fog));
    if (clearness == 0) {
        return sky;
    }
    const glm::vec3 sun = lighting.to_sun;
    const float darkness = glm::smoothstep(0.02F, 0.2F, -sun.y);
    if (darkness > 0) {
        add_stars(sky, now, place, darkness * clearness);
    }
    const glm::vec3 hue = glm::mix(glm::vec3(1, 0.75F, 0.4F), glm::vec3(1, 0.98F, 0.88F),
                                   glm::smoothstep(0.0F, 0.3F, sun.y));
    add_moon(sky, to_gl(moon_direction(now, place)), sun, clearness * (0.4F + 0.6F * darkness));
    add_disc(sky, sun, 0.16, 24, hue, 0.6F * clearness, 0);
    add_disc(sky, sun, 0.028, 24, hue, clearness, clearness);
    return sky;
}

void add_clouds(Triangles& to, const std::vector<Cloud>& clouds, const View& view) {
    for (const Cloud& cloud : clouds) {
        if (view.sees(cloud.centre, 1.6 * cloud.radius_m)) {
            add_cloud(to, cloud, view);
        }
    }
}

} // namespace ochre
