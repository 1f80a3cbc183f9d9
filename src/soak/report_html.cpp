// The reports as a web page.
#include "core/html.hpp"
#include "soak/charts.hpp"
#include "soak/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>
#include <set>

namespace ochre {
namespace {

using Campaigns = std::vector<std::pair<std::string, Campaign>>;

constexpr std::string_view style =
    "body{max-width:66em;margin:2em auto;padding:0 1em;background:#fdfaf3;color:#2c2118;"
    "font:15px/1.45 sans-serif}h1,h2{font-family:Georgia,serif;color:#8f4012}"
    "figure{display:inline-block;vertical-align:top;width:31em;max-width:100%;margin:0 1em 1.2em 0}"
    ".maps figure{width:15em}figcaption{font-weight:bold;font-size:90%}"
    "svg{width:100%;font-size:11px;fill:#4a3c30}figure span{font-size:85%;margin-right:.6em}"
    "table{border-collapse:collapse}td,th{padding:.1em .8em;text-align:right;"
    "border-bottom:1px solid #e4dac8}td:first-child,th:first-child{text-align:left}"
    "pre{white-space:pre-wrap}.clear{font-weight:bold;background:#f6e3bd}";

/// The mean over the finished worlds of what `column_of` gives for each.
std::vector<Vec2> mean_curve(const Campaign& campaign, const auto& column_of) {
    std::vector<Vec2> points;
    const auto runs = campaign.finished();
    if (runs.empty() || !runs.front()->history.band.contains("day")) {
        return points;
    }
    for (const double day : runs.front()->history.band.at("day")) {
        points.push_back({day, 0});
    }
    for (const SoakReport* run : runs) {
        const std::vector<double> column = column_of(*run);
        for (std::size_t i = 0; i < std::min(points.size(), column.size()); ++i) {
            points[i].z += column[i] / static_cast<double>(runs.size());
        }
    }
    return points;
}

std::vector<double> column_in(const Columns& columns, const std::string& name) {
    return columns.contains(name) ? columns.at(name) : std::vector<double>();
}

/// One colour for each name. Of two campaigns, the first is dashed.
std::string over_time(const Campaigns& campaigns, std::string_view title,
                      const std::vector<std::string>& called, const auto& column_of) {
    std::vector<Curve> curves;
    double first_day = 0;
    for (const auto& labelled : campaigns) {
        const Campaign& campaign = labelled.second;
        for (std::size_t i = 0; i < called.size(); ++i) {
            const auto column = [&](const SoakReport& run) { return column_of(run, called[i]); };
            curves.push_back(
                {called[i], mean_curve(campaign, column), i, &labelled != &campaigns.back()});
        }
        first_day = campaign.finished().empty() ? first_day
                                                : campaign.finished().front()->history.first_day;
    }
    return line_chart(title, curves, first_day);
}

/// For each name that `values_of` gives for a world, its mean in each campaign.
Columns means_of(const Campaigns& campaigns, const auto& values_of) {
    Columns means;
    for (std::size_t i = 0; i < campaigns.size(); ++i) {
        const auto runs = campaigns[i].second.finished();
        for (const SoakReport* run : runs) {
            for (const auto& [name, value] : values_of(*run)) {
                means.try_emplace(name, campaigns.size()).first->second[i] +=
                    static_cast<double>(value) / static_cast<double>(runs.size());
            }
        }
    }
    return means;
}

std::string band_charts(const Campaigns& campaigns) {
    const auto own = [](const SoakReport& run, const std::string& name) {
        return column_in(run.history.band, name);
    };
    const auto surviving = [](const SoakReport& run, const std::string& /*name*/) {
        std::vector<double> column = column_in(run.history.band, "members");
        for (double& value : column) {
            value = run.survives_with(value) ? 100 : 0;
        }
        return column;
    };
    return over_time(campaigns, "Survival: % of bands with three quarters alive", {"bands"},
                     surviving) +
           over_time(campaigns, "Population of the band", {"members"}, own) +
           over_time(campaigns, "Needs (100 is fully met)", {"food", "water", "rest", "warmth"},
                     own) +
           over_time(campaigns, "Stores, for each member", {"food_days", "fat_kg"}, own) +
           over_time(campaigns, "Health, spirits and the members' opinion of their leader",
                     {"health", "spirits", "opinion"}, own) +
           bar_chart("Causes of death, for each world", means_of(campaigns, deaths_of));
}

/// The names of the band's columns that start so, in any world.
std::vector<std::string> columns_from(const Campaigns& campaigns, std::string_view start) {
    std::set<std::string> found;
    for (const auto& labelled : campaigns) {
        for (const SoakReport& run : labelled.second.runs) {
            for (const auto& column : run.history.band) {
                if (column.first.starts_with(start)) {
                    found.insert(column.first.substr(start.size()));
                }
            }
        }
    }
    return {found.begin(), found.end()};
}

/// Nothing, if there is no such column.
std::string chart_of_all(const Campaigns& campaigns, std::string_view title,
                         const std::string& start) {
    const std::vector<std::string> called = columns_from(campaigns, start);
    const auto own = [&](const SoakReport& run, const std::string& name) {
        return column_in(run.history.band, start + name);
    };
    return called.empty() ? "" : over_time(campaigns, title, called, own);
}

std::string story_charts(const Campaigns& campaigns) {
    return chart_of_all(campaigns, "Ailments: % of the band", "ailment.") +
           chart_of_all(campaigns, "Mods' needs (100 is fully met)", "need.") +
           chart_of_all(campaigns, "Mods' measures", "mod.") +
           bar_chart("Happenings, for each world",
                     means_of(campaigns, [](const SoakReport& run) { return run.happenings; })) +
           bar_chart("Annals, for each world",
                     means_of(campaigns, [](const SoakReport& run) { return run.annals; }));
}

std::string lives(const Campaign& campaign) {
    return "<pre>" + escaped(report_as_text(summary_of(campaign).lives)) + "</pre>\n";
}

std::string animal_charts(const Campaigns& campaigns) {
    const Columns means = means_of(campaigns, [](const SoakReport& run) {
        std::map<std::string, double> near;
        for (const auto& [species, column] : run.history.animals) {
            near[species] = std::accumulate(column.begin(), column.end(), 0.0) /
                            std::max(1.0, static_cast<double>(column.size()));
        }
        return near;
    });
    std::vector<std::string> commonest;
    for (const auto& entry : means) {
        commonest.push_back(entry.first);
    }
    std::ranges::stable_sort(commonest, std::greater(), [&](const std::string& species) {
        return std::ranges::max(means.at(species));
    });
    commonest.resize(std::min<std::size_t>(commonest.size(), 8));
    const auto own = [](const SoakReport& run, const std::string& name) {
        return column_in(run.history.animals, name);
    };
    return over_time(campaigns, "Populations near the band: the commonest species", commonest,
                     own) +
           bar_chart("Animals near the band, on average", means);
}

std::string cost_charts(const Campaigns& campaigns) {
    const auto own = [](const SoakReport& run, const std::string& name) {
        return column_in(run.history.band, name);
    };
    return bar_chart("Time by system: processor seconds for each world",
                     means_of(campaigns, [](const SoakReport& run) { return run.systems; })) +
           over_time(campaigns, "Memory, MB", {"rss_mb"}, own);
}

std::string tracks(const Campaign& campaign) {
    constexpr int most = 12;
    std::string html;
    int shown = 0;
    for (const SoakReport& run : campaign.runs) {
        if (!run.history.map.rows.empty() && shown++ < most) {
            html += track_chart(fmt::format("Seed {}", run.seed), run.history);
        }
    }
    return "<p>From the white dot to the black, with north up. Higher ground is browner.</p><div "
           "class='maps'>" +
           html + "</div>\n";
}

std::string worlds(const Campaign& campaign) {
    std::string html =
        "<table><tr><th>Seed<th>Fate<th>Days<th>Alive<th>Births<th>Moves<th>km<th>Actions<th>"
        "Animals<th>Seconds<th>MB<th>Hash\n";
    for (const SoakReport& run : campaign.runs) {
        html += fmt::format("<tr{}><td>{}<td>{}<td>{:.0f}<td>{} of "
                            "{}<td>{}<td>{}<td>{:.0f}<td>{}<td>{:.0f}<td>{:.1f}<td>{:.0f}<td>{}\n",
                            run.has_failed() ? " class='clear'" : "", run.seed, name_of(run.fate),
                            ratio(run.turns, one_day), run.band_alive, run.band_at_start,
                            run.births(), run.moves, run.moved_km, run.actions.size(),
                            run.animals_mean, run.cpu_seconds, run.peak_rss_mb, escaped(run.hash));
    }
    return html + "</table>\n";
}

std::string overview(const Campaign& campaign) {
    std::string setup;
    for (const auto& [key, value] : campaign.runs.empty() ? std::map<std::string, std::string>()
                                                          : campaign.runs.front().setup) {
        setup += fmt::format("{}{}: {}", setup.empty() ? "" : "; ", key, value);
    }
    return fmt::format("<p>{}</p><pre>{}</pre>\n", escaped(setup),
                       escaped(report_as_text(campaign)));
}

std::string unused_actions(const Campaign& campaign) {
    const std::vector<std::string> ids = summary_of(campaign).actions_never_used;
    return "<p>" + (ids.empty() ? "None" : escaped(fmt::format("{}", fmt::join(ids, ", ")))) +
           "</p>\n";
}

std::string changes(const Campaigns& campaigns) {
    std::string html = fmt::format(
        "<h2>What changed</h2><p>In the charts, {} has the dashed lines and the upper bars, and {} "
        "the others. A marked change is more than chance would give.</p>"
        "<table><tr><th>Mean for a world<th>Before<th>After<th>Change<th>Error\n",
        escaped(campaigns.front().first), escaped(campaigns.back().first));
    for (const Change& change : compare(campaigns.front().second, campaigns.back().second)) {
        if (change.clear || change.is_main()) {
            html += fmt::format("<tr{}><td>{}<td>{:.2f}<td>{:.2f}<td>{:+.2f}<td>{}\n",
                                change.clear ? " class='clear'" : "", escaped(change.name),
                                change.before, change.after, change.after - change.before,
                                change.error ? fmt::format("{:.2f}", *change.error) : "?");
        }
    }
    return html + "</table>\n";
}

} // namespace

std::string report_as_html(const Campaigns& campaigns) {
    const auto for_each = [&](std::string_view heading, std::string (*part)(const Campaign&)) {
        std::string html = fmt::format("<h2>{}</h2>\n", heading);
        for (const auto& [name, campaign] : campaigns) {
            html += (campaigns.size() > 1 ? "<h3>" + escaped(name) + "</h3>" : "") + part(campaign);
        }
        return html;
    };
    return fmt::format("<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta "
                       "name='viewport' content='width=device-width'><title>Ochre soak "
                       "report</title><style>{}</style>\n<h1>Ochre soak report</h1>\n",
                       style) +
           for_each("Summary", overview) + (campaigns.size() == 2 ? changes(campaigns) : "") +
           "<h2>The band</h2>\n" + band_charts(campaigns) + story_charts(campaigns) +
           for_each("Lives", lives) + "<h2>Animals</h2>\n" + animal_charts(campaigns) +
           for_each("The band's track on the map", tracks) +
           for_each("Actions never used", unused_actions) + "<h2>Cost</h2>\n" +
           cost_charts(campaigns) + for_each("Worlds", worlds) + "</html>\n";
}

} // namespace ochre
