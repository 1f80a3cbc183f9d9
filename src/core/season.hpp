/// The calendar's four seasons. The last has the year's odd day.
#pragma once

#include "core/names.hpp"

#include <algorithm>
#include <cstdint>

namespace ochre {

enum class Season : std::uint8_t { spring, summer, autumn, winter };
constexpr auto names_of(Season /*unused*/) {
    return words("spring", "summer", "autumn", "winter");
}

inline constexpr int season_days = 91;

/// Days of the year count from 1.
constexpr Season season_on(int day) {
    return static_cast<Season>(std::min((day - 1) / season_days, 3));
}

constexpr int first_day_of(Season season) {
    return static_cast<int>(season) * season_days + 1;
}

/// From one day of the year to the next that has this number.
constexpr int days_between(int day, int later) {
    return (later - day + 365) % 365;
}

/// Both ends count, and the last may be in the next year.
constexpr bool is_within_days(int day, int first, int last) {
    return days_between(first, day) <= days_between(first, last);
}

} // namespace ochre
