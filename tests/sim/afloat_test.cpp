#include "sim/bodies/afloat.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("A swimmer is slow and soaked, tires, is warned, and drowns") {
    Trial trial;
    trial.set(trial.me(), Property::x, 150);
    trial.apply(command::Hold{Control::forward});
    trial.wait(10 * one_second);
    CHECK(trial.get(trial.me(), Property::x) == Approx(157));
    CHECK(trial.person().wetness == 1);
    CHECK(trial.start("sleep").why == Why::swimming);

    const Turns start = trial.now();
    CHECK(trial.wait_for(EventKind::interrupted, trial.me()).cause == Cause::fatigue);
    CHECK(trial.wait_for(EventKind::died, trial.me()).cause == Cause::drowning);
    CHECK(ratio(trial.now() - start, one_minute) == Approx(30).margin(1));
}

TEST_CASE("A swimmer can turn back and climb out") {
    Trial trial;
    trial.set(trial.me(), Property::x, 110);
    trial.apply(command::Hold{Control::back});
    trial.wait(30 * one_second);
    CHECK(trial.get(trial.me(), Property::y) == 0);
    CHECK_FALSE(is_afloat(trial.world(), trial.me()));
}

TEST_CASE("Walking there across deep water tires as swimming does") {
    Trial trial;
    trial.finish("walk_there", Vec2{170, 0});
    CHECK(trial.get(trial.me(), Property::fatigue) > 2);
}

TEST_CASE("Wood floats and stone sinks") {
    Trial trial;
    const EntityId wood = trial.spawn<Item>("wood", {150, 2, 0});
    const EntityId stone = trial.spawn<Item>("stone", {150, 2, 0});
    trial.wait(10 * one_second);
    CHECK(trial.get(wood, Property::y) == Approx(0).margin(0.1));
    CHECK(trial.get(stone, Property::y) == -30);
}

TEST_CASE("A river carries what floats downstream") {
    Trial trial(valley(GENERATE(1, 2, 3), 1));
    const Terrain& terrain = trial.world().land.terrain();
    const Vec2 edge = terrain.waterside(trial.world().camp).value_or(Vec2{});
    const Vec2 middle = edge + unit(edge - trial.world().camp) * 8;
    const EntityId wood =
        trial.spawn<Item>("wood", at_height(middle, terrain.water_level(middle) + 1));
    trial.wait(2 * one_minute);
    CHECK(distance(trial.world().place_of(wood), middle) > 30);
    CHECK(terrain.water_level(trial.world().place_of(wood)) < terrain.water_level(middle));
    CHECK(is_afloat(trial.world(), wood));
}

TEST_CASE("Deep water breaks a fall") {
    Trial trial;
    trial.set(trial.me(), Property::x, 150);
    trial.set(trial.me(), Property::y, 20);
    trial.wait_for(EventKind::landed, trial.me());
    CHECK(trial.get(trial.me(), Property::health) == 100);
}

} // namespace ochre::test
