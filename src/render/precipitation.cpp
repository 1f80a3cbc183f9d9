#include "render/precipitation.hpp"

#include "core/random.hpp"
#include "sim/queries/shelter.hpp"

namespace ochre {
namespace {

constexpr double between_flashes_s = 7;

/// A stroke that faces the eye from both sides.
void add_stroke(Triangles& to, Vec3 from, Vec3 end, double half_width, glm::u8vec4 colour,
                bool glows) {
    const Vec3 side = at_height(right_of(unit(on_map(from))) * half_width, 0);
    const auto normal = packed_normal({0, 1, 0}, glows ? 1 : 0);
    for (const Vec3 corner : {from - side, from + side, end, from + side, from - side, end}) {
        to.push_back({to_gl(corner), normal, colour});
    }
}

struct Downfall {
    /// From 0 to 1.
    double thickness = 0;
    bool in_flakes = false;
    Vec2 wind_m_s;
    glm::u8vec4 colour{};
};

void add_drops(Triangles& to, const Downfall& fall, const World& world, const View& view,
               double seconds) {
    // The drops fill a box that repeats through the world, so they keep their places as one walks.
    constexpr double box_m = 18;
    const Cave* cave = world.land.caves().near(on_map(view.eye()), 20);
    const bool snow = fall.in_flakes;
    const Vec3 velocity = at_height(fall.wind_m_s * (snow ? 0.25 : 0.4), snow ? -1 : -8);
    const auto wrapped = [](double at) { return std::remainder(at, box_m); };
    Dice dice(0, "drops");
    for (int drop = 0; drop < 3200 * std::sqrt(fall.thickness); ++drop) {
        const Vec3 start{dice.between(0, box_m), dice.between(0, box_m), dice.between(0, box_m)};
        const Vec3 far = start + velocity * std::fmod(seconds, 600) - view.eye();
        const Vec3 near{wrapped(far.x), wrapped(far.y), wrapped(far.z)};
        if (length(near) > 1 && view.sees(view.eye() + near, 0.5) &&
            (cave == nullptr || !cave->covers(on_map(view.eye() + near))) &&
            !roof_over(world, on_map(view.eye() + near))) {
            const Vec3 tail = snow ? Vec3{0, 0.045, 0} : velocity * -0.07;
            add_stroke(to, near, near + tail, snow ? 0.024 : 0.008, fall.colour, false);
        }
    }
}

} // namespace

void add_precipitation(Triangles& to, const Weather& weather, const World& world, const View& view,
                       double seconds) {
    const bool snow = weather.is_snowing();
    add_drops(to,
              {std::min(weather.fall_mm_h / 1.5, 1.0), snow, weather.wind_m_s,
               snow ? packed_colour({1, 1, 1}, 0.95F) : packed_colour({0.9F, 0.95F, 1}, 0.6F)},
              world, view, seconds);
}

void add_ash(Triangles& to, double force, const Weather& weather, const World& world,
             const View& view, double seconds) {
    add_drops(to, {force, true, weather.wind_m_s, packed_colour({0.42F, 0.4F, 0.38F}, 0.9F)}, world,
              view, seconds);
}

bool is_lightning(const Weather& weather, double seconds) {
    return weather.thunder > 0.3 && std::fmod(seconds, between_flashes_s) < 0.2;
}

void add_lightning(Triangles& to, const Camera& camera, double seconds) {
    Dice dice(0, "bolt", floor_of(seconds / between_flashes_s));
    Vec3 point = at_height(heading(camera.yaw + dice.between(-0.5, 0.5)) * 900, 620);
    while (point.y > -20) {
        const Vec3 next = point + at_height(dice.within(38), -dice.between(25, 70));
        add_stroke(to, point, next, 3, packed_colour({1, 1, 1}), true);
        add_stroke(to, next, point, 3, packed_colour({1, 1, 1}), true);
        point = next;
    }
}

} // namespace ochre
