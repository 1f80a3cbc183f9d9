/// What `settings.ini` says, other than the controls. None of it reaches the simulation.
#pragma once

#include "core/maths.hpp"
#include "core/settings_file.hpp"
#include "game/metronome.hpp"
#include "render/gl.hpp"

namespace ochre {

struct Preferences {
    explicit Preferences(SettingsFile& file)
        : size{static_cast<int>(file.number("display.width", 1280, 320, 8192, "In pixels.")),
               static_cast<int>(file.number("display.height", 720, 240, 8192, ""))},
          smooth(file.flag(
              "display.smooth", false,
              "Draw frames between turns, at the display's rate, instead of 15 a second.")),
          between_autosaves(60 * file.number("game.autosave_minutes", 5, 0.01, 1440,
                                             "Of real time. Leaving a game saves it too.")),
          turn_per_pixel(radians(0.13) * file.number("mouse.sensitivity", 1, 0.05, 20, "")) {}

    Size size;
    bool smooth;
    Seconds between_autosaves;
    double turn_per_pixel;
};

} // namespace ochre
