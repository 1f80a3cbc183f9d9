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

TEST_CASE("A run that is counted in parts gives the same births, and no years once all are dead") {
    Chronicle chronicle;
    chronicle.souls = {
        {.born = -20 * one_year, .died = 25 * one_year},
        {.born = one_year, .died = 26 * one_year, .mother = 0, .generation = 2},
        {.born = 20 * one_year, .died = 21 * one_year, .mother = 1, .generation = 3},
        {.born = 24 * one_year, .died = 27 * one_year, .mother = 1, .generation = 3}};
    const int each_y = GENERATE(1, 5, 30);
    Demography lives;
    for (int year = 0; year < 30; year += each_y) {
        lives.count(chronicle, year * one_year, (year + each_y) * one_year);
    }
    CHECK(lives.band_years == 27);
    CHECK(std::pair(lives.first_births, lives.first_births_y) == std::pair(1.0, 19.0));
    CHECK(std::pair(lives.later_births, lives.between_births_y) == std::pair(1.0, 4.0));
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
