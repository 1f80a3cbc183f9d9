/// What Lua brings to the screen: scenes that it plays, and panels that it fills.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"
#include <memory>
#include <string>

namespace ochre {

class Form;

/// The particles that the renderer has, and that scripts may ask for.
enum class PuffKind : std::uint8_t { sparks, smoke, snow, dust, splash, breath, birds, steam };

constexpr auto names_of(PuffKind /*unused*/) {
    return words("sparks", "smoke", "snow", "dust", "splash", "breath", "birds", "steam");
}
struct Widget;

/// A Lua file, read when the mods were loaded.
struct LuaSource {
    std::string path;
    std::string text;
};

struct Cutscene {
    static constexpr std::string_view kind = "cutscene";
    std::string id;
    Asset script;
    LuaSource source;
    Asset frame;
};

struct Panel {
    static constexpr std::string_view kind = "panel";
    std::string id;
    Asset layout;
    std::shared_ptr<const Widget> root;
};

void describe(Form& form, Cutscene& cutscene);
void describe(Form& form, Panel& panel);

} // namespace ochre
