#include "soak/comparison.hpp"

#include "core/error.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>
#include <set>

namespace ochre {
namespace {

using Values = std::vector<double>;
using Measures = std::map<std::string, double>;

double mean_of(const Values& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) /
           std::max(1.0, static_cast<double>(values.size()));
}

double variance_of_mean(const Values& values) {
    const double mean = mean_of(values);
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return squares / (count - 1) / count;
}

Measures measures_of(const SoakReport& run) {
    Measures measures{{"survived", run.band_survived() ? 1 : 0},
                      {"alive", run.band_alive},
                      {"births", run.births()},
                      {"distinct_actions", run.actions.size()},
                      {"animals_mean", run.animals_mean}};
    for (const auto& [name, column] : run.history.band) {
        if (name != "day" && name != "rss_mb") {
            measures[name.find('.') == std::string::npos ? name + "_mean" : name] = mean_of(column);
        }
    }
    for (const auto& [cause, count] : deaths_of(run)) {
        measures["deaths." + cause] = static_cast<double>(count);
    }
    for (const auto& [species, column] : run.history.animals) {
        measures["animals." + species] = mean_of(column);
    }
    for (const auto& [action, count] : run.actions) {
        measures["actions." + action] = static_cast<double>(count);
    }
    for (const EventKind kind : all_of<EventKind>()) {
        if (run.events[kind] > 0) {
            measures["events." + std::string(name_of(kind))] =
                static_cast<double>(run.events[kind]);
        }
    }
    return measures;
}

/// A measure that a world lacks is 0 there.
std::map<std::string, Values> by_measure(const std::vector<const SoakReport*>& runs) {
    std::map<std::string, Values> all;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (const auto& [name, value] : measures_of(*runs[i])) {
            all.try_emplace(name, runs.size()).first->second[i] = value;
        }
    }
    return all;
}

std::optional<double> error_of(const Values& before, Values after, bool paired) {
    if (before.size() < 2 || after.size() < 2) {
        return std::nullopt;
    }
    if (!paired) {
        return std::sqrt(variance_of_mean(before) + variance_of_mean(after));
    }
    std::ranges::transform(after, before, after.begin(), std::minus());
    return std::sqrt(variance_of_mean(after));
}

/// A few worlds may differ alike by luck, and then show no spread. So a count is taken to vary at
/// least as a Poisson one does, and any other measure by the last place that a report keeps.
double least_error(const Change& change, double worlds) {
    const bool is_count =
        std::ranges::any_of(words("survived", "births", "deaths.", "events.", "actions."),
                            [&](std::string_view start) { return change.name.starts_with(start); });
    return is_count ? std::sqrt((change.before + change.after) / worlds) : 0.01;
}

/// By Student's t, with Bonferroni's allowance for the number of measures in each group: the main
/// ones, and the rest.
void judge(std::vector<Change>& changes, std::size_t worlds) {
    constexpr double false_alarms = 0.05;
    const auto main = std::ranges::count_if(changes, &Change::is_main);
    for (Change& change : changes) {
        if (change.error) {
            const auto tried =
                static_cast<double>(change.is_main() ? main : std::ssize(changes) - main);
            const boost::math::students_t spread(static_cast<double>(worlds - 1));
            const double errors =
                std::abs(change.after - change.before) /
                std::max(*change.error, least_error(change, static_cast<double>(worlds)));
            change.clear = std::isfinite(errors) &&
                           2 * tried * cdf(complement(spread, errors)) < false_alarms / 2;
        }
    }
}

int rank_of(const Change& change) {
    constexpr std::array groups{"survived", "alive",    "mod.",    "need.",   "deaths.",
                                "ailment.", "animals.", "events.", "actions."};
    const auto group = std::ranges::find_if(
        groups, [&](const char* start) { return change.name.starts_with(start); });
    return group != groups.end() ? 2 * static_cast<int>(group - groups.begin()) : 3;
}

} // namespace

std::vector<Change> compare(const Campaign& before, const Campaign& after) {
    const auto old_runs = before.finished();
    const auto new_runs = after.finished();
    if (old_runs.empty() || new_runs.empty()) {
        throw Error(std::string(old_runs.empty() ? "the first" : "the second") +
                    " report has no world that finished");
    }
    const bool paired =
        std::ranges::equal(old_runs, new_runs, {}, &SoakReport::seed, &SoakReport::seed);
    auto olds = by_measure(old_runs);
    auto news = by_measure(new_runs);
    for (const auto& entry : news) {
        olds.try_emplace(entry.first, old_runs.size());
    }
    std::vector<Change> changes;
    for (const auto& [name, old] : olds) {
        const Values& fresh = news.try_emplace(name, new_runs.size()).first->second;
        changes.push_back({name, mean_of(old), mean_of(fresh), error_of(old, fresh, paired)});
    }
    judge(changes, std::min(old_runs.size(), new_runs.size()));
    std::ranges::stable_sort(changes, {}, rank_of);
    return changes;
}

} // namespace ochre
