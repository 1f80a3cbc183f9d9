#include "support/catch.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace ochre::test {
namespace {

/// By id.
std::map<std::string, double> measured_in(const Result& result) {
    INFO(result.errors);
    const nlohmann::json report = nlohmann::json::parse(result.output);
    std::map<std::string, double> measured;
    for (const nlohmann::json& check : report.at("checks")) {
        measured[check.at("id")] = check.at("measured");
    }
    return measured;
}

/// Two figures, `own_a` and `own_b`, from 0 to 1 and with this script.
std::string two_figures(const std::string& script) {
    return "figure.own_b.like = 'own_a'\n[figure.own_a]\nname = 'A'\nlow = 0\nhigh = 1\n"
           "scenario = 'flat'\nscript = '" +
           script + "'";
}

} // namespace

TEST_CASE("The simulation meets the real-world figures that are quick to measure") {
    const Folder user;
    const Result result = run_ochre(user, {"validate", "--skip", "year", "--json", "-"});
    INFO(result.errors);
    CHECK(result.status == 0);
    CHECK(measured_in(result).size() >= 10);
}

TEST_CASE("A mod that breaks a real-world figure is caught") {
    const auto [id, toml] = GENERATE(
        table<std::string, std::string>({{"pace_walk", "species.human.walk_m_s = 3"},
                                         {"flight_arrow", "item.bow.throw_speed_m_s = 70"},
                                         {"fall_15", "balance.world.falls.median_deadly_m = 20"}}));
    const Folder user;
    const Result result =
        run_ochre(user, {"validate", "--only", id, "--mod", user.write_mod("broken", toml)});
    CHECK(result.status == 1);
    CHECK_THAT(result.output, has("OUT OF RANGE"));
}

TEST_CASE("A year in which the band dies is measured as far as it goes, and fails") {
    const Folder user;
    const Path mod = user.write_mod("parched", "species.human.water.lasts_h = 0.1\n"
                                               "species.human.water.kills_in_h = 0.01");
    const Result result =
        run_ochre(user, {"validate", "--only", "year", "--json", "-", "--mod", mod});
    CHECK(result.status == 1);
    CHECK(measured_in(result).at("year_cold_alive") == 0);
    CHECK(measured_in(result).at("year_warm_moves") == 0);
}

TEST_CASE("Figures that share a script each take their own line, as a mean over the seeds") {
    const Folder user;
    const Path mod =
        user.write_mod("own", two_figures(R"(print("b", math.random()) print("a 1"))"));
    const auto over = [&](const std::string& seeds) {
        return measured_in(run_ochre(
            user, {"validate", "--only", "own", "--seeds", seeds, "--json", "-", "--mod", mod}));
    };
    const auto both = over("1..2");
    const double first = over("1..1").at("own_b");
    const double second = over("2..2").at("own_b");
    CHECK(both.size() == 2);
    CHECK(both.at("own_a") == 1);
    CHECK(first != second);
    CHECK(both.at("own_b") == Approx((first + second) / 2));
}

TEST_CASE("A figure whose script prints no number for it is an error") {
    const std::string script = GENERATE(R"(print("a", 1))", R"(print("a", 1) print("b", 0 / 0))");
    const Folder user;
    const Result result = run_ochre(
        user, {"validate", "--only", "own", "--mod", user.write_mod("own", two_figures(script))});
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, has("figure.own_b: its script printed"));
}

TEST_CASE("A choice of figures that measures nothing doesn't pass") {
    const Folder user;
    const Result unknown = run_ochre(user, {"validate", "--only", "thurst"});
    CHECK(unknown.status == 1);
    CHECK_THAT(unknown.errors, has("did you mean 'thirst'"));
    CHECK(run_ochre(user, {"validate", "--only", "thirst", "--skip", "t"}).status == 1);
}

TEST_CASE("The daily odds give a forager's spacing of births, and leave room for deaths in play") {
    const Folder user;
    const Path script = user.write("lives.lua", R"(
        local lives = game.life_table(2000)
        -- What befalls people in play is to bring these down to 31 and 0.56.
        assert(lives.expectancy_y > 35 and lives.expectancy_y < 43)
        assert(lives.share_grown > 0.58 and lives.share_grown < 0.67)
        assert(lives.between_births_y > 2.8 and lives.between_births_y < 4.1))");
    const Result result = run_ochre(user, {"run", script, "--scenario", "flat"});
    INFO(result.errors);
    CHECK(result.status == 0);
}

} // namespace ochre::test
