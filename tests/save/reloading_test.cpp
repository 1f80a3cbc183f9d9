#include "sim/state/table_hashes.hpp"
#include "support/catch.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// Plays on both straight through and with a save and a load after every turn. Gives the kinds of
/// event that the second saw.
std::set<EventKind> play_both_ways(Trial& straight, Turns span) {
    Trial reloaded;
    reloaded.simulation =
        Simulation(straight.world().content, straight.state(), &straight.world().land.terrain());
    std::set<EventKind> seen;
    for (const Turns end = straight.now() + span; reloaded.now() < end; reloaded.reload()) {
        reloaded.simulation.run_until(reloaded.now() + one_turn);
        for (const Event& event : reloaded.simulation.take_events()) {
            seen.insert(event.kind());
        }
    }
    straight.wait(span);
    CHECK(differing_tables(table_hashes(base(), straight.state()),
                           table_hashes(base(), reloaded.state()))
              .empty());
    return seen;
}

} // namespace

TEST_CASE("Reloading on every turn of a fight changes nothing") {
    NewGame game = flat();
    game.scenario.band = 4;
    Trial trial(game);
    for (const auto& row : trial.world().people) {
        trial.apply(command::Give{row.id, {base().get<Item>("wooden_spear"), 2}});
    }
    trial.apply(command::Autopilot{});
    trial.bring_raiders(12);
    const std::set<EventKind> seen = play_both_ways(trial, 40 * one_second);
    for (const EventKind kind :
         {kind_of<event::FightBegan>, kind_of<event::AttackResolved>, kind_of<event::Hurt>}) {
        INFO(name_of(kind));
        CHECK(seen.contains(kind));
    }
}

TEST_CASE("Reloading on every turn of a raft trip changes nothing") {
    Trial trial;
    const EntityId raft = trial.spawn<Structure>("raft", {105, 0, 0});
    trial.set(trial.me(), Property::x, 105);
    trial.give("paddle");
    trial.wait(one_second);
    REQUIRE_FALSE(trial.apply(command::Travel{{140, 5}}).refusal);
    CHECK(play_both_ways(trial, one_minute).contains(kind_of<event::JourneyEnded>));
    CHECK(trial.get(raft, Property::x) > 120);
    CHECK(trial.world().riders.has(trial.me()));
}

TEST_CASE("Reloading on every turn of a birth changes nothing") {
    NewGame game = flat();
    game.scenario.band = 2;
    game.scenario.hour = 23.999;
    Trial trial(game);
    State state = trial.state();
    const auto mother = std::ranges::find_if(
        state.people, [](const auto& row) { return row.component.life.nature.female; });
    REQUIRE(mother != state.people.end());
    mother->component.life.due = state.now;
    mother->component.life.sire = mother->component.life.soul == 0 ? 1 : 0;
    trial.simulation = Simulation(base(), state);
    trial.apply(command::Autopilot{});
    CHECK(play_both_ways(trial, 10 * one_second).contains(kind_of<event::Born>));
}

} // namespace ochre::test
