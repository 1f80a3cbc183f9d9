/// Plays the Lua files of this folder. Each `case(name, "SCENARIO SEED...", function)` in them has
/// a new world for each seed, which must end sound and the same after a reload.

#include "script/script.hpp"
#include "sim/checks/invariants.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ochre::test {
namespace {

/// Runs the file with this body for `case`, and gives what it prints.
std::string run_file(Trial& trial, const std::string& file, const std::string& body) {
    std::string source = "function case(name, world, play) " + body + " end";
    for (const std::string& name : {std::string("support.lua"), file}) {
        source += fmt::format(" assert(load([====[{}]====], '@{}'))()",
                              contents_of(source_folder() / "tests/scenarios" / name), name);
    }
    std::ostringstream printed;
    run_script(trial.simulation, source, "cases", printed);
    return printed.str();
}

/// `balance` is more TOML, for what no scenario can set.
void play(const std::string& file, const std::string& balance = "") {
    const Content content =
        modded(contents_of(source_folder() / "tests/scenarios/worlds/worlds.toml") + balance);
    Trial lister;
    std::istringstream cases(run_file(lister, file, R"lua(
        local id, seeds = world:match("(%S+)(.*)")
        for seed in (seeds == "" and "1" or seeds):gmatch("%d+") do print(id, seed, name) end)lua"));
    std::string scenario;
    std::string name;
    for (std::uint64_t seed = 0; std::getline(cases >> scenario >> seed >> std::ws, name);) {
        INFO(name << ", seed " << seed);
        Trial trial(new_game_of(content, scenario, seed), content);
        CHECK_NOTHROW(
            run_file(trial, file, fmt::format("if name == [[{}]] then play() end", name)));
        const auto violations =
            find_violations(content, trial.state(), &trial.world().land.terrain());
        CAPTURE(violations);
        CHECK(violations.empty());
        const std::string hash = trial.simulation.hash();
        trial.reload();
        CHECK(trial.simulation.hash() == hash);
    }
    CHECK_FALSE(scenario.empty());
}

} // namespace

TEST_CASE("Scenarios: rafts and dugouts") {
    play("rafts.lua");
}

TEST_CASE("Scenarios: journeys by land and water") {
    play("travel.lua");
}

TEST_CASE("Scenarios: forms, cover and landmarks") {
    play("land.lua");
}

TEST_CASE("Scenarios: caves") {
    play("caves.lua");
}

TEST_CASE("Scenarios: wading, swimming and diving") {
    play("water.lua");
}

TEST_CASE("Scenarios: cliffs, falls and ridges") {
    play("heights.lua");
}

TEST_CASE("Scenarios: weather and seasons") {
    play("seasons.lua");
}

TEST_CASE("Scenarios: the habits of animals") {
    play("habits.lua");
}

TEST_CASE("Scenarios: senses and signs") {
    play("senses.lua");
}

TEST_CASE("Scenarios: weapons and wounds") {
    play("weapons.lua");
}

TEST_CASE("Scenarios: the hunt") {
    play("hunt.lua");
}

TEST_CASE("Scenarios: work by hand") {
    play("handwork.lua");
}

TEST_CASE("Scenarios: traps, fishing and populations") {
    play("ecology.lua");
}

TEST_CASE("Scenarios: the body") {
    play("body.lua");
}

TEST_CASE("Scenarios: crafts and the camp") {
    play("crafts.lua");
}

TEST_CASE("Scenarios: plans and the queue") {
    play("queue.lua");
}

TEST_CASE("Scenarios: orders and fights") {
    play("orders.lua");
}

TEST_CASE("Scenarios: the band's own minds") {
    play("minds.lua");
}

TEST_CASE("Scenarios: the outlook") {
    play("outlook.lua");
}

TEST_CASE("Scenarios: lives") {
    play("lives.lua");
}

TEST_CASE("Scenarios: other bands") {
    play("strangers.lua");
}

TEST_CASE("Scenarios: walls, roofs, fire and loads") {
    play("solid.lua");
}

TEST_CASE("Scenarios: nothing from nothing") {
    play("honest.lua");
}

TEST_CASE("Scenarios: the sense to stay alive") {
    play("sense.lua");
}

TEST_CASE("Scenarios: plenty and want") {
    play("plenty.lua");
}

TEST_CASE("Scenarios: happenings") {
    play("happenings.lua");
}

TEST_CASE("Scenarios: councils") {
    play("councils.lua");
}

TEST_CASE("Scenarios: moving camp") {
    play("moving.lua");
}

TEST_CASE("Scenarios: discovery") {
    play("discovery.lua");
}

TEST_CASE("Scenarios: hearts, dilemmas, rites and the story") {
    play("hearts.lua");
}

TEST_CASE("Scenarios: peoples and the gathering") {
    play("peoples.lua");
}

TEST_CASE("Scenarios: what other bands ask for") {
    play("lost_hunter.lua", "[balance.world]\ngatherings.loses_hunter_a_day = 1");
    play("feud.lua", "[balance.world]\ngatherings.feuds_a_day = 1");
    play("pleas.lua", "[balance.world]\ngatherings.ranges_km = 40\nbands.land_lasts_days = 100");
}

TEST_CASE("Scenarios: goals") {
    play("goals.lua");
}

} // namespace ochre::test
