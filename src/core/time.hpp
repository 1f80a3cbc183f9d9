/// Game time. A turn is 1/15 of a game second; a day has 24 hours and a year 365 days.
/// Turn 0 is midnight on the first day of spring in year 1.
#pragma once

#include <compare>
#include <cstdint>

namespace ochre {

/// A moment or a span of game time. 32 bits would overflow in the fifth year.
struct Turns {
    std::int64_t count = 0;

    friend constexpr auto operator<=>(Turns, Turns) = default;
    friend constexpr Turns operator+(Turns a, Turns b) { return {a.count + b.count}; }
    friend constexpr Turns operator-(Turns a, Turns b) { return {a.count - b.count}; }
    friend constexpr Turns operator%(Turns a, Turns b) { return {a.count % b.count}; }
    friend constexpr Turns operator*(std::int64_t n, Turns a) { return {n * a.count}; }
    friend constexpr std::int64_t operator/(Turns a, Turns b) { return a.count / b.count; }
    constexpr void operator+=(Turns other) { count += other.count; }

    void serialize(auto& archive) { archive(count); }
};

inline constexpr Turns one_turn{1};
inline constexpr Turns one_second{15};
inline constexpr Turns one_minute = 60 * one_second;
inline constexpr Turns one_hour = 60 * one_minute;
inline constexpr Turns one_day = 24 * one_hour;
inline constexpr Turns one_year = 365 * one_day;
/// Later than any turn a game reaches, yet safe to add to.
inline constexpr Turns never{std::int64_t{1} << 60};

inline constexpr double seconds_per_turn = 1.0 / 15;

constexpr double in_seconds(Turns span) {
    return static_cast<double>(span.count) / 15;
}

/// `amount` of `unit`, to the nearest turn: `span_of(1.5, one_hour)`. Not for negative amounts.
constexpr Turns span_of(double amount, Turns unit) {
    const double turns = amount * static_cast<double>(unit.count);
    const auto whole = static_cast<std::int64_t>(turns);
    return {turns - static_cast<double>(whole) < 0.5 ? whole : whole + 1};
}

/// How many of `unit` fit in `span`, with the fraction.
constexpr double ratio(Turns span, Turns unit) {
    return static_cast<double>(span.count) / static_cast<double>(unit.count);
}

/// The first multiple of `period` after `turn`.
constexpr Turns next_multiple(Turns turn, Turns period) {
    return turn - turn % period + period;
}

/// A turn as people read it. Years and days count from 1.
struct Date {
    std::int64_t year = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
};

constexpr Date date_of(Turns turn) {
    return {.year = turn / one_year + 1,
            .day = static_cast<int>(turn % one_year / one_day) + 1,
            .hour = static_cast<int>(turn % one_day / one_hour),
            .minute = static_cast<int>(turn % one_hour / one_minute)};
}

} // namespace ochre
