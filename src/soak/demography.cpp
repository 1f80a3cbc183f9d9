#include "soak/demography.hpp"

#include <cmath>
#include <fmt/format.h>
#include <map>

namespace ochre {
namespace {

constexpr std::size_t last_span = spans_from_y.size() - 1;

double end_of(std::size_t span) {
    return span < last_span ? spans_from_y.at(span + 1) : HUGE_VAL;
}

std::string shown(std::optional<double> figure, std::string_view unit) {
    return figure ? fmt::format("{:.1f}{}", *figure, unit) : "too few lives to tell";
}

std::optional<double> mean_of(double sum, double count) {
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

} // namespace

void Demography::count(const Chronicle& chronicle, Turns from, Turns to) {
    std::map<SoulIndex, Turns> last_births;
    Turns lasted = from;
    for (const Soul& soul : chronicle.souls) {
        const Turns first = std::max({from, soul.born, soul.came != never ? soul.came : from});
        const Turns last = std::min({to, soul.died, soul.left});
        lasted = std::max(lasted, last);
        const double first_y = ratio(first - soul.born, one_year);
        const double last_y = ratio(last - soul.born, one_year);
        const bool died = soul.died == last && soul.died > from;
        for (std::size_t span = 0; span <= last_span; ++span) {
            years.at(span) += std::max(0.0, std::min(last_y, end_of(span)) -
                                                std::max(first_y, spans_from_y.at(span)));
            deaths.at(span) +=
                died && last_y >= spans_from_y.at(span) && last_y < end_of(span) ? 1 : 0;
        }
        if (soul.mother == no_soul || soul.came != never || soul.born > to) {
            continue;
        }
        const Soul& mother = chronicle.souls.at(soul.mother);
        const auto [earlier, is_first] = last_births.try_emplace(soul.mother, soul.born);
        const Turns since = soul.born - std::exchange(earlier->second, soul.born);
        if (soul.born > from && !is_first) {
            ++later_births;
            between_births_y += ratio(since, one_year);
        } else if (soul.born > from && mother.generation > 1) {
            ++first_births;
            first_births_y += ratio(soul.born - mother.born, one_year);
        }
    }
    band_years += ratio(lasted - from, one_year);
}

Demography& Demography::operator+=(const Demography& other) {
    std::ranges::transform(years, other.years, years.begin(), std::plus());
    std::ranges::transform(deaths, other.deaths, deaths.begin(), std::plus());
    band_years += other.band_years;
    later_births += other.later_births;
    between_births_y += other.between_births_y;
    first_births += other.first_births;
    first_births_y += other.first_births_y;
    return *this;
}

std::optional<double> Demography::share_reaching(double age_y) const {
    double hazard = 0;
    for (std::size_t span = 0; span <= last_span && spans_from_y.at(span) < age_y; ++span) {
        if (years.at(span) <= 0) {
            return std::nullopt;
        }
        hazard += deaths.at(span) / years.at(span) *
                  (std::min(age_y, end_of(span)) - spans_from_y.at(span));
    }
    return std::exp(-hazard);
}

std::optional<double> Demography::expectancy_y() const {
    double sum_y = 0;
    for (std::size_t span = 0; span <= last_span; ++span) {
        const std::optional<double> enter = share_reaching(spans_from_y.at(span));
        if (!enter || years.at(span) <= 0 || (span == last_span && deaths.at(span) <= 0)) {
            return std::nullopt;
        }
        const double hazard = deaths.at(span) / years.at(span);
        const double length_y = end_of(span) - spans_from_y.at(span);
        sum_y += *enter * (hazard > 0 ? -std::expm1(-hazard * length_y) / hazard : length_y);
    }
    return sum_y;
}

std::string report_as_text(const Demography& lives) {
    std::string text =
        fmt::format("{:<12}{:>12}{:>8}{:>16}\n", "Age", "Years lived", "Deaths", "In 1,000 years");
    for (std::size_t span = 0; span <= last_span; ++span) {
        const double years = lives.years.at(span);
        text += fmt::format(
            "{:<12}{:>12.1f}{:>8}{:>16}\n",
            span < last_span ? fmt::format("{} to {}", spans_from_y.at(span), end_of(span))
                             : fmt::format("{} on", spans_from_y.at(span)),
            years, lives.deaths.at(span),
            years > 0 ? fmt::format("{:.0f}", 1000 * lives.deaths.at(span) / years) : "");
    }
    const auto percent = [&](double age_y) {
        const std::optional<double> share = lives.share_reaching(age_y);
        return shown(share ? std::optional(100 * *share) : std::nullopt, "%");
    };
    return text + fmt::format("Life expectancy at birth: {}\nReach 15: {}\nReach 45: {}\n"
                              "Between births: {}\nA mother's age at her first: {}\n",
                              shown(lives.expectancy_y(), " years"), percent(15), percent(45),
                              shown(mean_of(lives.between_births_y, lives.later_births), " years"),
                              shown(mean_of(lives.first_births_y, lives.first_births), " years"));
}

} // namespace ochre
