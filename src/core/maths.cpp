#include "core/maths.hpp"

namespace ochre {

double sine(double angle) {
    // Fold into a quarter turn either side of zero, where the Taylor series is short.
    const std::int64_t half_turns = floor_of(angle * (1 / pi) + 0.5);
    const double x = angle - static_cast<double>(half_turns) * pi;
    const double square = x * x;
    double series = 1;
#pragma GCC unroll 7
    for (const double term :
         {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        series = 1 - square * term * series;
    }
    return half_turns % 2 == 0 ? x * series : -x * series;
}

double cosine(double angle) {
    return sine(pi / 2 - angle);
}

double exponential(double power) {
    constexpr int halvings = 12;
    const double small = power / (1 << halvings);
    double value =
        1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4 * (1 + small / 5))));
    for (int i = 0; i < halvings; ++i) {
        value *= value;
    }
    return value;
}

double arctangent(double y, double x) {
    if (std::abs(y) > std::abs(x)) {
        return (y > 0 ? pi : -pi) / 2 - arctangent(x / y, 1);
    }
    // The series is short for half the angle.
    const double slope = x == 0 ? 0 : y / x;
    const double half = slope / (1 + std::sqrt(1 + slope * slope));
    double series = 0;
    for (int term = 29; term > 0; term -= 2) {
        series = 1.0 / term - half * half * series;
    }
    const double behind = y < 0 ? -pi : pi;
    return 2 * half * series + (x < 0 ? behind : 0);
}

} // namespace ochre
