#include "support/trial.hpp"

namespace ochre::test {
namespace {

NewGame flat_with(std::string_view species, int count, double ahead_m) {
    NewGame game = flat();
    game.scenario.props[std::string(species)] = {
        .species = base().get<Species>(species), .count = count, .ahead_m = ahead_m};
    return game;
}

const Herd& first_herd(const Trial& trial) {
    return trial.world().herds.begin()->component;
}

/// How near the player comes to a deer before it bolts.
double flight_distance(std::optional<Control> gait) {
    Trial trial(flat_with("red_deer", 1, -90));
    const EntityId deer = first_herd(trial).members.front();
    trial.apply(command::Hold{Control::forward});
    trial.apply(command::Hold{gait.value_or(Control::forward)});
    Vec2 apart;
    while (first_herd(trial).is_calm()) {
        apart = trial.world().place_of(deer) - trial.world().place_of(trial.me());
        trial.apply(command::Look{std::atan2(apart.z, apart.x), 0});
        trial.wait(one_turn);
    }
    return length(apart);
}

} // namespace

TEST_CASE("Deer graze across the land, and keep together") {
    Trial trial(flat_with("red_deer", 8, -900));
    const Vec2 before = trial.world().place_of(first_herd(trial).members.front());
    trial.wait(6 * one_hour);
    const Vec2 leader = trial.world().place_of(first_herd(trial).members.front());
    CHECK(distance(leader, before) > 10);
    for (const EntityId deer : first_herd(trial).members) {
        CHECK(distance(trial.world().place_of(deer), leader) < 60);
    }
}

TEST_CASE("Deer let a sneak come nearer than a walker, and a walker nearer than a runner") {
    CHECK(flight_distance(Control::sprint) == Approx(67).margin(4));
    // It could see a walker at 41 m, but looks up only every five seconds.
    CHECK(flight_distance(std::nullopt) == Approx(38).margin(4));
    CHECK(flight_distance(Control::sneak) == Approx(13.5).margin(1));
}

TEST_CASE("Deer notice at once when someone leaves their work and runs at them") {
    Trial trial(flat_with("red_deer", 1, 45));
    trial.start("rest");
    trial.wait(3 * one_second);
    REQUIRE(first_herd(trial).is_calm());
    trial.apply(command::Stop{});
    trial.apply(command::Hold{Control::forward});
    trial.apply(command::Hold{Control::sprint});
    trial.wait(one_second);
    CHECK(first_herd(trial).mood == Mood::fleeing);
}

TEST_CASE("Wolves kill someone unarmed and alone, but not by a fire") {
    Trial trial(flat_with("wolf", 4, -30));
    const bool by_fire = GENERATE(true, false);
    if (by_fire) {
        trial.spawn<Structure>("campfire", {2, 0, 0});
    }
    trial.wait(3 * one_hour);
    CHECK(trial.get(trial.me(), Property::health) == (by_fire ? 100 : 0));
}

TEST_CASE("A spear drives a pack off") {
    Trial trial(flat_with("wolf", 4, 10));
    trial.give("wooden_spear");
    trial.apply(command::Autopilot{});
    trial.wait(5 * one_minute);
    CHECK_FALSE(trial.events<event::AttackResolved>(trial.me()).empty());
    CHECK(trial.get(trial.me(), Property::health) > 50);
    CHECK(first_herd(trial).mood != Mood::hunting);
}

} // namespace ochre::test
