#include "render/cast.hpp"
#include "render/effects.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// What is blended in a frame that looks east from 6 m behind the player, less the ground's
/// shadows.
Triangles airborne(const World& world, const Weather& weather,
                   const std::vector<Puff>& puffs = {}) {
    static const Rigs rigs(base());
    const Shot shot{snapshot_of(world), {{-6, 1.5, 0}}, 0, false, puffs};
    const View view(shot.camera, {160, 90});
    Triangles blended =
        cast_of({world, rigs, view, 10, weather}, shot, {}, {}, Preset::low).blended;
    std::erase_if(blended, [](const Vertex& vertex) { return vertex.colour.r == 0; });
    return blended;
}

} // namespace

TEST_CASE("A puff is seen where it was asked for, spreads, and is gone after its time") {
    const Trial trial;
    const PuffKind kind = GENERATE(from_range(all_of<PuffKind>()));
    const auto at_age = [&](double share) {
        return airborne(trial.world(), {}, {{kind, {4, 1.5, 1}, share * lifetime_s(kind)}});
    };
    // Birds go up from all over a thicket.
    CHECK(glm::distance(bounds_of(at_age(0.1)).middle(), {10, 0, 1}) <
          (kind == PuffKind::birds ? 5 : 0.7));
    CHECK(bounds_of(at_age(0.5)).longest() > 1.5 * bounds_of(at_age(0.1)).longest());
    CHECK(at_age(1).empty());
    CHECK(at_age(-0.1).empty());
}

TEST_CASE("A fire gives sparks, and smoke that the wind carries") {
    Trial trial;
    trial.spawn<Structure>("campfire", {9, 0, 0});
    const Triangles calm = airborne(trial.world(), {});
    CHECK(bounds_of(calm).high.y > 1);
    CHECK(std::ranges::any_of(calm, [](const Vertex& vertex) { return vertex.normal.w > 0; }));
    CHECK(bounds_of(airborne(trial.world(), {.wind_m_s = {0, 8}})).high.z >
          bounds_of(calm).high.z + 2);
}

TEST_CASE("Breath shows only in the cold") {
    const Trial trial;
    const Rigs rigs(base());
    const View view({{-6, 1.5, 0}}, {160, 90});
    const auto breath_in = [&](double temperature_c) {
        Triangles breath;
        for (const double seconds : {0, 1, 2, 3}) {
            add_breath(breath, {trial.world(), rigs, view, seconds, {temperature_c}},
                       snapshot_of(trial.world()).figures.at(0), {});
        }
        return breath;
    };
    CHECK(breath_in(15).empty());
    CHECK(glm::distance(bounds_of(breath_in(-10)).middle(), {6.4, 0.1, 0}) < 0.4);
}

TEST_CASE("A stone splashes once in the lake, and not on land") {
    const double x = GENERATE(95.0, 108.0);
    Trial trial;
    trial.set(trial.me(), Property::x, 90);
    trial.spawn<Item>("stone", {x, 3, 0});
    Splashes splashes;
    std::ptrdiff_t seen = 0;
    for (int frame = 0; frame < 60; ++frame) {
        trial.wait(one_turn);
        splashes.watch(trial.world(), snapshot_of(trial.world()), frame * seconds_per_turn);
        seen += std::ranges::count(splashes.puffs(), 0.0, &Puff::age_s);
    }
    CHECK(seen == (x > 100 ? 1 : 0));
    CHECK(splashes.puffs().empty());
}

TEST_CASE("A software renderer is known by its name") {
    CHECK(is_software_renderer("llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK_FALSE(is_software_renderer("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

} // namespace ochre::test
