/// Real-world figures that `ochre validate` holds the simulation to.
#pragma once

#include "content/kinds/values.hpp"

#include <string>
#include <string_view>

namespace ochre {

class Form;

struct RealFigure {
    static constexpr std::string_view kind = "figure";
    std::string id;
    std::string name;
    double low = 0;
    double high = 0;
    ScenarioId scenario;
    std::string script;
};

void describe(Form& form, RealFigure& figure);

} // namespace ochre
