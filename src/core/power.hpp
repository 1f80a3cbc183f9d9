#pragma once

namespace ochre {

/// As `std::pow`, but with the same bits on every machine. It works to 30 digits, so a power that a
/// double can hold comes out exactly.
double power(double base, double exponent);

} // namespace ochre
