/// The figures that a soak works out from its run.
#include "soak/demography.hpp"
#include "soak/slow_spells.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("A life table counts only the years that were lived in the band, in the run") {
    Chronicle chronicle;
    chronicle.souls = {{.born = -20 * one_year},
                       {.born = -40 * one_year, .left = 2 * one_year},
                       {.born = -10 * one_year, .died = -1 * one_year},
                       {.born = one_year, .died = 3 * one_year, .mother = 0},
                       {.born = 4 * one_year, .mother = 0},
                       {.born = -50 * one_year, .died = 9 * one_year, .came = 6 * one_year}};
    Demography lives;
    lives.count(chronicle, {}, 12 * one_year);
    CHECK(lives.years == Demography::BySpan{2, 5, 3, 10, 4, 3, 0, 0});
    CHECK(lives.deaths == Demography::BySpan{0, 1, 0, 0, 0, 1, 0, 0});
    CHECK(lives.later_births == 1);
    CHECK(lives.between_births_y == 3);
    CHECK(lives.first_births == 0);
    CHECK(lives.share_reaching(15).value_or(0) == Approx(std::exp(-0.8)));
    CHECK_FALSE(lives.expectancy_y());
}

TEST_CASE("Under a steady hazard, the life expectancy is its inverse") {
    Demography lives;
    lives.years.fill(100);
    lives.deaths.fill(4);
    lives += Demography(lives);
    CHECK(lives.expectancy_y().value_or(0) == Approx(25));
}

TEST_CASE("A world that turns slow is reported with its cause, and one that only grows is not") {
    SlowSpellFinder finder;
    std::map<std::string, double> seconds;
    for (int stretch = 0; stretch < 30; ++stretch) {
        const double people = 8 + 2 * stretch;
        seconds["band members"] += 0.1 * people;
        seconds["animal movement"] += stretch >= 5 && stretch < 21 ? people : 0.1;
        finder.note(seconds, people);
    }
    const std::vector<SlowSpell> spells = finder.spells();
    REQUIRE(spells.size() == 1);
    CHECK(spells[0].from_day == 50);
    CHECK(spells[0].to_day == 210);
    CHECK(spells[0].system == "animal movement");
}

} // namespace ochre::test
