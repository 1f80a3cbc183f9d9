#include "support/catch.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace ochre::test {
namespace {

nlohmann::json soak_report(const Folder& user, Words arguments) {
    arguments.insert(arguments.begin(), {"soak", "--json", "-"});
    const Result result = run_ochre(user, arguments);
    INFO(result.errors);
    REQUIRE(result.status == 0);
    return nlohmann::json::parse(result.output);
}

} // namespace

TEST_CASE("A soak's JSON has the contract's keys") {
    const Folder user;
    const auto report =
        soak_report(user, {"--days", "1", "--band", "3", "--seed", "18446744073709551615"});
    CHECK(report.at("seed") == UINT64_MAX);
    CHECK(report.at("turns") == 1'296'000);
    CHECK(report.at("hash").is_string());
    CHECK(report.at("violations") == nlohmann::json::array());
    CHECK(report.at("tiers").at("hour") == 24);
    CHECK(report.at("band").at("alive") == 3);
    CHECK(report.at("band").at("births") == 0);
    CHECK(report.at("band").at("deaths") == nlohmann::json::object());
    CHECK(report.at("actions").at("sleep") == 3);
    CHECK(report.at("events").at("action_finished") > 3);
    for (const char* key : {"wall_seconds", "cpu_seconds", "game_seconds_per_second", "peak_rss_mb",
                            "animals_mean"}) {
        CHECK(report.at(key) > 0);
    }
}

TEST_CASE("A soak that is saved and taken up again ends as an unbroken one does") {
    const Folder user;
    const std::string save = user / "half way.ochre";
    const std::string half = soak_report(user, {"--hours", "5", "--save", save}).at("hash");
    const auto rest = soak_report(user, {"--hours", "19", "--load", save});
    CHECK(rest.at("turns") == 19 * 54'000);
    CHECK(rest.at("hash") == soak_report(user, {"--days", "1"}).at("hash"));
    CHECK_THAT(run_ochre(user, {"save", "check", save}).output, has(half));
    CHECK_THAT(run_ochre(user, {"save", "info", save}).output, has("13:00") && has("base"));
}

TEST_CASE("Bad usage exits with 2, and names what is wrong") {
    const auto [words, cause] = GENERATE(table<Words, std::string>({
        {{"fly"}, "fly"},
        {{"soak"}, "--days"},
        {{"soak", "--days", "1", "--years", "1"}, "just one"},
        {{"soak", "--days", "-1"}, "--days"},
        {{"soak", "--days", "nan"}, "--days"},
        {{"soak", "--days", "1", "--seed", "-1"}, "--seed"},
        {{"soak", "--days", "1", "--band", "0"}, "--band"},
        {{"soak", "--days", "1", "--turns-per-render", "0"}, "--turns-per-render"},
        {{"soak", "--days", "1", "--load", "x", "--seed", "1"}, "--load"},
        {{"play", "--new", "--continue"}, "--new"},
        {{"shot", "--scene", "valley", "--out", "x.png", "--size", "big"}, "--size"},
        {{"run"}, "script"},
        {{"mod"}, "subcommand"},
    }));
    const Result result = run_ochre(Folder(), words);
    CHECK(result.status == 2);
    CHECK_THAT(result.errors, has(cause));
}

TEST_CASE("A bad file, a bad id or no display exits with 1, and names the cause") {
    const Folder user;
    const auto check_fails = [&](const Words& words, const std::string& cause) {
        const Result result = run_ochre(user, words);
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, has(cause));
    };
    check_fails({}, "ochre soak");
    check_fails({"play", "--new"}, "ochre soak");
    check_fails({"save", "check", user.write("text.ochre", "hello")}, "not an Ochre save");
    check_fails({"save", "info", user / "gone.ochre"}, "gone.ochre");
    check_fails({"soak", "--days", "1", "--scenario", "flta"}, "did you mean 'flat'");
    check_fails({"soak", "--years", "99", "--save", user / "no/such.ochre"}, "cannot write");
    check_fails({"run", user.write("bad.lua", "\nerror('oh')")}, "bad.lua:2: oh");
    check_fails({"mod", "check", user.write_mod("bad", "[item.stone]\nmas_kg = 1")},
                "data.toml:2: ");
}

TEST_CASE("A script runs in the scenario asked for, with the mods asked for") {
    const Folder user;
    const Path script = user.write("x.lua", "#!/usr/bin/env ochre\r\nprint(game.player().water)");
    const Path mod = user.write_mod("dry", "scenario.flat.water = 12");
    CHECK(run_ochre(user, {"run", "--mod", mod, script, "--scenario", "flat"}).output == "12.0\n");
}

TEST_CASE("The dump shows the merged content, with mods from the user's folder") {
    const Folder user;
    user.write("mods/heavy/mod.toml", "id = 'heavy'");
    user.write("mods/heavy/deep/er.TOML", "item.stone.mass_kg = 9");
    const auto dump = nlohmann::json::parse(run_ochre(user, {"mod", "dump"}).output);
    CHECK(dump.at("item").at("stone").at("mass_kg") == 9);
    CHECK(dump.at("action").at("make_stone_knife").at("inputs").at("stone") == 2);
    CHECK_THAT(run_ochre(user, {"mod", "check"}).output, has("heavy"));
}

TEST_CASE("Help, the version and the list of scenes need no display") {
    const Folder user;
    CHECK_THAT(run_ochre(user, {"--help"}).output, has("soak"));
    CHECK_THAT(run_ochre(user, {"--version"}).output, has("ochre 0."));
    CHECK_THAT(run_ochre(user, {"shot", "--list"}).output, has("valley\n"));
}

} // namespace ochre::test
