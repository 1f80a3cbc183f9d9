#include "soak/report.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

using Counts = std::map<std::string, std::int64_t>;

/// Wrapped to stand beside the summary's labels.
std::string listed(const Counts& counts) {
    constexpr std::size_t line_width = 66;
    std::string text;
    std::size_t line = 0;
    for (const auto& [name, count] : counts) {
        const std::string entry = fmt::format("{} {}", name, count);
        if (line + entry.size() > line_width && line > 0) {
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

std::string failure_of(const SoakReport& report) {
    std::string text;
    for (const Violation& violation : report.violations) {
        text += fmt::format("  turn {}: {}\n", violation.turn.count, violation.what);
    }
    return text + (report.reproduce.empty() ? "" : "  To reproduce: " + report.reproduce + '\n');
}

std::string slowness_of(const SoakReport& report) {
    std::string text;
    for (const SlowSpell& spell : report.slow_spells) {
        text += fmt::format("Seed {} turned slow from day {:.0f} to {:.0f}: up to {:.0f} times the "
                            "usual cost, most of it in {}\n",
                            report.seed, spell.from_day, spell.to_day, spell.times, spell.system);
    }
    return text;
}

} // namespace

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
    return text + failure_of(report) + slowness_of(report) +
           (report.fate == Fate::interrupted ? "Interrupted\n" : "");
}

std::string report_as_text(const Campaign& campaign) {
    const Summary summary = summary_of(campaign);
    std::string text;
    for (const SoakReport& run : campaign.runs) {
        if (run.has_failed()) {
            text += fmt::format("Seed {} {}\n{}", run.seed, name_of(run.fate), failure_of(run));
        }
        text += slowness_of(run);
    }
    Counts fates{{"not begun", campaign.not_begun}};
    for (const Fate fate : all_of<Fate>()) {
        fates.emplace(name_of(fate), summary.fates[fate]);
    }
    std::erase_if(fates, [](const auto& entry) { return entry.second == 0; });
    const auto line = [&](std::string_view label, std::string_view value) {
        text += fmt::format("{:<12}{}\n", label, value);
    };
    line("Worlds", listed(fates));
    line("Survived", fmt::format("{} of {}", summary.survived, summary.fates[Fate::finished]));
    line("Births", fmt::format("{}", summary.births));
    line("Deaths", listed(summary.deaths));
    line("Actions",
         fmt::format("{} distinct in the median world; {} never used",
                     summary.distinct_actions_median, summary.actions_never_used.size()));
    line("Cost", fmt::format("{:.1f} processor seconds; at most {:.0f} MB a world",
                             summary.cpu_seconds, summary.peak_rss_mb));
    return text;
}

std::string lives_as_text(const std::vector<Campaign>& campaigns) {
    Demography lives;
    Counts deaths;
    for (const Campaign& campaign : campaigns) {
        const Summary summary = summary_of(campaign);
        lives += summary.lives;
        for (const auto& [cause, count] : summary.deaths) {
            deaths[cause] += count;
        }
    }
    return fmt::format("{:<12}{:.1f}\n{:<12}{}\n", "Band years", lives.band_years, "Deaths",
                       listed(deaths)) +
           report_as_text(lives);
}

std::string report_as_text(const std::vector<Change>& changes) {
    std::string text = fmt::format("{:<36}{:>10}{:>10}{:>10}{:>10}\n", "Mean for a world", "before",
                                   "after", "change", "error");
    for (const Change& change : changes) {
        if (change.clear || change.is_main()) {
            text += fmt::format("{:<36}{:>10.2f}{:>10.2f}{:>+10.2f}{:>10}{}\n", change.name,
                                change.before, change.after, change.after - change.before,
                                change.error ? fmt::format("{:.2f}", *change.error) : "?",
                                change.clear ? "  *" : "");
        }
    }
    return text + "* more than chance would give, allowing for how many measures are tried\n";
}

} // namespace ochre
