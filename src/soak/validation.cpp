#include "soak/validation.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "script/script.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace ochre {

std::vector<Finding> validate(const Content& content) {
    std::vector<Finding> findings;
    for (const RealFigure& figure : content.all<RealFigure>()) {
        Simulation simulation(content, NewGame{content[figure.scenario]});
        std::ostringstream printed;
        run_script(simulation, figure.script, "figure." + figure.id, printed);
        const std::string text = printed.str();
        const std::optional<double> measured =
            parse_number<double>(text.substr(0, text.rfind('\n')));
        if (!measured) {
            throw Error(fmt::format("figure.{}: its script printed '{}'; print just one number",
                                    figure.id, text));
        }
        findings.push_back({&figure, *measured});
    }
    return findings;
}

std::string report_as_text(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        const RealFigure& figure = *finding.figure;
        text += fmt::format("{:<46}{:>8.3g}   expected {} to {}{}\n", figure.name, finding.measured,
                            figure.low, figure.high, finding.is_ok() ? "" : "   OUT OF RANGE");
    }
    return text;
}

std::string report_as_json(const std::vector<Finding>& findings) {
    nlohmann::json checks = nlohmann::json::array();
    for (const Finding& finding : findings) {
        checks.push_back({{"name", finding.figure->name},
                          {"measured", finding.measured},
                          {"low", finding.figure->low},
                          {"high", finding.figure->high},
                          {"ok", finding.is_ok()}});
    }
    return nlohmann::json{{"checks", checks}}.dump(2) + '\n';
}

} // namespace ochre
