#include "sim/queries/ground.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

Vec2 walked_with(std::initializer_list<Control> controls) {
    Trial trial;
    for (const Control control : controls) {
        trial.apply(command::Hold{control});
    }
    trial.wait(10 * one_second);
    return trial.world().place_of(trial.me());
}

/// The first plot east of the start that has this feature.
Plot find_plot(const World& world, std::string_view feature) {
    for (Cell cell = cell_of(own_band(world).camp + Vec2{0, 40}, plot_m);; ++cell.x) {
        if (const Plot& plot = world.land.plot(cell); plot.feature != nullptr &&
                                                      plot.feature->id == feature &&
                                                      plot.is_passable() && !plot.wet) {
            return plot;
        }
    }
}

} // namespace

TEST_CASE("A person walks at the same speed in all eight directions") {
    using enum Control;
    CHECK(distance(walked_with({forward}), Vec2{14, 0}) < 1e-9);
    CHECK(distance(walked_with({back}), Vec2{-14, 0}) < 1e-9);
    CHECK(distance(walked_with({right}), Vec2{0, 14}) < 1e-9);
    CHECK(distance(walked_with({forward, left}), unit(Vec2{1, -1}) * 14) < 1e-9);
    CHECK(walked_with({left, right}) == Vec2{});
    CHECK(walked_with({forward, sprint}).x == Approx(65));
    CHECK(walked_with({forward, sneak}).x == Approx(8));
}

TEST_CASE("A tap is not lost") {
    Trial trial;
    trial.apply(command::Press{Control::forward});
    trial.wait(one_second);
    CHECK(trial.get(trial.me(), Property::x) == Approx(1.4 / 15));
}

TEST_CASE("Movement comes before the jump, and then only gravity acts") {
    Trial trial(flat(GENERATE(1, 100)));
    trial.apply(command::Press{Control::forward});
    trial.apply(command::Press{Control::jump});
    trial.wait(one_turn);
    trial.apply(command::Hold{Control::back});
    trial.apply(command::Hold{Control::left});
    for (int turn = 0; turn < 8; ++turn) {
        const double rising = trial.get(trial.me(), Property::vy);
        trial.wait(one_turn);
        REQUIRE(trial.get(trial.me(), Property::vy) == Approx(rising - 9.81 / 15));
        REQUIRE(trial.get(trial.me(), Property::vx) == Approx(1.4));
        REQUIRE(trial.get(trial.me(), Property::vz) == 0);
    }
    trial.wait_for<event::Landed>(trial.me(), one_second);
    CHECK(trial.get(trial.me(), Property::health) == 100);
}

TEST_CASE("Half of all falls from 15 m kill, and nine in ten from 26 m") {
    const auto [height, share] =
        GENERATE(table<double, double>({{2, 0}, {15, 0.5}, {26, 0.9}, {35, 1}}));
    constexpr int falls = 300;
    int deaths = 0;
    for (int seed = 0; seed < falls; ++seed) {
        Trial trial({flat().scenario, static_cast<std::uint64_t>(seed)});
        trial.set(trial.me(), Property::y, height);
        const auto landing = trial.wait_for<event::Landed>(trial.me());
        REQUIRE(landing.speed_m_s == Approx(std::sqrt(2 * 9.81 * height)));
        REQUIRE((trial.get(trial.me(), Property::health) < 100) == (height > 3));
        for (const auto& death : trial.events<event::Died>(trial.me())) {
            deaths += death.cause == Cause::fall ? 1 : 0;
        }
    }
    CHECK(deaths == Approx(share * falls).margin(0.07 * falls));
}

TEST_CASE("Nobody runs through a tree or a boulder") {
    Trial trial(valley(1, 1));
    const Cylinder solid = find_plot(trial.world(), GENERATE("spruce", "boulder")).shape();
    trial.set(trial.me(), Property::z, solid.base.z + 0.05);
    trial.set(trial.me(), Property::x, solid.base.x - 2.5);
    trial.apply(command::Look{0, 0});
    trial.apply(command::Hold{Control::forward});
    trial.apply(command::Hold{Control::sprint});
    double nearest = 1e9;
    for (int turn = 0; turn < 30; ++turn) {
        trial.wait(one_turn);
        nearest =
            std::min(nearest, distance(trial.world().place_of(trial.me()), on_map(solid.base)));
    }
    CHECK(nearest == Approx(solid.radius + 0.3).margin(1e-6));
}

TEST_CASE("An animal comes to rest at a goal that is just beside a boulder") {
    Trial trial(valley(1, 1));
    const Cylinder solid = find_plot(trial.world(), "boulder").shape();
    const EntityId deer = trial.spawn<Species>("red_deer", solid.base + Vec3{-3.5, 0, 0});
    trial.wait(one_second);
    const State start = trial.state();
    const double clear_m = solid.radius + trial.world().species_of(deer).radius_m;
    for (int side = 0; side < 24; ++side) {
        State state = start;
        state.animals[deer].goal = on_map(solid.base) + heading(side * full_turn / 24) * clear_m;
        state.animals[deer].speed_m_s = 3;
        state.agenda.set(Duty::move, deer, state.now + one_turn);
        state.agenda.set(Duty::move, state.animals[deer].herd, state.now + one_hour);
        state.agenda.set(Duty::sense, state.animals[deer].herd, state.now + one_hour);
        trial.simulation = Simulation(base(), state, &trial.world().land.terrain());
        trial.wait(30 * one_second);
        CHECK(trial.world().bodies[deer].until < trial.now());
    }
}

TEST_CASE("A thrown spear flies an arc that drag shortens, sticks, and can be picked up") {
    Trial trial;
    trial.give("wooden_spear");
    trial.apply(command::Look{0, radians(30)});
    trial.apply(command::Press{Control::hurl});
    trial.wait_for<event::AttackResolved>(trial.me());
    CHECK(trial.count("wooden_spear") == 0);
    const EntityId spear = trial.world().loose.begin()->id;
    const Vec3 from = position_of(trial.world(), spear);
    const Vec3 velocity = trial.world().bodies[spear].velocity;
    CHECK(length(velocity) == Approx(20));

    trial.wait(one_second);
    CHECK(distance(position_of(trial.world(), spear), from + velocity - Vec3{0, 9.81 / 2, 0}) ==
          Approx(0.72).margin(0.1));
    trial.wait_for<event::Landed>(spear);
    CHECK(trial.get(spear, Property::x) == Approx(34).margin(2));
    CHECK(trial.world().bodies[spear].facing.y < -0.4);
    trial.finish("pick_up", spear);
    CHECK(trial.count("wooden_spear") == 1);
}

TEST_CASE("No missile is too fast to hit") {
    Trial trial;
    const EntityId wolf = trial.spawn<Species>("wolf", {-30, 0, 50});
    const EntityId spear = trial.spawn<Item>("wooden_spear", {-60, 0.6, 50});
    trial.set(spear, Property::vx, GENERATE(150, 400, 1000));
    CHECK(trial.wait_for<event::Hurt>(wolf, one_second).health_lost > 0);
}

} // namespace ochre::test
