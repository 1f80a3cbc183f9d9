/// What lasts for as long as the window, whatever mods are loaded into it.
#pragma once

#include "audio/speakers.hpp"
#include "core/log.hpp"
#include "core/paths.hpp"
#include "display/gamepads.hpp"
#include "display/imgui_glue.hpp"
#include "display/window.hpp"
#include "input/input_table.hpp"
#include "render/quality.hpp"
#include "ui/context/preferences.hpp"
#include "ui/widgets/theme.hpp"

namespace ochre {

class ToolsState;
class Screen;
struct Content;
struct App;

/// The ways into the tools, which stand above the screens that lead to them. See `tools.hpp`.
struct ToolsMenu {
    std::unique_ptr<Screen> (*open)(App&) = nullptr;
    void (*leave)(App&, const std::function<void()>& go) = nullptr;
    void (*end_trial)(App&) = nullptr;
    std::shared_ptr<const Content> (*content_on_trial)(App&) = nullptr;
};

struct Devices {
    /// `extra` are the mods that the command line named.
    Devices(const DisplayLink& display, Paths its_paths, std::vector<Path> extra, Output output,
            ToolsMenu its_tools);

    Paths paths;
    std::vector<Path> extra_mods;
    Log log;
    SettingsFile settings;
    Preferences preferences;
    Window window;
    Gamepads gamepads;
    InputTable input;
    ImGuiGlue glue;
    Theme theme;
    Speakers speakers;
    Preset suited = Preset::low;

    /// Of the mods' files when they were last loaded, or found wanting.
    std::uint64_t mods_stamp = 0;
    ToolsMenu tools;
    /// The tools' work, once they have been opened.
    std::shared_ptr<ToolsState> tools_state;
    std::vector<std::string> console_history;
    bool shows_overlay = false;
    /// Where the first game that is played is recorded. Those after it are numbered.
    std::optional<Path> record;
    int games_recorded = 0;

    /// Those that are on. Throws an `Error` if a zip can't be unpacked.
    std::vector<Path> mod_folders() const;
    /// As they are now.
    std::uint64_t stamp_of_mods() const;
    Quality quality() const;
    /// Brings the window, the speakers and the input up to date with the preferences.
    void apply_preferences();
};

} // namespace ochre
