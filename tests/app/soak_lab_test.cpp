#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace ochre::test {
namespace {

nlohmann::json json_of(const Folder& user, Words arguments, int status = 0) {
    arguments.insert(arguments.end(), {"--json", "-"});
    const Result result = run_ochre(user, arguments);
    INFO(result.errors);
    REQUIRE(result.status == status);
    return nlohmann::json::parse(result.output);
}

/// Those of a command and of all below it, from their help.
void gather_words(const Words& command, std::set<std::string>& found) {
    Words asking = command;
    asking.emplace_back("--help");
    bool in_commands = false;
    for (const std::string& line : split(run_ochre(Folder(), asking).output, '\n')) {
        const std::string word = split(line, ' ').front();
        if (word.starts_with("--")) {
            found.insert(word.substr(2));
        } else if (in_commands && word == lower_case(word) && line.find("  ") == word.size()) {
            asking.back() = word;
            found.insert(word);
            gather_words(asking, found);
        }
        in_commands = in_commands || lower_case(word) == "subcommands:";
    }
}

} // namespace

TEST_CASE("A recorded soak replays, and under a mod it exits with 1 and says where it differs") {
    const Folder user;
    const std::string file = user / "game.ochrec";
    const std::string hash =
        json_of(user, {"soak", "--hours", "9", "--monkey", "--record", file}).at("hash");
    const Result same = run_ochre(user, {"replay", file});
    CHECK(same.status == 0);
    CHECK_THAT(same.output, has(hash));
    const Result other = run_ochre(
        user, {"replay", file, "--mod", user.write_mod("dry", "species.human.water.lasts_h = 9")});
    CHECK(other.status == 1);
    CHECK_THAT(other.errors, has("other content") && has("first differs at turn") && has("people"));
    CHECK_THAT(run_ochre(user, {"replay", user.write("x", "hello")}).errors,
               has("not an Ochre recording"));
}

TEST_CASE("A soak that fails gives a command that fails the same way") {
    const Folder user;
    const Path mod =
        user.write_mod("its_stuck", "action.rest.duration_s = 800000\nspecies.human.water.lasts_h "
                                    "= 9000\nspecies.human.food.lasts_h = 9000\n");
    const auto run =
        json_of(user,
                {"soak", "--seeds", "5..5", "--days", "4", "--scenario", "flat", "--mod", mod}, 1)
            .at("runs")
            .at(0);
    Process again({"sh", "-c", run.at("reproduce")});
    CHECK(again.wait() == 1);
    CHECK_THAT(again.errors(), has(run.at("violations").at(0).at("what")));
    CHECK_FALSE(std::filesystem::is_empty(user / "failures"));
}

TEST_CASE("A campaign's worlds are those of single soaks, and reports merge and compare") {
    const Folder user;
    const std::string some = user / "some.json";
    const std::string one = user / "one.json";
    REQUIRE(
        run_ochre(user, {"soak", "--seeds", "1..3", "--jobs", "2", "--hours", "3", "--json", some})
            .status == 0);
    REQUIRE(run_ochre(user, {"soak", "--seed", "4", "--hours", "3", "--json", one}).status == 0);
    const auto whole = json_of(user, {"report", "merge", one, some, "--html", user / "page.html"});
    CHECK(whole.at("summary").at("survived") == 4);
    CHECK(whole.at("runs").at(1).at("hash") ==
          json_of(user, {"soak", "--seed", "2", "--hours", "3"}).at("hash"));
    CHECK_THAT(contents_of(user / "page.html"), has("Seed 4"));
    CHECK(json_of(user, {"report", "compare", some, one}).at("changes").at(0).at("name") ==
          "survived");
}

TEST_CASE("A soak or a campaign that is interrupted leaves a valid report") {
    const Folder user;
    const bool many = GENERATE(false, true);
    Process soak(ochre_with(user, {"soak", many ? "--seeds" : "--seed", many ? "1..500" : "1",
                                   "--years", "999", "--json", "-"}));
    REQUIRE(eventually([&] { return std::filesystem::exists(user / "failures"); }));
    CHECK(soak.stop() == 1);
    const auto report = nlohmann::json::parse(soak.output());
    CHECK((many ? report.at("runs").at(0) : report).at("fate") == "interrupted");
    CHECK(std::filesystem::is_empty(user / "failures"));
}

TEST_CASE("A save whose mod is missing is soaked only with --set-aside") {
    const Folder user;
    const Folder elsewhere;
    const std::string save = user / "jade.ochre";
    const Path mod = elsewhere.write_mod(
        "jade", "item.jade.name = 'Jade'\nscenario.flat.carried = { jade = 1 }");
    json_of(user, {"soak", "--hours", "1", "--scenario", "flat", "--mod", mod, "--save", save});
    const Result refused = run_ochre(user, {"soak", "--hours", "1", "--load", save});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, has("item.jade") && has("--set-aside"));
    CHECK(json_of(user, {"soak", "--hours", "1", "--load", save, "--set-aside"}).at("fate") ==
          "finished");
}

TEST_CASE("Bad usage of the soak lab exits with 2") {
    const Words extra = GENERATE(Words{"--seeds", "5..1"}, Words{"--seeds", "1"},
                                 Words{"--seeds", "0..18446744073709551615"}, Words{"--jobs", "0"},
                                 Words{"--seeds", "1..2", "--seed", "1"},
                                 Words{"--seeds", "1..2", "--save", "x"}, Words{"--set-aside"});
    Words words{"soak", "--days", "1"};
    words.insert(words.end(), extra.begin(), extra.end());
    const Result result = run_ochre(Folder(), words);
    CHECK(result.status == 2);
    CHECK_THAT(result.errors, has(extra.front()));
}

TEST_CASE("The manual page names every command and option") {
    std::set<std::string> known;
    gather_words({}, known);
    CHECK(known.contains("hash-every"));
    std::string page = contents_of(source_folder() / "packaging/ochre.6");
    std::erase(page, '\\');
    for (const std::string& word : known) {
        INFO(word);
        CHECK(page.find(word) != std::string::npos);
    }
}

} // namespace ochre::test
