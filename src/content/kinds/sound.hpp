/// What is heard.
#pragma once

#include "content/values.hpp"
#include <string>

namespace ochre {

class Form;

struct Sound {
    static constexpr std::string_view kind = "sound";
    std::string id;
    std::string caption;
};

void describe(Form& form, Sound& sound);

} // namespace ochre
