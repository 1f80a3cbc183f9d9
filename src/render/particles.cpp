#include "render/particles.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"
#include <utility>

namespace ochre {
namespace {

struct Spray {
    int count = 0;
    double lifetime_s = 1;
    /// How fast they leave, sideways and upward.
    double spread_m_s = 0;
    double rise_m_s = 0;
    double gravity_m_s2 = 0;
    /// The share of the wind's speed that they take.
    double windage = 0;
    double radius_m = 0;
    double end_radius_m = 0;
    glm::vec3 colour{};
    double opacity = 1;
    bool glows = false;
};

constexpr ForEach<PuffKind, Spray> sprays{{{
    {40, 1.6, 0.9, 1.7, 0.9, 0.12, 0.03, 0.012, {1, 0.72F, 0.25F}, 1, true},
    {14, 6, 0.13, 0.95, 0, 0.13, 0.2, 1.25, {0.72F, 0.7F, 0.7F}, 0.5},
    {70, 2.6, 0.9, 1.3, 1.1, 0.15, 0.045, 0.04, {1, 1, 1}, 1},
    {16, 2.2, 0.7, 0.35, 0.1, 0.1, 0.2, 0.75, {0.72F, 0.6F, 0.44F}, 0.6},
    {44, 0.8, 1.1, 3.6, 9.81, 0, 0.06, 0.045, {0.92F, 0.97F, 1}, 1},
    {5, 1.5, 0.1, 0.08, 0, 0.04, 0.05, 0.24, {1, 1, 1}, 0.55},
    {22, 9, 3.2, 6.5, 0.7, 0, 0.5, 0.5, {0.08F, 0.07F, 0.07F}, 1},
    {14, 8, 0.3, 0.9, 0, 0.13, 0.5, 1.7, {1, 1, 1}, 0.55},
}}};

/// Two wings that beat, square to the eye. A far one is drawn large enough to be seen.
void add_bird(Triangles& to, glm::vec3 middle, double span_m, double beat, glm::u8vec4 colour) {
    const float far = glm::length(middle);
    const glm::mat4 frame =
        placed(middle, middle / far, std::max(static_cast<float>(span_m), 0.007F * far));
    const auto corner = [&](double up, double across) {
        return Vertex{frame * glm::vec4(0, up, across, 1), packed_normal({0, 1, 0}), colour};
    };
    const double tip = 0.7 * sine(beat);
    to.insert(to.end(), {corner(0.25, 0), corner(-0.25, 0), corner(tip, 1), corner(-0.25, 0),
                         corner(0.25, 0), corner(tip, -1)});
}

} // namespace

double lifetime_s(PuffKind kind) {
    return sprays[kind].lifetime_s;
}

void add_blob(Triangles& to, glm::vec3 middle, double radius_m, glm::vec3 colour, double opacity,
              bool glows) {
    const float far = glm::length(middle);
    opacity *= ramp(0.4, 0.2, radius_m / std::max(far, 1e-3F));
    if (opacity < 0.01) {
        return;
    }
    const int sides = radius_m > 0.012 * far ? 8 : 4;
    const glm::mat4 frame = placed(middle, middle / far, static_cast<float>(radius_m));
    const auto normal = packed_normal({0, 1, 0}, glows ? 1 : 0);
    const Vertex centre{middle, normal, packed_colour(colour, static_cast<float>(opacity))};
    const auto rim = [&](int side) {
        const glm::vec3 round = to_gl(at_height(heading(full_turn * side / sides), 0));
        // A speck of a pixel or two keeps a hard edge, or it would vanish.
        const double edge = sides == 4 && radius_m < 0.1 ? 0.5 * opacity : 0;
        return Vertex{frame * glm::vec4(0, round.z, round.x, 1), normal,
                      packed_colour(colour, static_cast<float>(edge))};
    };
    Vertex last = rim(0);
    for (int side = 1; side <= sides; ++side) {
        const Vertex next = rim(side);
        to.insert(to.end(), {centre, std::exchange(last, next), next});
    }
}

void add_puff(Triangles& to, const Puff& puff, const View& view, Vec2 wind_m_s, double share) {
    const Spray& spray = sprays[puff.kind];
    Dice dice(puff.seed, "puff");
    for (int particle = 0; particle < spray.count * share; ++particle) {
        const double through = puff.age_s / (spray.lifetime_s * dice.between(0.6, 1));
        const Vec2 aside = dice.within(spray.spread_m_s);
        const double rise =
            spray.rise_m_s * dice.between(0.45, 1) - spray.gravity_m_s2 * puff.age_s / 2;
        const Vec3 place =
            puff.place + at_height(aside, rise) * (puff.age_s * puff.size) +
            at_height(wind_m_s, 0) * (spray.windage * puff.age_s * through * puff.size);
        const double radius_m = mix(spray.radius_m, spray.end_radius_m, through) * puff.size;
        if (through < 0 || through >= 1 || !view.sees(place, radius_m)) {
            continue;
        }
        if (puff.kind == PuffKind::birds) {
            add_bird(to, view.from_eye(place), radius_m, 17 * puff.age_s + particle,
                     packed_colour(spray.colour, static_cast<float>(ramp(1, 0.8, through))));
        } else {
            add_blob(to, view.from_eye(place), radius_m, spray.colour,
                     spray.opacity * ramp(0, 0.06, through) * ramp(1, 0.3, through), spray.glows);
        }
    }
}

void add_stream(Triangles& to, Puff puff, double period_s, const View& view, Vec2 wind_m_s,
                double share) {
    const double seconds = puff.age_s;
    const std::uint64_t seed = scramble(puff.seed);
    for (std::int64_t birth = floor_of((seconds - lifetime_s(puff.kind)) / period_s) + 1;
         birth <= floor_of(seconds / period_s); ++birth) {
        puff.age_s = seconds - static_cast<double>(birth) * period_s;
        puff.seed = seed + birth;
        add_puff(to, puff, view, wind_m_s, share);
    }
}

void add_ring(Triangles& to, glm::vec3 middle, double radius_m, double through) {
    constexpr int sides = 16;
    const auto corner = [&](int side, bool crest) {
        const double out_m = radius_m * mix(0.25, 1, through) * (crest ? 1 : 0.78);
        return Vertex{
            middle + to_gl(at_height(heading(full_turn * side / sides) * out_m, 0.03)),
            packed_normal({0, 1, 0}),
            packed_colour({0.95F, 0.98F, 1}, crest ? static_cast<float>(0.5 * (1 - through)) : 0)};
    };
    for (int side = 0; side < sides; ++side) {
        to.insert(to.end(), {corner(side, false), corner(side + 1, true), corner(side, true),
                             corner(side, false), corner(side + 1, false), corner(side + 1, true)});
    }
}

} // namespace ochre
