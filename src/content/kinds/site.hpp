/// A piece of land that is drawn in the Tiled editor.
#pragma once

#include "content/kinds/values.hpp"
#include <memory>
#include <string>

namespace ochre {

class Form;
struct SiteMap;

struct Site {
    static constexpr std::string_view kind = "site";
    std::string id;
    Asset file;
    std::shared_ptr<const SiteMap> map;
    double ahead_m = 0;
    double right_m = 0;
    bool in_every_game = false;
};

void describe(Form& form, Site& site);

} // namespace ochre
