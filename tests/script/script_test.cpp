#include "script/script.hpp"
#include "support/trial.hpp"

#include <sstream>

namespace ochre::test {
namespace {

std::string output_of(const std::string& source) {
    Simulation simulation(base(), flat());
    std::ostringstream output;
    run_script(simulation, "local me = game.player() " + source, "test.lua", output);
    return output.str();
}

} // namespace

TEST_CASE("A script reads and writes the player, and starts actions") {
    CHECK(output_of(R"(
        print(me.x, me.alive, me.on_ground, me.action, me:start("drink_water"))
        me.x = 99
        me.water = 40
        print(me:start("drink_water"), me.action)
        local start = game.turn()
        game.wait(100)
        print(me.water, game.turn() - start)
        me:give("stone", 2)
        print(me:count("stone"), me:count("wood"))
    )") == "0.0\ttrue\ttrue\tnil\tfalse\tThere is no water within reach\n"
           "true\tdrink_water\n50.0\t100\n2\t0\n");
}

TEST_CASE("A script hears events on their turn, with the handles that it holds") {
    CHECK(output_of(R"(
        local wolf = game.spawn("species.wolf", {x = 1, y = 0, z = 0})
        local names, start = {[me] = "me", [wolf] = "wolf"}, game.turn()
        game.on("surprised", function(e) print(e.kind, names[e.subject]) end)
        game.on("attack_resolved", function(e)
            print(e.turn - start, game.turn() - start, names[e.subject], e.hit, names[e.other])
        end)
        wolf:surprise()
        game.press("attack")
        game.wait(40)
    )") == "surprised\twolf\n15\t15\tme\ttrue\twolf\n");
}

TEST_CASE("In a script the player does only what it says") {
    CHECK(output_of(R"(
        game.wait(15 * 3600)
        print(me.x, me.action)
        game.hold("forward")
        game.wait(150)
        game.release("forward")
        game.wait(150)
        print(string.format("%.3f", me.x))
    )") == "0.0\tnil\n14.000\n");
}

TEST_CASE("What a script places above the ground falls, and what it gives a velocity flies") {
    CHECK(output_of(R"(
        local spear = game.spawn("item.wooden_spear", {x = 0, y = 19.62, z = 5})
        spear.vx = 10
        print(spear.on_ground, spear.kind)
        game.wait(60)
        print(spear.on_ground, string.format("%.2f %.2f %.2f", spear.x, spear.y, spear.vx))
    )") == "false\titem.wooden_spear\ntrue\t19.37 0.00 0.00\n");
}

TEST_CASE("A handle stays readable after a death, even once the carcass has gone") {
    CHECK(output_of(R"(
        game.on("died", function(e) print(e.cause) end)
        local deer = game.spawn("species.red_deer", {x = -500, y = 60, z = 0})
        game.wait(15 * 86400 * 5)
        print(deer.alive, deer.x, deer.y, deer.health, me.alive, me.water)
    )") == "fall\nthirst\nfalse\t-500.0\t0.0\t0.0\tfalse\t0.0\n");
}

TEST_CASE("A script reads the weather, and sends the band on a journey") {
    CHECK(output_of(R"(
        local air = game.weather({x = 0, z = 0})
        print(game.biome({x = 0, z = 0}), air.temperature_c, air.wind_x, air.fall_mm_h)
        print(game.travel({x = 5000, z = 0}))
        game.on("journey_ended", function(e) print(e.why, math.abs(me.x + 900) < 20) end)
        print(game.travel({x = -900, z = 0}))
        game.wait(15 * 3600)
    )") == "test_range\t26.0\t0.0\t0.0\nfalse\tThat place is in open water\ntrue\nnil\ttrue\n");
}

TEST_CASE("A mistake in a script names its line and its cause") {
    const auto [source, cause] = GENERATE(table<std::string, std::string>({
        {"me:start('drink')", "no action 'drink'"},
        {"me:give('stoen')", "did you mean 'stone'"},
        {"me:give('stone', -1)", "count"},
        {"me.watr = 1", "did you mean 'water'"},
        {"print(me.helth)", "did you mean 'health'"},
        {"me.x = 0 / 0", "out of range"},
        {"game.spawn('wolf', {x = 0, z = 0})", "species.ID"},
        {"game.spawn('species.wolf', {x = 1e99, z = 0})", "off the continent"},
        {"game.spawn('item.stone', {x = 0, z = 0}).water = 1", "has no water"},
        {"game.hold('fly')", "no control 'fly'"},
        {"game.wait(-1)", "wait"},
        {"game.on('dead', print)", "no event 'dead'"},
        {"game.on('surprised', function() game.wait(1) end) me:surprise()", "can't wait"},
        {"error('my own')", "my own"},
        {"if", "near <eof>"},
    }));
    CHECK_THROWS_WITH(output_of("\n" + source), has("test.lua:2: ") && has(cause));
}

TEST_CASE("A script reaches no files, loads no bytecode, and rolls the same on each run") {
    CHECK(output_of("print(io, os, dofile, require, string.dump, "
                    "load('return me')())") == "nil\tnil\tnil\tnil\tnil\tnil\n");
    CHECK_THAT(output_of("print(load('\\27Lua'))"), has("binary chunk"));
    const std::string roll = "print(math.random(1 << 40))";
    const std::string first = output_of(roll);
    CHECK(output_of(roll) == first);
}

} // namespace ochre::test
