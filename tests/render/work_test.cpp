/// Work and weapons as they are seen, and the cameras that watch.
#include "render/cameras.hpp"
#include "render/snapshot.hpp"
#include "sim/queries/ground.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

template <class Test>
Figure figure_where(const Trial& trial, const Test& test) {
    const std::vector<Figure> figures = snapshot_of(trial.world()).figures;
    const auto found = std::ranges::find_if(figures, test);
    REQUIRE(found != figures.end());
    return *found;
}

Figure figure_of(const Trial& trial, EntityId id) {
    return figure_where(trial, [&](const Figure& one) { return one.id == id; });
}

} // namespace

TEST_CASE("A building rises as it is worked on, and stays half built when it is left") {
    Trial trial;
    trial.give("wood", 9);
    REQUIRE_FALSE(trial.start("make_windbreak"));
    const auto raised = [&] {
        return figure_where(trial, [](const Figure& one) { return one.raised.has_value(); })
            .raised.value_or(0);
    };
    trial.wait(2 * one_minute);
    const double early = raised();
    trial.wait(10 * one_minute);
    const double later = raised();
    CHECK(early > 0);
    CHECK(later > early);
    trial.apply(command::Stop{});
    trial.wait(one_minute);
    CHECK(std::abs(raised() - later) < 0.02);
}

TEST_CASE("The butcher goes to the carcass with a knife, and it dwindles") {
    Trial trial;
    trial.give("stone_knife");
    const EntityId deer = trial.spawn<Species>("red_deer", {-6, 0, 2});
    trial.set(deer, Property::health, 0);
    CHECK(figure_of(trial, deer).remains.value_or(Remains{}).is_whole());
    REQUIRE_FALSE(trial.start("butcher", deer));
    trial.wait(one_minute);
    const Figure worker = figure_of(trial, trial.me());
    const Vec2 way = trial.world().place_of(deer) - on_map(worker.position);
    CHECK(worker.held == base().get<Item>("stone_knife"));
    CHECK(length(way) < 1.5);
    CHECK(dot(unit(way), on_map(worker.facing)) > 0.95);
    trial.wait_for<event::ActionFinished>(trial.me());
    CHECK(figure_of(trial, deer).remains.value_or(Remains{}).flesh < 1);
}

TEST_CASE("A child is drawn smaller than a grown person") {
    Trial trial;
    const double grown = figure_of(trial, trial.me()).scale;
    trial.set(trial.me(), Property::age, 6);
    CHECK(is_between(figure_of(trial, trial.me()).scale / grown, 0.55, 0.75));
}

TEST_CASE("A bow shows an arrow only while there is one") {
    Trial trial;
    trial.give("bow");
    REQUIRE_FALSE(trial.apply(command::Wield{base().get<Item>("bow")}).refusal);
    CHECK_FALSE(figure_of(trial, trial.me()).loaded);
    trial.give("arrow");
    CHECK(figure_of(trial, trial.me()).loaded);
}

TEST_CASE("In a forest, no outside camera is in a tree or the ground") {
    Trial trial(valley(GENERATE(1, 2, 3), 1));
    const Vec2 start = trial.world().place_of(trial.me());
    int hemmed_in = 0;
    for (int step = 0; step < 200; ++step) {
        const Vec2 place = start + heading(step) * (60 + step);
        const World& world = trial.world();
        const Vec3 eye = at_height(place, world.land.terrain().ground(place) + 1.6);
        if (is_in_foliage(world.land, eye) || world.land.terrain().water_level(place) > eye.y - 2) {
            continue;
        }
        trial.set(trial.me(), Property::x, place.x);
        trial.set(trial.me(), Property::z, place.z);
        hemmed_in += is_in_foliage(world.land, eye - direction(0, -0.25) * 3.2) ? 1 : 0;
        for (const Camera& camera : {outside_camera(world, eye, 0, 0), camp_camera(world, step)}) {
            CHECK_FALSE(is_in_foliage(world.land, camera.eye));
            CHECK(camera.eye.y > world.land.terrain().ground(on_map(camera.eye)));
        }
    }
    CHECK(hemmed_in > 0);
}

} // namespace ochre::test
