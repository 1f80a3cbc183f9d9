#include "sim/bodies/motion.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// A place on a face that is steep for some metres above and below.
Vec2 find_cliff(const Terrain& terrain) {
    Dice dice(1, "test");
    while (true) {
        const Vec2 place = terrain.start().place + dice.within(3000);
        const Vec2 up = unit(terrain.slope(place));
        if (std::ranges::all_of(std::array{-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0}, [&](double step) {
                return dot(terrain.slope(place + up * step), up) > 1.5;
            })) {
            return place;
        }
    }
}

struct OnCliff : Trial {
    OnCliff() : Trial(valley(1, 1)) {
        set(me(), Property::x, place.x);
        set(me(), Property::z, place.z);
        const Vec2 up = world().land.terrain().slope(place);
        apply(command::Look{std::atan2(up.z, up.x), 0});
    }

    double gained_m() const { return get(me(), Property::y) - height; }

    Vec2 place = find_cliff(world().land.terrain());
    double height = world().land.terrain().ground(place);
};

} // namespace

TEST_CASE("People, animals and things all slide off what is too steep") {
    OnCliff cliff;
    const Vec3 above = at_height(cliff.place, cliff.height + 0.3);
    cliff.set(cliff.me(), Property::y, above.y);
    const std::array bodies{cliff.me(), cliff.spawn<Item>("stone", above),
                            cliff.spawn<Species>("red_deer", above)};
    cliff.wait(5 * one_second);
    for (const EntityId id : bodies) {
        CHECK(cliff.get(id, Property::y) < cliff.height - 4);
    }
}

TEST_CASE("A cliff can't be walked up, but can be climbed, slowly") {
    OnCliff cliff;
    cliff.apply(command::Hold{Control::forward});
    cliff.wait(5 * one_second);
    CHECK(cliff.gained_m() == Approx(0).margin(0.01));
    cliff.apply(command::Hold{Control::jump});
    cliff.wait(5 * one_second);
    CHECK(cliff.gained_m() == Approx(1.5).margin(0.5));
}

TEST_CASE("A climber sometimes slips") {
    OnCliff cliff;
    cliff.apply(command::Hold{Control::forward});
    cliff.apply(command::Hold{Control::jump});
    int climbs = 0;
    for (bool held = true; held && climbs < 400; ++climbs) {
        cliff.set(cliff.me(), Property::x, cliff.place.x);
        cliff.set(cliff.me(), Property::z, cliff.place.z);
        cliff.wait(5 * one_second);
        held = cliff.gained_m() > 0;
    }
    CHECK(climbs < 400);
}

} // namespace ochre::test
