/// What a missing mod made comes back as it was.
#include "game/replayer.hpp"
#include "save/bytes.hpp"
#include "sim/checks/invariants.hpp"
#include "sim/mods/parking.hpp"
#include "support/scripted.hpp"

namespace ochre::test {
namespace {

const Content& with_wares() {
    static const Content content = modded(R"(
        species.warg.like = "red_deer"
        tag.nag.name = "Nag"
        species.nag = { like = "horse", habits = ["tameable"], tame.ride_m_s = 3, tags = ["nag"] }
        action.ride = { name = "Ride", on = "animal", tag = "nag", deed = "mount", duration_s = 1 }
        structure.gin.like = "snare"
        structure.barge.like = "raft"
        item.cape.like = "fur_cloak"
        plenty.eel_run.like = "salmon_run"
        happening.brush_fire.like = "wildfire"
        goal.far_off = { name = "Go far", horizon = "quest", aim = "travel", amount = 900 }
        scenario.errand = { like = "valley", goal = "far_off", within_days = 1 }
        [craft.whittling]
        name = "Whittling"
        actions = ["whittle"]
        does = ["whittle"]
        [action.whittle]
        name = "Whittle"
        duration_s = 3600)");
    return content;
}

/// Base, with stand-ins for what the save names of the mod.
Content without_wares(const std::string& bytes) {
    std::set<EntryName> missing;
    try {
        decode_save(base(), bytes);
    } catch (const MissingContent& error) {
        missing = error.entries();
    }
    REQUIRE_FALSE(missing.empty());
    return load_with_rules({source_folder() / "mods/base"}, missing);
}

/// Loads the world without the mod, lets time pass, and loads it with the mod again.
Simulation away_and_back(const Trial& trial, Turns away,
                         const std::function<void(Simulation&)>& meanwhile = {}) {
    const std::string bytes = encode_save(with_wares(), trial.state(), "Band");
    const Content lean = without_wares(bytes);
    Simulation without(lean, decode_save(lean, bytes).state);
    CHECK(without.view().creatures.size() + without.view().built.size() == 1);
    if (meanwhile) {
        meanwhile(without);
    }
    run_through(without, without.now() + away);
    Simulation back(with_wares(),
                    decode_save(with_wares(), encode_save(lean, without.view(), "")).state);
    CHECK(find_violations(with_wares(), back.view()).empty());
    return back;
}

} // namespace

TEST_CASE("A mod that is set aside and at once restored leaves each of its entities to the byte") {
    Trial trial(flat_in(with_wares()), with_wares());
    const EntityId gin = trial.spawn<Structure>("gin", {-9, 0, 0});
    const EntityId warg = trial.spawn<Species>("warg", {-60, 0, 0});
    trial.set(warg, Property::health, 20);
    trial.wait(one_minute);
    const std::vector ids{gin, warg, trial.world().animals[warg].herd};
    const auto bytes_in = [&](State state) { return packed(with_wares(), park(state, ids)); };
    const Simulation back = away_and_back(trial, {});
    CHECK(bytes_in(trial.state()) == bytes_in(static_cast<const State&>(back.view())));
}

TEST_CASE("For a missing mod's animals, carcasses and traps, no time passes") {
    constexpr Turns away = 5 * one_hour;
    Trial trial(flat_in(with_wares()), with_wares());
    const EntityId hurt = trial.spawn<Species>("warg", {-60, 0, 0});
    const EntityId dead = trial.spawn<Species>("warg", {-60, 0, 30});
    const EntityId gin = trial.spawn<Structure>("gin", {-9, 0, 0});
    trial.set(hurt, Property::health, 20);
    trial.set(dead, Property::health, 0);
    trial.wait(one_minute);
    State state = trial.state();
    state.traps[gin].caught = with_wares().get<Species>("hare");
    trial.simulation = Simulation(with_wares(), state);

    const Simulation back = away_and_back(trial, away, [](Simulation& without) {
        // These would take the slots of what has gone.
        for (int i = 0; i < 5; ++i) {
            without.apply(command::Spawn{without.view().content.get<Item>("stone"), {1, 0, 1}});
        }
    });
    const World& world = back.view();
    CHECK(world.creatures[hurt].health == state.creatures[hurt].health);
    CHECK(world.place_of(hurt) == state.bodies[hurt].place(state.now));
    CHECK(world.carcasses[dead].rots_at == state.carcasses[dead].rots_at + away);
    CHECK(world.traps[gin].caught == state.traps[gin].caught);
    CHECK(world.traps[gin].since == state.traps[gin].since + away);
}

TEST_CASE("A missing mod's boat returns with its damage and its cargo") {
    Trial trial(flat_in(with_wares()), with_wares());
    const EntityId barge = trial.spawn<Structure>("barge", {120, 0, 0});
    trial.wait(5 * one_second);
    const EntityId cargo = trial.spawn<Item>("stone", {120, 2, 0});
    trial.wait(5 * one_second);
    REQUIRE(trial.world().riders.has(cargo));
    State state = trial.state();
    state.boats[barge].health = 40;
    trial.simulation = Simulation(with_wares(), state);

    const Simulation back = away_and_back(trial, one_hour);
    CHECK(back.view().boats[barge].health == 40);
    CHECK(back.view().riders[cargo].boat == barge);
}

TEST_CASE("A structure whose mod gives it a hull becomes a boat where it lies") {
    const Content before = modded("structure.tub.like = 'meat_platform'");
    const Content after = modded("structure.tub.like = 'raft'");
    Trial trial(flat_in(before), before);
    const EntityId tub = trial.spawn<Structure>("tub", {-9, 0, 0});
    Simulation later(after, decode_save(after, encode_save(before, trial.state(), "")).state);
    run_through(later, later.now() + one_minute);
    REQUIRE(later.view().boats.has(tub));
    CHECK(distance(on_map(later.view().boats[tub].deck), {-9, 0}) < 0.1);
    CHECK(find_violations(after, later.view()).empty());
}

TEST_CASE("A boat whose mod takes its hull away is one no longer, and drops its cargo") {
    const Content before = modded("structure.tub.like = 'raft'");
    const Content after = modded("structure.tub.like = 'meat_platform'");
    Trial trial(flat_in(before), before);
    const EntityId tub = trial.spawn<Structure>("tub", {120, 0, 0});
    trial.wait(5 * one_second);
    const EntityId cargo = trial.spawn<Item>("stone", {120, 2, 0});
    trial.wait(5 * one_second);
    REQUIRE(trial.world().riders.has(cargo));
    Simulation later(after, decode_save(after, encode_save(before, trial.state(), "")).state);
    run_through(later, later.now() + one_minute);
    CHECK_FALSE(later.view().boats.has(tub));
    CHECK_FALSE(later.view().riders.has(cargo));
    CHECK(find_violations(after, later.view()).empty());
}

TEST_CASE("One whose mount's mod is missing is on foot, and has the beast again when it is back") {
    Trial trial(flat_in(with_wares()), with_wares());
    const EntityId nag = trial.spawn<Species>("nag", {1, 0, 0});
    trial.apply(command::SetMaster{nag, trial.me()});
    trial.finish("ride", nag);
    REQUIRE(trial.person().mount);

    const Simulation back = away_and_back(trial, one_hour, [&](Simulation& without) {
        CHECK_FALSE(without.view().people[trial.me()].mount);
    });
    CHECK(back.view()
              .herds.ids_where([&](const Herd& herd) { return herd.master == trial.me(); })
              .size() == 1);
}

TEST_CASE("A missing mod's garment is on again, and only one is worn in its place") {
    const bool replaced = GENERATE(false, true);
    Trial trial(flat_in(with_wares()), with_wares());
    trial.give("cape");
    const Simulation back = away_and_back(trial, one_hour, [&](Simulation& without) {
        if (replaced) {
            const World& world = without.view();
            without.apply(
                command::Give{player_of(world), {world.content.get<Item>("fur_cloak"), 1}});
        }
    });
    const Lots& carried = back.view().people[trial.me()].carried;
    CHECK(std::ranges::count_if(carried, &Lot::worn) == 1);
    CHECK(carried.front().worn);
}

TEST_CASE("Work on a missing mod's action keeps its place in the queue, and its progress") {
    Trial trial(flat_in(with_wares()), with_wares());
    const ActionId whittle = with_wares().get<Action>("whittle");
    REQUIRE_FALSE(trial.apply(command::Queue{{.action = whittle}}).refusal);
    trial.wait(45 * one_minute);
    Simulation back = away_and_back(trial, one_minute);
    CHECK(players_controller(back.view()).tasks.at(0).action == whittle);
    CHECK_FALSE(back.apply(PlayerCommand{player_of(back.view()), command::Resume{}}).refusal);
    run_through(back, back.now() + 20 * one_minute);
    CHECK(players_controller(back.view()).tasks.empty());
}

TEST_CASE("A missing mod's happening passes, and its crafts, grounds and goal wait for it") {
    const Content& full = with_wares();
    const CraftId whittling = full.get<Craft>("whittling");
    Trial trial(new_game_of(full, "errand", 1), full);
    const EntityId me = trial.me();
    for (const Command& command : std::vector<Command>{
             command::TeachCraft{me, whittling}, PlayerCommand{me, command::TakeUp{whittling}},
             command::Reveal{me, 30}, command::Befall{me, full.get<Happening>("brush_fire")},
             PlayerCommand{me, command::Autopilot{true}},
             PlayerCommand{me, command::SetLeader{Leader::player}}}) {
        REQUIRE_FALSE(trial.apply(command).refusal);
    }
    const std::string bytes = encode_save(full, trial.state(), "Band");
    const Content lean = without_wares(bytes);
    REQUIRE(lean.is_absent(lean.get<Plenty>("eel_run")));
    Simulation without(lean, decode_save(lean, bytes).state);
    run_through(without, without.now() + one_minute);
    CHECK(without.view().fortune.occurrences.empty());
    CHECK_FALSE(own_band(without.view()).council.choice.is_open());
    CHECK(lean[lean.get<Happening>("brush_fire")].chance == 0);
    CHECK(without.apply(command::Befall{me, lean.get<Happening>("brush_fire")}).refusal);
    run_through(without, without.now() + 26 * one_hour);
    CHECK_FALSE(own_band(without.view()).aims.lost);
    CHECK(find_violations(lean, without.view()).empty());

    Simulation back(full, decode_save(full, encode_save(lean, without.view(), "")).state);
    run_through(back, back.now() + 3 * one_hour);
    const Band& band = own_band(back.view());
    CHECK(contains(back.view().people[me].crafts, whittling));
    CHECK(contains(band.council.customs, whittling));
    CHECK(band.chart.grounds.size() >= own_band(trial.world()).chart.grounds.size());
    CHECK(std::ranges::count(band.aims.open, full.get<Goal>("far_off"), &Pursuit::goal) == 1);
}

TEST_CASE("A save whose parked entities clash with the world's is refused") {
    Trial trial(flat_in(with_wares()), with_wares());
    State state = trial.state();
    state.aside.groups.push_back({state.now, {{.id = trial.me()}}});
    CHECK_THROWS_WITH(decode_save(with_wares(), encode_save(with_wares(), state, "")),
                      has("set aside"));
}

} // namespace ochre::test
