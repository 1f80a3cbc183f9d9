#include "soak/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

using Json = nlohmann::ordered_json;
using Counts = std::map<std::string, std::int64_t>;

template <class Enum>
Json by_name(const ForEach<Enum, std::int64_t>& counts) {
    Json named = Json::object();
    for (const Enum key : all_of<Enum>()) {
        named[std::string(name_of(key))] = counts[key];
    }
    return named;
}

Counts deaths_of(const SoakReport& report) {
    Counts deaths;
    for (const Cause cause : all_of<Cause>()) {
        if (report.deaths[cause] > 0) {
            deaths.emplace(name_of(cause), report.deaths[cause]);
        }
    }
    return deaths;
}

/// Wrapped to stand beside the summary's labels.
std::string listed(const Counts& counts) {
    constexpr std::size_t width = 66;
    std::string text;
    std::size_t line = 0;
    for (const auto& [name, count] : counts) {
        const std::string entry = fmt::format("{} {}", name, count);
        if (line + entry.size() > width && line > 0) {
            text += ",\n            ";
            line = 0;
        } else if (line > 0) {
            text += ", ";
        }
        text += entry;
        line += entry.size() + 2;
    }
    return counts.empty() ? "none" : text;
}

} // namespace

std::string report_as_json(const SoakReport& report) {
    Json violations = Json::array();
    for (const Violation& violation : report.violations) {
        violations.push_back({{"turn", violation.turn.count}, {"what", violation.what}});
    }
    const Json json{
        {"seed", report.seed},
        {"turns", report.turns.count},
        {"hash", report.hash},
        {"wall_seconds", report.wall_seconds},
        {"cpu_seconds", report.cpu_seconds},
        {"game_seconds_per_second", report.game_seconds_per_second()},
        {"peak_rss_mb", report.peak_rss_mb},
        {"violations", violations},
        {"tiers", by_name(report.tiers)},
        {"reloads", report.reloads},
        {"band",
         {{"at_start", report.band_at_start},
          {"alive", report.band_alive},
          {"survived", report.band_survived()},
          {"births", report.births()},
          {"generations", report.generations},
          {"deaths", deaths_of(report)}}},
        {"animals_mean", report.animals_mean},
        {"actions", report.actions},
        {"events", by_name(report.events)},
    };
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string report_as_text(const SoakReport& report) {
    std::string text;
    const auto line = [&](std::string_view label, std::string_view value) {
        text += fmt::format("{:<12}{}\n", label, value);
    };
    line("Seed", fmt::format("{}, hash {}", report.seed, report.hash));
    line("Ran", fmt::format("{:.2f} days ({} turns) in {:.2f} s: {:.0f} game seconds a second",
                            ratio(report.turns, one_day), report.turns.count, report.wall_seconds,
                            report.game_seconds_per_second()));
    line("Band", fmt::format("{} of {} alive: it {}", report.band_alive, report.band_at_start,
                             report.band_survived() ? "survived" : "did not survive"));
    line("Births", fmt::format("{}, to generation {}", report.births(), report.generations));
    line("Deaths", listed(deaths_of(report)));
    line("Animals", fmt::format("{:.0f} simulated on average", report.animals_mean));
    line("Actions", listed(report.actions));
    line("Violations", report.violations.empty() ? "none" : "");
    for (const Violation& violation : report.violations) {
        text += fmt::format("  turn {}: {}\n", violation.turn.count, violation.what);
    }
    return text;
}

} // namespace ochre
