#include "core/power.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

#include <cmath>

namespace ochre::test {

TEST_CASE("A power is within a last digit of the C library's, over all magnitudes") {
    Dice dice(1, "power", 0, 0);
    for (int i = 0; i < 2000; ++i) {
        const double base = std::pow(10, 40 * dice.fraction() - 20);
        const double exponent = 30 * dice.fraction() - 15;
        INFO(base << " ^ " << exponent);
        REQUIRE(std::abs(power(base, exponent) / std::pow(base, exponent) - 1) < 2.3e-16);
    }
}

TEST_CASE("A power that a double can hold is exact, and the edges are as C has them") {
    CHECK(power(10, 22) == 1e22);
    CHECK(power(-3, 33) == -5'559'060'566'555'523.0);
    CHECK(power(1024, -0.5) == 1.0 / 32);
    CHECK(power(2, -1074) == std::numeric_limits<double>::denorm_min());
    CHECK(power(7, 0) == 1);
    CHECK(power(0.5, 1e300) == 0);
    CHECK(std::isinf(power(2, 1024)));
    CHECK(std::isinf(power(0, -1)));
    CHECK(std::isnan(power(-8, 1.0 / 3)));
}

} // namespace ochre::test
