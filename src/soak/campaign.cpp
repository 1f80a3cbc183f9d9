#include "soak/campaign.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

void check_alike(const SoakReport& known, const SoakReport& fresh) {
    auto all = fresh.setup;
    all.insert(known.setup.begin(), known.setup.end());
    for (const auto& entry : all) {
        const std::string& key = entry.first;
        const auto value_in = [&](const SoakReport& run) {
            return run.setup.contains(key) ? run.setup.at(key) : "";
        };
        if (value_in(known) != value_in(fresh)) {
            throw Error(fmt::format("its runs differ from the others in `{}`: '{}', not '{}'; to "
                                    "set them side by side, use `ochre report compare`",
                                    key, value_in(fresh), value_in(known)));
        }
    }
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

std::vector<const SoakReport*> Campaign::finished() const {
    std::vector<const SoakReport*> whole;
    for (const SoakReport& run : runs) {
        if (run.fate == Fate::finished) {
            whole.push_back(&run);
        }
    }
    return whole;
}

std::map<std::string, std::int64_t> deaths_of(const SoakReport& report) {
    std::map<std::string, std::int64_t> deaths;
    for (const Cause cause : all_of<Cause>()) {
        if (report.deaths[cause] > 0) {
            deaths.emplace(name_of(cause), report.deaths[cause]);
        }
    }
    return deaths;
}

Summary summary_of(const Campaign& campaign) {
    Summary summary;
    for (const SoakReport& run : campaign.runs) {
        ++summary.fates[run.fate];
        summary.cpu_seconds += run.cpu_seconds;
        summary.peak_rss_mb = std::max(summary.peak_rss_mb, run.peak_rss_mb);
    }
    std::vector<double> distinct;
    for (const SoakReport* run : campaign.finished()) {
        summary.survived += run->band_survived() ? 1 : 0;
        summary.births += run->births();
        summary.lives += run->lives;
        for (const auto& [cause, count] : deaths_of(*run)) {
            summary.deaths[cause] += count;
        }
        if (distinct.empty()) {
            summary.actions_never_used = run->actions_unused;
        }
        std::erase_if(summary.actions_never_used,
                      [&](const std::string& id) { return run->actions.contains(id); });
        distinct.push_back(static_cast<double>(run->actions.size()));
    }
    summary.distinct_actions_median = median_of(std::move(distinct));
    return summary;
}

void merge_into(Campaign& whole, Campaign part) {
    whole.not_begun += part.not_begun;
    for (SoakReport& run : part.runs) {
        if (!whole.runs.empty()) {
            check_alike(whole.runs.front(), run);
        }
        const auto place = std::ranges::lower_bound(whole.runs, run.seed, {}, &SoakReport::seed);
        if (place == whole.runs.end() || place->seed != run.seed) {
            whole.runs.insert(place, std::move(run));
        } else if (place->fate == Fate::finished && run.fate == Fate::finished &&
                   place->hash != run.hash) {
            throw Error(fmt::format("seed {} ends with the hash {} here and {} in an earlier "
                                    "report, so the simulation is not exact",
                                    run.seed, run.hash, place->hash));
        } else if (run.turns > place->turns) {
            *place = std::move(run);
        }
    }
}

} // namespace ochre
