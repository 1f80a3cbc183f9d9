#include "core/power.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace ochre {
namespace {

/// A number held as the sum of two doubles, the second of which is what the first has rounded off.
struct Wide {
    double high = 0;
    double low = 0;
};

Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return {sum, (a - (sum - part)) + (b - part)};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

Wide operator*(Wide a, Wide b) {
    const double product = a.high * b.high;
    return exact_sum(product, std::fma(a.high, b.high, -product) + a.high * b.low + a.low * b.high);
}

Wide operator/(Wide a, Wide b) {
    const double first = a.high / b.high;
    return exact_sum(first, (a + b * Wide{-first}).high / b.high);
}

constexpr Wide log_of_two{std::numbers::ln2, 2.3190468138462996e-17};

Wide wide_log(double x) {
    int twos = 0;
    double near_one = std::frexp(x, &twos);
    if (near_one < std::numbers::sqrt2 / 2) {
        near_one *= 2;
        --twos;
    }
    const Wide ratio = Wide{near_one - 1} / exact_sum(near_one, 1);
    Wide series;
    for (int odd = 41; odd > 0; odd -= 2) {
        series = Wide{2} / Wide{1.0 * odd} + ratio * ratio * series;
    }
    return ratio * series + log_of_two * Wide{1.0 * twos};
}

double wide_exp(Wide x) {
    const double twos = std::round(x.high / log_of_two.high);
    const Wide rest = x + log_of_two * Wide{-twos};
    Wide series{1};
    for (int term = 24; term > 0; --term) {
        series = Wide{1} + rest * series / Wide{1.0 * term};
    }
    return std::ldexp(series.high, static_cast<int>(twos));
}

} // namespace

double power(double base, double exponent) {
    if (exponent == 2) {
        return base * base;
    }
    if (base == 0 || std::abs(base) == 1 || !std::isfinite(base) || !std::isfinite(exponent)) {
        // The C standard says what each of these is.
        return std::pow(base, exponent);
    }
    if (base < 0) {
        return exponent != std::floor(exponent)
                   ? std::numeric_limits<double>::quiet_NaN()
                   : (std::fmod(exponent, 2) == 0 ? 1 : -1) * power(-base, exponent);
    }
    const Wide log = wide_log(base);
    if (const double rough = log.high * exponent; std::abs(rough) > 800) {
        return rough > 0 ? std::numeric_limits<double>::infinity() : 0;
    }
    return wide_exp(log * Wide{exponent});
}

} // namespace ochre
