#include "script/console.hpp"
#include "support/trial.hpp"

namespace ochre::test {

namespace {

struct Typist {
    std::string enter(const std::string& line) {
        console.enter(line);
        return console.lines().back().text;
    }

    Trial trial;
    Console console{trial.simulation, [](const Event&) {}};
};

} // namespace

TEST_CASE("The console's plain commands and Lua change the world through commands, and so replay") {
    Typist one;
    std::vector<std::pair<Turns, Command>> given;
    one.trial.simulation.witness = [&](Turns turn, const Command& command) {
        given.emplace_back(turn, command);
    };
    CHECK(one.enter("give stone 3") == "You have 3 stone.");
    CHECK(one.enter("teleport -50 20") == "You are at -50 20.");
    CHECK_THAT(one.enter("spawn hare 2"), has("species.hare"));
    CHECK_THAT(one.enter("weather rain 2"), has("rain"));
    CHECK_THAT(one.enter("time 13:30"), has("13:30"));
    one.enter("me.water = 12");
    CHECK(one.enter("me.water, game.date().hour") == "13");
    CHECK(one.trial.get(one.trial.me(), Property::water) == 12);

    Trial again;
    for (const auto& [turn, command] : given) {
        again.wait(turn - again.now());
        again.apply(command);
    }
    CHECK(again.simulation.hash() == one.trial.simulation.hash());
}

TEST_CASE("The console explains a mistake, and goes on") {
    Typist one;
    CHECK_THAT(one.enter("give ston"), has("did you mean 'stone'"));
    CHECK_THAT(one.enter("spawn"), has("name what"));
    CHECK_THAT(one.enter("what is this"), has("try help"));
    CHECK_THAT(one.enter("while true do end"), has("console:1: stopped"));
    CHECK(one.enter("{ 1, b = { true } }") == "{1, b = {true}}");
}

TEST_CASE("The console completes commands, ids and Lua") {
    using Lines = std::vector<std::string>;
    Typist one;
    CHECK(one.console.complete("tele") == Lines{"teleport"});
    CHECK(one.console.complete("spawn red_d") == Lines{"spawn red_deer"});
    CHECK(one.console.complete("print(game.pla") ==
          Lines{"print(game.plan", "print(game.plant", "print(game.player"});
    CHECK(one.console.complete("me:surp") == Lines{"me:surprise"});
}

} // namespace ochre::test
