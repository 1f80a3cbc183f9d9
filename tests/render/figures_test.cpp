#include "render/motions.hpp"
#include "render/shapes.hpp"
#include "render/snapshot.hpp"
#include "render/tile.hpp"
#include "support/trial.hpp"

#include <set>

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

TEST_CASE("Indexed meshes have the faces that they were made from, in far fewer vertices") {
    const Triangles faces = Rig(base()[base().get<Model>("oak")]).still(Detail::near);
    const Indexed mesh = faceted(faces);
    REQUIRE(mesh.indices.size() == faces.size());
    CHECK(2 * mesh.vertices.size() < faces.size());
    const Triangles drawn = unwelded(mesh);
    for (std::size_t i = 0; i < faces.size(); i += 3) {
        const auto place = [](const Vertex& vertex) { return vertex.position; };
        REQUIRE(std::ranges::is_permutation(std::span(drawn).subspan(i, 3),
                                            std::span(faces).subspan(i, 3), {}, place, place));
        REQUIRE(drawn[i + 2].normal == faces[i].normal);
    }
    CHECK(unwelded(welded(faces)) == faces);
}

TEST_CASE("A supple limb stays joined where it bends") {
    Model model{.supple = true};
    model.parts["upper"] = {.from = {0, 2, 0}, .to = {0, 1, 0}, .sides = 8};
    model.parts["lower"] = {.parent = "upper", .from = {0, 1, 0}, .to = {0, 0, 0}, .sides = 8};
    model.clips["bent"].pitch_deg["lower"] = {90};
    model.supple = GENERATE(true, false);
    const Rig rig(model);
    Triangles straight;
    Triangles bent;
    rig.add_posed(straight, glm::mat4(1), {});
    rig.add_posed(bent, glm::mat4(1), {.clip = rig.clip("bent")});
    float widest_m = 0;
    for (std::size_t i = 0; i < straight.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            if (glm::distance(straight[i].position, straight[k].position) < 1e-3F) {
                widest_m = std::max(widest_m, glm::distance(bent[i].position, bent[k].position));
            }
        }
    }
    CHECK((widest_m < 0.01F) == model.supple);
}

TEST_CASE("No two people look alike, and one looks the same each time") {
    const Species& people = base()[base().get<Species>("human")];
    const Rig rig(base()[people.model]);
    const auto skin_of = [&](int person) {
        const Nature nature{person % 2 == 0, {0.5, 0.5, 0.5, 0.5 + person / 1000.0}};
        return rig.skin(complexion_of(people.life, nature, 30), Detail::near, true).mesh.vertices;
    };
    std::set<std::size_t> sizes;
    for (int person = 0; person < 20; ++person) {
        CHECK(skin_of(person) == skin_of(person));
        CHECK(skin_of(person) != skin_of(person + 2));
        sizes.insert(skin_of(person).size());
    }
    CHECK(sizes.size() > 8);
}

TEST_CASE("A foot is lifted onto a rise, and the head stays where it was") {
    const Rig rig(base()[base()[base().get<Species>("human")].model]);
    const auto bounds_on = [&](float rise_m) {
        Triangles triangles;
        rig.add_posed(triangles, glm::mat4(1),
                      {.ground = [=](glm::vec3 /*point*/) { return rise_m; }});
        return bounds_of(triangles);
    };
    CHECK(bounds_on(0.1F).low.y == Approx(bounds_on(0).low.y + 0.1).margin(0.01));
    CHECK(bounds_on(0.1F).high.y == Approx(bounds_on(0).high.y));
}

TEST_CASE("One clip gives way to the next, and a gait keeps its step when the pace changes") {
    const Rigs rigs(base());
    std::array figures{Figure{.id = {1, 1},
                              .model = base()[base().get<Species>("wolf")].model,
                              .clip = "walk",
                              .speed_m_s = 1}};
    Motions motions;
    motions.follow(figures, rigs, 100);
    const double loops = figures[0].loops.value_or(0);
    figures[0].speed_m_s = 1.5;
    motions.follow(figures, rigs, 100.1);
    CHECK(is_between(figures[0].loops.value_or(0) - loops, 0.05, 0.4));
    figures[0].clip = "rest";
    motions.follow(figures, rigs, 100.2);
    CHECK(figures[0].last_clip == "walk");
    CHECK(is_between(figures[0].last_share, 0.2, 0.9));
    motions.follow(figures, rigs, 100.6);
    CHECK(figures[0].last_share == 0);
}

TEST_CASE("As a tree sheds, its leaves grow fewer and no larger") {
    const Rig rig(base()[base().get<Model>(GENERATE("oak", "birch", "larch"))]);
    const auto leaves = [&](double share) {
        const Triangles faces = rig.in_leaf(Detail::near, share);
        std::pair<float, float> sum_and_most;
        for (std::size_t i = 0; i < faces.size(); i += 3) {
            const float area =
                faces[i].normal.w < 0
                    ? glm::length(glm::cross(faces[i + 1].position - faces[i].position,
                                             faces[i + 2].position - faces[i].position))
                    : 0;
            sum_and_most = {sum_and_most.first + area, std::max(sum_and_most.second, area)};
        }
        return sum_and_most;
    };
    CHECK(leaves(0.33).first < 0.5 * leaves(1).first);
    CHECK(leaves(0.33).first > 0);
    CHECK(leaves(0.33).second <= leaves(1).second);
    CHECK(leaves(0).first == 0);
}

TEST_CASE("A ridge hides the low land behind it, but not a mountain or what is beside it") {
    Skyline skyline({0, 2, 0});
    for (int block = -4; block < 4; ++block) {
        skyline.raise({{100, 20.0 * block}, 20, 15});
    }
    CHECK(skyline.hides({{500, -50}, 100, 30}));
    CHECK_FALSE(skyline.hides({{500, -50}, 100, 120}));
    CHECK_FALSE(skyline.hides({{300, 400}, 100, 30}));
    CHECK_FALSE(skyline.hides({{-600, -50}, 100, 30}));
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
    add_ground(shape, land, Rigs(base()), key, Preset::low);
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
