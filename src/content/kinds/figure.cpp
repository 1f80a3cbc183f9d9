#include "content/kinds/figure.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/scenario.hpp"

namespace ochre {

void describe(Form& form, RealFigure& figure) {
    form.prose({"name", "What is measured, and its unit.", required}, figure.name);
    form.number({"low", "The least that is true to life.", required}, figure.low, {-1e9, 1e9});
    form.number({"high", "The most.", required}, figure.high, {-1e9, 1e9});
    form.require(figure.low <= figure.high, "low", "low is above high; swap them");
    form.reference({"scenario", "Where it is measured.", required}, figure.scenario);
    form.text({"script",
               "Lua that prints the measurement alone, or on a line after the id's last word.",
               required},
              figure.script);
}

} // namespace ochre
