#include "render/turntable.hpp"

#include "core/maths.hpp"
#include "support/catch.hpp"

namespace ochre::test {
namespace {

constexpr Size size{120, 90};

/// A blue post with a green nose, which can nod.
Model post() {
    return {.parts = {{"post", {.radius_m = {0.15}, .colour = {0, 0, 200}}},
                      {"nose", {.from = {0, 0.8, 0}, .to = {0.7, 0.8, 0}, .colour = {0, 200, 0}}}},
            .clips = {{"nod", {.length_s = 3, .pitch_deg = {{"nose", {0, -60}}}}}}};
}

/// How many pixels are mostly of one channel, and where their middle is.
struct Blot {
    int pixels = 0;
    glm::vec2 middle{};
};

Blot blot_of(const Turn& turn, int channel) {
    const std::string rgb = Turntable(post()).picture(size, turn);
    Blot blot;
    for (int i = 0; i < size.width * size.height; ++i) {
        const auto level = [&](int next) {
            return static_cast<unsigned char>(rgb.at(3 * i + (channel + next) % 3));
        };
        if (level(0) > 40 + std::max(level(1), level(2))) {
            ++blot.pixels;
            blot.middle += glm::ivec2(i % size.width, i / size.width);
        }
    }
    blot.middle /= std::max(blot.pixels, 1);
    return blot;
}

} // namespace

TEST_CASE("The turntable orbits, zooms and plays a clip of a model that is in no content") {
    const Turn side{.yaw = pi / 2, .pitch = 0};
    CHECK(blot_of(side, 1).middle.x > blot_of(side, 2).middle.x + 10);
    CHECK(blot_of({.yaw = -pi / 2}, 1).middle.x < blot_of({.yaw = -pi / 2}, 2).middle.x - 10);
    CHECK(blot_of({.zoom = 0.5}, 2).pixels == Approx(blot_of({}, 2).pixels / 4.0).epsilon(0.25));
    CHECK(blot_of({"nod", 0.5, pi / 2, 0}, 1).middle.y > blot_of(side, 1).middle.y + 10);
    CHECK(Turntable(post()).length_s("nod") == 3);
}

TEST_CASE("The turntable highlights just the chosen part") {
    CHECK(blot_of({.lit_part = "post"}, 2).pixels == 0);
    CHECK(blot_of({.lit_part = "nose"}, 2).pixels == Approx(blot_of({}, 2).pixels).margin(10));
}

TEST_CASE("A model with no parts yet shows the grid") {
    const std::string rgb = Turntable(Model{}).picture(size, {});
    const std::string bare = Turntable(Model{}).picture(size, {.zoom = 1e-6});
    CHECK(rgb.size() == std::size_t{3} * size.width * size.height);
    CHECK(rgb != bare);
}

} // namespace ochre::test
