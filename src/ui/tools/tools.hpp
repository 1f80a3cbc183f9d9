/// The tools menu, and trying things out from it.
#pragma once

#include "ui/context/app.hpp"

namespace ochre {

enum class ToolTab : std::uint8_t { mods, data, model, animation, sound, crafts, world };
constexpr auto names_of(ToolTab /*unused*/) {
    return words("mods", "data", "model", "animation", "sound", "crafts", "world");
}

/// Where the modder left off.
std::unique_ptr<Screen> tools_screen(App& app);
std::unique_ptr<Screen> tools_at(App& app, ToolTab tab);

/// If there is unsaved work, the modder first chooses whether to save it, drop it or stay.
void leave_tools(App& app, const std::function<void()>& go);

/// Puts the player on the test range with the chosen entry, unsaved edits and all; or, given a
/// scenario and a seed, into that `world` at `place`. Throws an `Error` if the mods have problems.
void start_trial(App& app, std::optional<std::pair<std::string, std::uint64_t>> world = {},
                 std::optional<Vec2> place = {});
/// Back to the tools, over whatever they were opened from.
void end_trial(App& app);
/// The edited mods, with what has changed on disk. Throws an `Error` if they have problems.
std::shared_ptr<const Content> content_on_trial(App& app);

inline constexpr ToolsMenu tools_menu{tools_screen, leave_tools, end_trial, content_on_trial};

} // namespace ochre
