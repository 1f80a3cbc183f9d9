#include "render/heavens.hpp"

#include "render/shapes.hpp"
#include "world/sky.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

constexpr double clouds_seen_m = 13'000;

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

void add_stars(Triangles& sky, Turns now, float darkness) {
    constexpr int stars = 700;
    const auto turned = static_cast<float>(full_turn * ratio(now % one_day, one_day));
    const glm::mat3 wheel = glm::rotate(glm::mat4(1), -turned, {0, 1, -1});
    Dice dice(0, "stars");
    for (int star = 0; star < stars; ++star) {
        const double height = dice.between(-1, 1);
        const Vec2 round = unit(dice.within(1)) * std::sqrt(1 - height * height);
        const glm::vec3 towards = wheel * to_gl(at_height(round, height));
        const double brightness = dice.between(0.25, 1);
        const auto shows = static_cast<float>(brightness) * darkness;
        if (towards.y > 0) {
            add_disc(sky, towards, 0.0014 + 0.0014 * brightness, 3, {0.92F, 0.95F, 1}, shows,
                     shows);
        }
    }
}

void add_cloud(Triangles& to, const Cloud& cloud, const View& view) {
    constexpr int puffs = 6;
    Dice dice(cloud.shape, "puffs");
    for (int puff = 0; puff < puffs; ++puff) {
        const double along = 2.0 * puff / (puffs - 1) - 1;
        const double size = dice.between(0.34, 0.5) * (1.15 - 0.5 * along * along);
        const Vec3 middle = at_height(Vec2{0.75 * along, 0} + dice.within(0.42), 0);
        const Part part{.shape = Shape::ball,
                        .from = middle - Vec3{0, 0.25 * size, 0},
                        .to = middle + Vec3{0, 0.95 * size, 0},
                        .radius_m = {size},
                        .sides = 7,
                        .rough = 0.1,
                        .colour = {250, 250, 252}};
        append(to, triangles_of(part, dice.bits()),
               placed(view.from_eye(cloud.centre), {1, 0, 0}, static_cast<float>(cloud.radius_m)));
    }
}

} // namespace

Lighting lighting_of(const Snapshot& snapshot, const View& view, double seconds) {
    const glm::vec3 sun = to_gl(sun_direction(snapshot.now, on_map(view.eye())));
    // The light passes from sun to moon while it is at its weakest.
    constexpr float handover = -0.06F;
    const float strength = glm::smoothstep(0.0F, 0.07F, std::abs(sun.y - handover));
    const double flicker = 1 + 0.06 * sine(seconds * 11) + 0.05 * sine(seconds * 4.3);
    const glm::vec3 ambient = sky_light.at(sun.y);
    Lighting lighting{.to_sun = sun,
                      .to_light = sun.y > handover ? sun : -sun,
                      .direct_light = direct_light.at(sun.y) * strength,
                      .sky_light = ambient,
                      .zenith = zenith.at(sun.y),
                      .horizon = horizon.at(sun.y),
                      .sun_glow = sun_glow.at(sun.y),
                      .fire_light = to_gl(Vec3{2.3, 1.15, 0.35} * (flicker * (0.7 - ambient.g)))};

    std::vector<glm::vec4> fires;
    for (const Figure& figure : snapshot.figures) {
        if (figure.light_m > 0) {
            fires.emplace_back(view.from_eye(figure.position + Vec3{0, 0.8, 0}),
                               1 / (figure.light_m * figure.light_m));
        }
    }
    std::ranges::sort(fires, {}, [](glm::vec3 fire) { return glm::length(fire); });
    fires.resize(lighting.fires.size(), {0, -1e5F, 0, 1});
    std::ranges::copy(fires, lighting.fires.begin());
    return lighting;
}

Triangles sky_of(const Lighting& lighting, Turns now) {
    Triangles sky;
    add_dome(sky);
    const glm::vec3 sun = lighting.to_sun;
    if (const float darkness = glm::smoothstep(0.02F, 0.2F, -sun.y); darkness > 0) {
        add_stars(sky, now, darkness);
        add_disc(sky, -sun, 0.07, 20, {0.6F, 0.68F, 0.85F}, 0.4F * darkness, 0);
        add_disc(sky, -sun, 0.022, 20, {0.93F, 0.94F, 0.9F}, darkness, darkness);
    }
    const glm::vec3 hue = glm::mix(glm::vec3(1, 0.75F, 0.4F), glm::vec3(1, 0.98F, 0.88F),
                                   glm::smoothstep(0.0F, 0.3F, sun.y));
    add_disc(sky, sun, 0.16, 24, hue, 0.6F, 0);
    add_disc(sky, sun, 0.028, 24, hue, 1, 1);
    return sky;
}

void add_clouds(Triangles& to, std::uint64_t seed, Turns now, const View& view) {
    for (const Cloud& cloud : clouds_near(seed, now, on_map(view.eye()), clouds_seen_m)) {
        if (view.sees(cloud.centre, 1.6 * cloud.radius_m)) {
            add_cloud(to, cloud, view);
        }
    }
}

} // namespace ochre
