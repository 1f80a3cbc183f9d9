#include "ui/context/devices.hpp"

#include "content/mod_folders.hpp"
#include "content/mod_watch.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "render/gl.hpp"

namespace ochre {
namespace {

Window::Shape shape_of(const Preferences& preferences) {
    return {{static_cast<int>(preferences[Option::width]),
             static_cast<int>(preferences[Option::height])},
            preferences.is_on(Option::full_screen),
            preferences.is_on(Option::smooth)};
}

SoundOptions sound_of(const Preferences& preferences) {
    const auto share = [&](Option option) { return preferences[option] / 100; };
    return {share(Option::master_volume),
            {{share(Option::effects_volume), share(Option::ambience_volume),
              share(Option::music_volume)}},
            preferences.is_on(Option::hrtf)};
}

} // namespace

Devices::Devices(const DisplayLink& display, Paths its_paths, std::vector<Path> extra,
                 Output output, ToolsMenu its_tools)
    : paths(std::move(its_paths)), extra_mods(std::move(extra)), log(paths.log),
      settings(paths.settings), preferences(settings), window(display, shape_of(preferences)),
      input(settings, window.layout()), glue(window.layout()), theme(log),
      speakers(output, sound_of(preferences)), suited(suited_preset()), mods_stamp(stamp_of_mods()),
      tools(its_tools) {
    settings.write_missing();
    log.info(std::string("drawing with ") + check_context());
    apply_preferences();
}

std::vector<Path> Devices::mod_folders() const {
    return ModFolders(paths).folders(extra_mods);
}

std::uint64_t Devices::stamp_of_mods() const {
    try {
        return stamp_of_files(mod_folders());
    } catch (const Error& error) {
        return hash_text(error.what());
    }
}

Quality Devices::quality() const {
    return {preferences.is_on(Option::preset)
                ? named<Preset>(preferences.written(Option::preset)).value_or(suited)
                : suited,
            preferences[Option::view_distance]};
}

void Devices::apply_preferences() {
    window.reshape(shape_of(preferences));
    speakers.set(sound_of(preferences));
    theme.safe_colours = preferences.is_on(Option::safe_colours);
    gamepads.switch_on(preferences.is_on(Option::gamepad));
    gamepads.dead_zone = preferences[Option::dead_zone] / 100;
    input.set_toggled(Input::sprint, preferences.is_on(Option::toggle_sprint));
    input.set_toggled(Input::sneak, preferences.is_on(Option::toggle_sneak));
}

} // namespace ochre
