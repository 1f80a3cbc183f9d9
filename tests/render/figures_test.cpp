#include "render/shapes.hpp"
#include "render/snapshot.hpp"
#include "render/tile.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("A part's faces look outward") {
    const Part part{.shape = GENERATE(Shape::ball, Shape::limb),
                    .from = {1, 2, 3},
                    .to = {2, 1, 4},
                    .radius_m = {0.5},
                    .sides = GENERATE(4, 7)};
    const bool twin = GENERATE(true, false);
    const Triangles faces = twin ? mirrored(triangles_of(part, 1)) : triangles_of(part, 1);
    const glm::vec3 middle(1.5, 1.5, twin ? -3.5 : 3.5);
    REQUIRE(faces.size() >= 24);
    for (std::size_t i = 0; i < faces.size(); i += 3) {
        const glm::vec3 normal =
            normal_of(faces[i].position, faces[i + 1].position, faces[i + 2].position);
        CHECK(glm::dot(normal, faces[i].position - middle) > 0);
        CHECK(glm::dot(normal, glm::vec3(faces[i].normal)) > 120);
    }
}

TEST_CASE("Every creature stands on the ground, and its gaits move its joints") {
    for (const Species& species : base().all<Species>()) {
        const Rig rig(base()[species.model]);
        const auto posed = [&](const Clip* clip, double loops) {
            Triangles triangles;
            rig.add_posed(triangles, glm::mat4(1), {clip, loops});
            return triangles;
        };
        INFO(species.id);
        const auto height = [](const Vertex& vertex) { return vertex.position.y; };
        CHECK(height(std::ranges::min(posed(nullptr, 0), {}, height)) == Approx(0).margin(0.03));
        for (const char* name : {"walk", "run", "attack"}) {
            const Clip* clip = rig.clip(name);
            CHECK_FALSE(std::ranges::equal(posed(clip, 0), posed(clip, 0.5), {}, height, height));
        }
    }
}

TEST_CASE("The ground that is drawn near the eye is the ground that is walked on") {
    const Trial trial(valley());
    const Land& land = trial.world().land;
    const TileKey key{0, cell_of(own_band(trial.world()).camp + Vec2{0, 900}, TileKey{}.side_m())};
    TileShape shape;
    add_ground(shape, land, key);
    int faces = 0;
    for (std::size_t i = 0; i < shape.ground.size(); i += 3) {
        const glm::vec3 a = shape.ground[i].position;
        const glm::vec3 b = shape.ground[i + 1].position;
        const glm::vec3 c = shape.ground[i + 2].position;
        if (const glm::vec3 middle = (a + b + c) / 3.0F; normal_of(a, b, c).y > 0.01) {
            REQUIRE(middle.y ==
                    Approx(land.terrain().ground(key.corner() + Vec2{middle.x, middle.z}))
                        .margin(0.001));
            ++faces;
        }
    }
    CHECK(faces == 2 * tile_cells * tile_cells);
}

TEST_CASE("A frame between turns shows bodies between their places") {
    Trial trial;
    const EntityId stone = trial.spawn<Item>("stone", {5, 10, 0});
    trial.set(stone, Property::vx, 15);
    trial.apply(command::Hold{Control::forward});
    const Snapshot earlier = snapshot_of(trial.world());
    trial.wait(one_turn);
    const Snapshot between = blended(earlier, snapshot_of(trial.world()), 0.25);
    CHECK(between.figures.at(1).position.x == Approx(5.25).margin(0.01));
    CHECK(between.eye.x == Approx(1.4 / 60));
}

} // namespace ochre::test
