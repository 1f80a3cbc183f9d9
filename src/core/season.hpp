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

} // namespace ochre
