/// The player's guide.
#pragma once

#include "content/kinds/values.hpp"

namespace ochre {

class Form;

struct HelpPage {
    static constexpr std::string_view kind = "help";
    std::string id;
    std::string heading;
    std::string text;
    int order = 0;
    std::vector<ItemId> items;
    std::vector<SpeciesId> species;
    std::vector<StructureId> structures;
};

void describe(Form& form, HelpPage& page);

} // namespace ochre
