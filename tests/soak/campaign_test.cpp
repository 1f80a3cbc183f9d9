#include "soak/report.hpp"
#include "soak/workers.hpp"
#include "support/catch.hpp"
#include "support/trial.hpp"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace ochre::test {
namespace {

SoakReport soak_flat(std::uint64_t seed, const Progress& progress, const Content& content = base(),
                     Turns length = one_day) {
    Simulation simulation(content, new_game_of(content, "flat", seed));
    return run_soak(simulation, {length}, progress);
}

Campaign campaign_of(Seeds seeds, const Content& content = base()) {
    Campaign campaign;
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
        campaign.runs.push_back(soak_flat(seed, {}, content));
    }
    return campaign;
}

void break_down(std::uint64_t seed) {
    if (seed == 2) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        std::signal(SIGSEGV, SIG_DFL);
        std::raise(SIGSEGV);
    } else if (seed == 3) {
        throw std::logic_error("a bug");
    }
}

} // namespace

TEST_CASE("A world that crashes is reported, and the rest go on") {
    const auto work = [](std::uint64_t seed, const Progress& progress) {
        break_down(seed);
        return soak_flat(seed, progress);
    };
    const Campaign campaign =
        run_campaign({1, 4}, {2}, work, [](Turns, std::size_t) { return true; });
    REQUIRE(campaign.runs.size() == 4);
    CHECK_THAT(campaign.runs[1].violations.at(0).what, has("signal 11"));
    CHECK_THAT(campaign.runs[2].violations.at(0).what, has("a bug"));
    CHECK(campaign.runs[3].hash == soak_flat(4, {}).hash);
    CHECK(summary_of(campaign).fates[Fate::crashed] == 2);
    CHECK(summary_of(campaign).survived == 2);
}

TEST_CASE("A world that crashes says how far it got, and claims no speed") {
    const auto work = [](std::uint64_t /*seed*/, const Progress& progress) -> SoakReport {
        progress(Turns{});
        progress(one_day);
        throw std::logic_error("a bug");
    };
    const Campaign campaign =
        run_campaign({1, 1}, {1}, work, [](Turns, std::size_t) { return true; });
    CHECK(campaign.runs.at(0).turns == one_day);
    CHECK(campaign.runs.at(0).game_seconds_per_second() == 0);
}

TEST_CASE("A world that hangs is killed and reported") {
    const auto hang = [](std::uint64_t /*seed*/, const Progress& /*progress*/) -> SoakReport {
        while (true) {
            pause();
        }
    };
    const Campaign campaign =
        run_campaign({1, 2}, {1, Seconds(0.05)}, hang, [](Turns, std::size_t) { return true; });
    CHECK(summary_of(campaign).fates[Fate::hung] == 2);
}

TEST_CASE("A campaign that is stopped reports the worlds under way, and counts the rest") {
    const auto endless = [](std::uint64_t seed, const Progress& progress) {
        return soak_flat(seed, progress, base(), 100'000 * one_year);
    };
    const Campaign campaign =
        run_campaign({1, 9}, {2}, endless, [](Turns run, std::size_t) { return run == Turns{}; });
    CHECK(summary_of(campaign).fates[Fate::interrupted] == 2);
    CHECK(parse_report(report_as_json(campaign)).not_begun == 7);
}

TEST_CASE("A report is read back as it was written") {
    const std::string json = report_as_json(campaign_of({1, 2}));
    CHECK(report_as_json(parse_report(json)) == json);
    CHECK_THROWS_WITH(parse_report(R"({"seed": 1})"), has("not a report"));
    CHECK_THROWS_WITH(parse_report(std::string(100'000, '[')), has("nested"));
}

TEST_CASE("Reports merge by seed, but not if their setups or their hashes differ") {
    Campaign whole = campaign_of({3, 4});
    merge_into(whole, campaign_of({1, 3}));
    REQUIRE(whole.runs.size() == 4);
    CHECK(whole.runs.front().seed == 1);

    Campaign other = campaign_of({4, 4});
    other.runs.front().hash = "0";
    CHECK_THROWS_WITH(merge_into(whole, other), has("not exact"));
    other.runs.front().setup["days"] = "9";
    CHECK_THROWS_WITH(merge_into(whole, other), has("`days`"));
}

TEST_CASE("A comparison shows what a mod did, and nothing where nothing changed") {
    const Campaign before = campaign_of({1, 3});
    CHECK(std::ranges::none_of(compare(before, before), &Change::clear));
    const auto changes = compare(before, campaign_of({1, 3}, modded("scenario.flat.food = 20")));
    const auto food = std::ranges::find(changes, "food_mean", &Change::name);
    REQUIRE(food != changes.end());
    CHECK(food->clear);
    CHECK(food->after < food->before);
}

TEST_CASE(
    "Among hundreds of measures on four seeds, chance makes no clear change, and a cause does") {
    const Campaign plain = campaign_of({1, 4});
    const auto noisy = [&](int trial, int side) {
        Campaign campaign = plain;
        Dice dice(1, "noise", trial, side);
        for (SoakReport& run : campaign.runs) {
            for (int action = 0; action < 300; ++action) {
                run.actions["act_" + std::to_string(action)] = dice.whole(80, 120);
            }
            run.actions["caused"] = dice.whole(98, 102) + 900 * side;
        }
        return campaign;
    };
    int false_alarms = 0;
    for (int trial = 0; trial < 20; ++trial) {
        for (const Change& change : compare(noisy(trial, 0), noisy(trial, 1))) {
            const bool is_caused = change.name == "actions.caused";
            false_alarms += change.clear && !is_caused ? 1 : 0;
            if (is_caused) {
                CHECK(change.clear);
            }
        }
    }
    CHECK(false_alarms <= 1);
}

TEST_CASE("The page has every chart, needs no other file, and shows names as plain text") {
    const std::string markup = "<script>'&";
    Campaign campaign = campaign_of({1, 3});
    for (SoakReport& run : campaign.runs) {
        run.setup["mods"] = run.hash = markup;
        run.systems[markup] = 1;
        run.history.animals[markup] = {1, 2};
        run.actions_unused.push_back(markup);
    }
    campaign.runs.back().fate = Fate::violated;
    campaign.runs.back().violations.push_back({{}, markup});
    const std::string page = report_as_html({{markup, campaign}, {"after", campaign_of({1, 2})}});
    CHECK_THAT(page, has("&#60;script&#62;&#39;&#38;") && !has("<script") && !has("src=") &&
                         !has("href=") && !has("nan,"));
    for (const char* title : {"Survival", "Causes of death", "Needs", "Stores", "Populations",
                              "track", "never used", "Time by system", "Memory", "What changed"}) {
        CHECK_THAT(page, has(title));
    }
}

} // namespace ochre::test
