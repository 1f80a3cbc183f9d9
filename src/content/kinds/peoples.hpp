/// The ways of the peoples that other bands belong to.
#pragma once

#include "content/kinds/values.hpp"
#include <string>
#include <vector>

namespace ochre {

class Form;

struct People {
    static constexpr std::string_view kind = "people";

    std::string id;
    std::vector<std::string> names;
    std::string about;
    Colour dye;
    Colour paint;
    std::string style;
    std::vector<ItemId> wears;
    std::vector<CraftId> crafts;
    std::vector<ItemId> wares;
    std::vector<ItemId> lacks;
    std::vector<PlentyId> follows;
    double regard = 0;
};

void describe(Form& form, People& people);

} // namespace ochre
