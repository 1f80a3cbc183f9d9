/// The commands that work on reports.
#include "app/outputs.hpp"

#include "core/error.hpp"
#include "soak/report.hpp"

#include <fmt/format.h>

namespace ochre {

namespace {

void add_report(Campaign& whole, const Path& file) {
    const std::string text = read_text(file, 1024 * megabyte);
    try {
        merge_into(whole, parse_report(text));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

/// Standard output, unless a report is going there.
std::FILE* stream_for_text(const std::optional<Path>& json, const std::optional<Path>& html) {
    return json == Path("-") || html == Path("-") ? stderr : stdout;
}

} // namespace

int carry_out(const Surroundings& around, const request::MergeReports& merge) {
    std::vector<NamedFile> inputs;
    inputs.reserve(merge.files.size());
    for (const Path& file : merge.files) {
        inputs.push_back({file, FileKind::report});
    }
    Outputs outputs(around, {{merge.json, FileKind::report}, {merge.html, FileKind::html}}, inputs);
    Campaign whole;
    for (const Path& file : merge.files) {
        add_report(whole, file);
    }
    outputs.write(merge.json, [&] { return report_as_json(whole); });
    outputs.write(merge.html, [&] { return report_as_html({{"", whole}}); });
    fmt::print(stream_for_text(merge.json, merge.html), "{}", report_as_text(whole));
    return outputs.finish(std::ranges::none_of(whole.runs, &SoakReport::has_failed));
}

int carry_out(const Surroundings& /*around*/, const request::PoolLives& pool) {
    std::vector<Campaign> campaigns;
    for (const Path& file : pool.files) {
        add_report(campaigns.emplace_back(), file);
    }
    fmt::print("{}", lives_as_text(campaigns));
    return 0;
}

int carry_out(const Surroundings& around, const request::CompareReports& comparison) {
    Outputs outputs(around, {{comparison.json, FileKind::json}, {comparison.html, FileKind::html}},
                    {{comparison.before, FileKind::report}, {comparison.after, FileKind::report}});
    std::vector<std::pair<std::string, Campaign>> both;
    for (const Path& file : {comparison.before, comparison.after}) {
        add_report(both.emplace_back(file.string(), Campaign{}).second, file);
    }
    const std::vector<Change> changes = compare(both.front().second, both.back().second);
    outputs.write(comparison.json, [&] { return report_as_json(changes); });
    outputs.write(comparison.html, [&] { return report_as_html(both); });
    fmt::print(stream_for_text(comparison.json, comparison.html), "{}", report_as_text(changes));
    return outputs.finish();
}

} // namespace ochre
