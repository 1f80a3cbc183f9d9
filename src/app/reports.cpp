/// Where the commands' reports go, and the commands that work on reports.
#include "app/requests.hpp"

#include "core/error.hpp"
#include "soak/report.hpp"

#include <fmt/format.h>

#include <unistd.h>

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

void check_writable(const std::optional<Path>& path) {
    if (!path || *path == "-") {
        return;
    }
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(*path).parent_path();
    if (std::filesystem::is_directory(*path, ignored)) {
        throw Error(fmt::format("{}: cannot write: it is a folder", path->string()));
    }
    if (!std::filesystem::is_other(*path, ignored) && access(folder.c_str(), W_OK) != 0) {
        throw Error(fmt::format("{}: cannot write in {}: {}", path->string(), folder.string(),
                                std::generic_category().message(errno)));
    }
}

void write_report(const std::optional<Path>& path, std::string_view text) {
    if (path == Path("-")) {
        fmt::print("{}", text);
    } else if (path) {
        write_atomically(*path, text);
    }
}

int carry_out(const Surroundings& /*around*/, const request::MergeReports& merge) {
    Campaign whole;
    for (const Path& file : merge.files) {
        add_report(whole, file);
    }
    fmt::print(stream_for_text(merge.json, merge.html), "{}", report_as_text(whole));
    write_report(merge.json, report_as_json(whole));
    if (merge.html) {
        write_report(merge.html, report_as_html({{"", whole}}));
    }
    return std::ranges::any_of(whole.runs, &SoakReport::has_failed) ? exit_failure : 0;
}

int carry_out(const Surroundings& /*around*/, const request::CompareReports& comparison) {
    std::vector<std::pair<std::string, Campaign>> both;
    for (const Path& file : {comparison.before, comparison.after}) {
        add_report(both.emplace_back(file.string(), Campaign{}).second, file);
    }
    const std::vector<Change> changes = compare(both.front().second, both.back().second);
    fmt::print(stream_for_text(comparison.json, comparison.html), "{}", report_as_text(changes));
    write_report(comparison.json, report_as_json(changes));
    if (comparison.html) {
        write_report(comparison.html, report_as_html(both));
    }
    return 0;
}

} // namespace ochre
