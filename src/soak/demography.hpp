/// How long a band's people live and how often they bear children, counted from what befalls them.
#pragma once

#include "sim/state/chronicle.hpp"

namespace ochre {

/// The age at which each span of life begins.
inline constexpr std::array<double, 8> spans_from_y{0, 1, 5, 15, 30, 45, 60, 75};

/// Sums, so that those of many runs can be pooled.
struct Demography {
    using BySpan = std::array<double, spans_from_y.size()>;

    /// The years that were lived, and the deaths, in each span.
    BySpan years{};
    BySpan deaths{};
    /// The game years in which anyone of the band was alive.
    double band_years = 0;
    /// How many births followed an earlier one of the same mother, and the years between.
    double later_births = 0;
    double between_births_y = 0;
    /// How many first births there were to women born in the band, and those women's ages.
    double first_births = 0;
    double first_births_y = 0;

    /// Adds what has happened to the band after `from` and up to `to`. A run that is counted in
    /// parts comes to the same.
    void count(const Chronicle& chronicle, Turns from, Turns to);
    Demography& operator+=(const Demography& other);

    /// Each takes the hazard as steady within a span. None if the figure rests on a span in which
    /// nobody has lived, or on a last one in which nobody has died.
    std::optional<double> share_reaching(double age_y) const;
    std::optional<double> expectancy_y() const;
};

/// A table of the spans, and the figures that follow from it.
std::string report_as_text(const Demography& lives);

} // namespace ochre
