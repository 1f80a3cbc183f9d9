#include "soak/validation.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "script/script.hpp"

#include <cmath>
#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

namespace ochre {
namespace {

bool starts_with_any(const RealFigure& figure, const std::vector<std::string>& starts) {
    return std::ranges::any_of(
        starts, [&](const std::string& start) { return figure.id.starts_with(start); });
}

void check_starts(const Content& content, const std::vector<std::string>& starts) {
    for (const std::string& start : starts) {
        if (std::ranges::none_of(content.all<RealFigure>(), [&](const RealFigure& figure) {
                return figure.id.starts_with(start);
            })) {
            throw Error(fmt::format("no figure's id starts with '{}'; {}", start,
                                    suggestion(start, content.all<RealFigure>().ids())));
        }
    }
}

std::string printed_by(const Content& content, const RealFigure& figure, std::uint64_t seed) {
    Simulation simulation(content, NewGame{content[figure.scenario], seed});
    std::ostringstream printed;
    run_script(simulation, figure.script, "figure." + figure.id, printed);
    return printed.str();
}

/// The one number that was printed, or else that which follows the last word of the figure's id.
double number_for(const RealFigure& figure, std::string_view printed) {
    const std::string word = figure.id.substr(figure.id.rfind('_') + 1);
    std::optional<double> number = parse_number<double>(trimmed(printed));
    for (const std::string& line : split(printed, '\n')) {
        const std::size_t gap = line.find_first_of(" \t");
        if (gap != std::string::npos && line.substr(0, gap) == word) {
            number = parse_number<double>(trimmed(std::string_view(line).substr(gap)));
        }
    }
    if (!number || !std::isfinite(*number)) {
        throw Error(fmt::format("figure.{}: its script printed '{}'; print just one finite number, "
                                "or a line with '{}' and then one",
                                figure.id, clipped(trimmed(printed), 500), word));
    }
    return *number;
}

} // namespace

std::vector<Finding> validate(const Content& content, const ValidationPlan& plan) {
    check_starts(content, plan.only);
    check_starts(content, plan.skip);
    std::vector<Finding> findings;
    for (const RealFigure& figure : content.all<RealFigure>()) {
        if ((plan.only.empty() || starts_with_any(figure, plan.only)) &&
            !starts_with_any(figure, plan.skip)) {
            findings.push_back({&figure});
        }
    }
    if (findings.empty()) {
        throw Error("no figure is left to measure");
    }
    const std::uint64_t seeds = plan.seeds.last - plan.seeds.first + 1;
    for (std::uint64_t i = 0; i < seeds; ++i) {
        std::map<std::pair<ScenarioId, std::string_view>, std::string> runs;
        for (Finding& finding : findings) {
            const RealFigure& figure = *finding.figure;
            const auto [run, is_new] = runs.try_emplace({figure.scenario, figure.script});
            if (is_new) {
                run->second = printed_by(content, figure, plan.seeds.first + i);
            }
            finding.measured += number_for(figure, run->second);
        }
    }
    for (Finding& finding : findings) {
        finding.measured /= static_cast<double>(seeds);
    }
    return findings;
}

std::string report_as_text(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        const RealFigure& figure = *finding.figure;
        text += fmt::format("{:<46}{:>8.4g}   expected {} to {}{}\n", figure.name, finding.measured,
                            figure.low, figure.high, finding.is_ok() ? "" : "   OUT OF RANGE");
    }
    return text;
}

std::string report_as_json(const std::vector<Finding>& findings) {
    nlohmann::json checks = nlohmann::json::array();
    for (const Finding& finding : findings) {
        checks.push_back({{"id", finding.figure->id},
                          {"name", finding.figure->name},
                          {"measured", finding.measured},
                          {"low", finding.figure->low},
                          {"high", finding.figure->high},
                          {"ok", finding.is_ok()}});
    }
    return nlohmann::json{{"checks", checks}}.dump(2) + '\n';
}

} // namespace ochre
