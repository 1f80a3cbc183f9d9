#include "core/maths.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "support/catch.hpp"

namespace ochre::test {

TEST_CASE("The simulation's sine, cosine and arctangent agree with the true ones") {
    for (int step = -5000; step <= 5000; ++step) {
        const double angle = step * 0.0137;
        REQUIRE(sine(angle) == Approx(std::sin(angle)).margin(1e-10));
        REQUIRE(cosine(angle) == Approx(std::cos(angle)).margin(1e-10));
        REQUIRE(std::abs(arctangent(3 * std::sin(angle), 3 * std::cos(angle)) -
                         std::atan2(std::sin(angle), std::cos(angle))) < 1e-11);
    }
}

TEST_CASE("Dice follow from their seed, purpose and keys alone") {
    const std::uint64_t roll = Dice(1, "test", 2, 3).bits();
    CHECK(Dice(1, "test", 2, 3).bits() == roll);
    CHECK(Dice(2, "test", 2, 3).bits() != roll);
    CHECK(Dice(1, "other", 2, 3).bits() != roll);
    CHECK(Dice(1, "test", 3, 2).bits() != roll);
}

TEST_CASE("A die is fair") {
    std::array<int, 6> faces{};
    for (int key = 0; key < 60'000; ++key) {
        ++faces.at(Dice(1, "test", key).whole(1, 6) - 1);
    }
    for (const int count : faces) {
        CHECK(count == Approx(10'000).margin(400));
    }
}

TEST_CASE("A segment touches a cylinder where it first enters") {
    const Cylinder trunk{{5, 0, 0}, 1, 2};
    CHECK(first_touch({0, 1, 0}, {10, 1, 0}, trunk).value_or(-1) == Approx(0.4));
    CHECK(first_touch({5, 4, 0}, {5, 0, 0}, trunk).value_or(-1) == Approx(0.5));
    CHECK_FALSE(first_touch({0, 3, 0}, {10, 3, 0}, trunk));
    CHECK_FALSE(first_touch({0, 1, 0}, {3, 1, 0}, trunk));
}

TEST_CASE("Turns make dates") {
    CHECK(one_year.count == 473'040'000);
    const Date date = date_of(99 * one_year + 364 * one_day + 23 * one_hour + 59 * one_minute);
    CHECK(std::tuple(date.year, date.day, date.hour, date.minute) == std::tuple(100, 365, 23, 59));
}

} // namespace ochre::test
