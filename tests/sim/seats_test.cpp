/// Several players in one world, each through commands of their own.
#include "sim/checks/invariants.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/sites.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

struct Pair {
    Trial trial{valley(3)};
    EntityId one = trial.me();
    EntityId other = own_band(trial.world()).members.at(1);

    Pair() { REQUIRE_FALSE(trial.apply(command::Seat{other}).refusal); }

    void ask(EntityId who, const PlayerRequest& request) {
        REQUIRE_FALSE(trial.apply(PlayerCommand{who, request}).refusal);
    }

    /// To a bank some kilometres along the river.
    void send_other_away() {
        const Terrain& terrain = trial.world().land.terrain();
        const Vec2 camp = own_band(trial.world()).camp;
        const Vec2 site =
            camp_site_near(terrain, camp + right_of(terrain.landward(camp)) * 6000).value_or(camp);
        REQUIRE(site != camp);
        trial.set(other, Property::x, site.x);
        trial.set(other, Property::z, site.z);
    }

    int count(EntityId who, std::string_view item) const {
        return count_of(trial.world().people[who], base().get<Item>(item));
    }
};

/// Gives the hash. Turns are run so many at a time, with or without reloads between.
std::string play_apart(Turns chunk, bool reloads) {
    Pair pair;
    Trial& trial = pair.trial;
    const auto pass = [&](Turns span) {
        for (const Turns end = trial.now() + span; trial.now() < end;) {
            trial.wait(std::min(chunk, end - trial.now()));
            if (reloads) {
                trial.reload();
            }
        }
    };
    pair.send_other_away();
    const Vec2 first = trial.world().place_of(pair.one);
    const Vec2 second = trial.world().place_of(pair.other);
    pair.ask(pair.one, command::Hold{Control::back});
    pair.ask(pair.other, command::Hold{Control::left});
    pass(5 * one_second);
    CHECK(distance(trial.world().place_of(pair.one), first) > 3);
    CHECK(distance(trial.world().place_of(pair.other), second) > 3);
    pair.ask(pair.one, command::Hold{Control::back, false});
    pair.ask(pair.other, command::Hold{Control::left, false});

    const int stones = pair.count(pair.one, "stone");
    const int wood = pair.count(pair.other, "wood");
    pair.ask(pair.one, command::Queue{{.item = base().get<Item>("stone"), .count = stones + 3}});
    pair.ask(pair.other, command::Queue{{.item = base().get<Item>("wood"), .count = wood + 3}});
    pass(3 * one_hour);
    CHECK(pair.count(pair.one, "stone") >= stones + 3);
    CHECK(pair.count(pair.other, "wood") >= wood + 3);
    CHECK(trial.events<event::TaskDone>(pair.one).size() == 1);
    CHECK(trial.events<event::TaskDone>(pair.other).size() == 1);
    CHECK(distance(trial.world().place_of(pair.one), trial.world().place_of(pair.other)) > 3000);
    CHECK(own_band(trial.world()).camp == own_band(Trial(valley(3)).world()).camp);
    CHECK(find_violations(base(), trial.state(), &trial.world().land.terrain()).empty());
    return trial.simulation.hash();
}

} // namespace

TEST_CASE("Two members are steered at once, far apart and each with a queue, at any speed") {
    const std::string hash = play_apart(one_day, false);
    CHECK(play_apart(one_turn, false) == hash);
    CHECK(play_apart(7 * one_minute + one_turn, true) == hash);
}

TEST_CASE("One player's interruption leaves the other at work") {
    Pair pair;
    for (const EntityId who : {pair.one, pair.other}) {
        pair.ask(who, command::Queue{{.item = base().get<Item>("wood"), .count = 30}});
    }
    pair.trial.set(pair.other, Property::water, 1);
    pair.ask(pair.other, command::SelfCare{false});
    CHECK(pair.trial.wait_for<event::Interrupted>(pair.other, 2 * one_minute).cause ==
          Cause::thirst);
    CHECK(pair.trial.world().is_steered(pair.other));
    CHECK(pair.trial.world().is_directed(pair.one));
}

TEST_CASE("A seat can't be taken twice, and one that is left goes back to its mind") {
    Pair pair;
    CHECK(pair.trial.apply(command::Seat{pair.other}).refusal);
    CHECK(pair.trial.apply(command::Become{pair.other}).refusal);
    CHECK(pair.trial.apply(command::Leave{}).refusal);
    pair.ask(pair.other, command::Leave{});
    CHECK(pair.trial.apply(PlayerCommand{pair.other, command::Hold{}}).refusal);
    CHECK(pair.trial.wait_for<event::ActionStarted>(pair.other, one_minute).action);
}

TEST_CASE("One of another band can be played, and that band then stays in the world") {
    Trial trial;
    const EntityId band = trial.apply(command::SpawnBand{{-100, 0}, 6}).made;
    const EntityId stranger = trial.world().bands[band].members.at(0);
    REQUIRE_FALSE(trial.apply(command::Seat{stranger}).refusal);
    trial.set(trial.me(), Property::z, 5000);
    REQUIRE_FALSE(trial.apply(PlayerCommand{stranger, command::Mark{{1, 2}, "Ours"}}).refusal);
    trial.wait(one_hour);
    CHECK(trial.world().bands[band].members.size() == 6);
    CHECK(trial.world().bands[band].chart.markers.size() == 1);
    CHECK(own_band(trial.world()).chart.markers.empty());
    REQUIRE_FALSE(trial.apply(PlayerCommand{stranger, command::Leave{}}).refusal);
    trial.wait(one_hour);
    CHECK(trial.world().bands[band].members.empty());
}

TEST_CASE("A command names a lot and a task by what they are, not by where they stand") {
    Trial trial(valley());
    trial.give("amber");
    trial.give("shell", 4);
    const LotName shells = name_lot(trial.person().carried.back());
    trial.apply(command::Take{trial.me(), {base().get<Item>("amber"), 1}});
    REQUIRE_FALSE(trial.apply(command::Transfer{trial.me(), shells, 3, {}}).refusal);
    CHECK(trial.count("shell") == 1);

    const std::vector<Task>& tasks = players_controller(trial.world()).tasks;
    for (const int count : {20, 30, 40}) {
        trial.apply(command::Queue{{.item = base().get<Item>("stone"), .count = count}});
    }
    const std::uint32_t second = tasks.at(1).id;
    trial.apply(command::Unqueue{tasks.front().id});
    CHECK_FALSE(trial.apply(command::Unqueue{second}).refusal);
    CHECK(trial.apply(command::Unqueue{second}).refusal);
    REQUIRE(tasks.size() == 1);
    CHECK(tasks.front().count == 40);
}

TEST_CASE("What comes of a player's command is an event") {
    Trial trial;
    trial.apply(command::Look{1, 0});
    trial.apply(command::Wield{base().get<Item>("wooden_spear")});
    CHECK(trial.events<event::Obeyed>(trial.me()).at(0).command == "look");
    CHECK(trial.events<event::Refused>(trial.me()).at(0).refusal.why == Why::needs_item);
}

} // namespace ochre::test
