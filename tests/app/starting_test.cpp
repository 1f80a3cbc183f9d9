/// The options that choose how a game starts, and what a command makes of a mod that fails.
#include "save/save_file.hpp"
#include "support/process.hpp"
#include "support/trial.hpp"

#include <nlohmann/json.hpp>

namespace ochre::test {

TEST_CASE("A soak starts in the land, season and difficulty that are asked for") {
    const Folder user;
    const Path file = user / "t.ochre";
    REQUIRE(run_ochre(user, {"soak", "--hours", "0", "--land", "tundra", "--season", "winter",
                             "--difficulty", "harsh", "--save", file})
                .status == 0);
    const Simulation loaded(base(), read_save(base(), file).state);
    const World& world = loaded.view();
    CHECK(world.land.biome_at(own_band(world).camp).id == "tundra");
    CHECK(season_on(date_of(world.now).day) == Season::winter);
    CHECK(world.difficulty().id == "harsh");
}

TEST_CASE("A choice that the scenario has made already changes nothing") {
    const Scenario usual = chosen_scenario(base(), {});
    const Scenario same =
        chosen_scenario(base(), {.land = base()[usual.biome].id, .season = season_on(usual.day)});
    CHECK(Trial({same}).simulation.hash() == Trial({usual}).simulation.hash());
}

TEST_CASE("A bad choice is named, with what would be right") {
    const Folder user;
    const auto refusal = [&](const Words& options, int status) {
        Words words{"soak", "--hours", "1"};
        words.insert(words.end(), options.begin(), options.end());
        const Result result = run_ochre(user, words);
        CHECK(result.status == status);
        return result.errors;
    };
    CHECK_THAT(refusal({"--land", "tundre"}, 1), has("did you mean 'tundra'"));
    CHECK_THAT(refusal({"--difficulty", "hrash"}, 1), has("did you mean 'harsh'"));
    CHECK_THAT(refusal({"--season", "fall"}, 2), has("autumn"));
    CHECK_THAT(refusal({"--load", "t.ochre", "--land", "tundra"}, 2), has("excludes"));
}

TEST_CASE("A script runs on a band of any size, or on a save just as it was") {
    const Folder user;
    const Path script = user.write("s.lua", "print(#game.band(), game.hash())");
    CHECK(run_ochre(user, {"run", script, "--band", "7"}).output.starts_with("7\t"));
    Trial trial(valley(2, 3));
    trial.apply(command::Autopilot{true});
    trial.wait(one_hour);
    const Path save = user.write("t.ochre", encode_save(base(), trial.state(), "Band"));
    CHECK(run_ochre(user, {"run", script, "--load", save}).output ==
          "3\t" + trial.simulation.hash() + "\n");
}

TEST_CASE("A soak of a save goes on by itself once the save's queue is done") {
    const Folder user;
    Trial trial(valley());
    trial.give("stone", 5);
    REQUIRE_FALSE(
        trial.apply(command::Queue{{.action = base().get<Action>("make_stone_knife")}}).refusal);
    const Path save = user.write("t.ochre", encode_save(base(), trial.state(), "Band"));
    CHECK(run_ochre(user, {"soak", "--load", save, "--days", "3", "--save", save}).status == 0);
    const Controller player = players_controller(read_save(base(), save).state);
    CHECK((player.tasks.empty() && player.mode == Mode::mind));
}

TEST_CASE("A mod's Lua error fails a soak, a campaign, a replay and a script, with its line") {
    const Folder user;
    const Path mod = user.write_mod("faulty", "");
    user.write("faulty/mod.toml", "id = 'faulty'\nrules = ['rules.lua']");
    user.write("faulty/rules.lua", "\nmod.every('hour', function() local x = nil + 1 end)");
    const auto fail = [&](Words words) {
        words.insert(words.end(), {"--mod", mod});
        const Result result = run_ochre(user, words);
        INFO(words.front());
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, has("faulty/rules.lua:2: attempt to perform arithmetic"));
        return result.output;
    };
    const auto report = nlohmann::json::parse(fail({"soak", "--hours", "3", "--json", "-", "--html",
                                                    user / "a.html", "--record", user / "r"}));
    CHECK_THAT(report.at("violations").at(0).dump(), has("rules.lua:2: "));
    CHECK_THAT(contents_of(user / "a.html"), has("rules.lua:2: "));
    CHECK_THAT(fail({"soak", "--seeds", "1..2", "--hours", "3", "--json", "-"}),
               has("rules.lua:2: "));
    fail({"replay", user / "r"});
    fail({"run", user.write("s.lua", "game.wait(60000)")});

    const Path expecting = user.write("t.lua", "game.on('rule_failed', type) game.wait(60000)");
    CHECK(run_ochre(user, {"run", expecting, "--mod", mod}).status == 0);
}

} // namespace ochre::test
