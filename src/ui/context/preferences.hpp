/// What `settings.ini` says, other than the bindings. One table drives the file and the settings
/// screen.
#pragma once

#include "core/names.hpp"
#include "core/settings_file.hpp"

#include <set>
#include <span>

namespace ochre {

enum class Option : std::uint8_t {
    width,
    height,
    full_screen,
    field_of_view,
    view_distance,
    preset,
    interface_scale,
    smooth,
    master_volume,
    effects_volume,
    ambience_volume,
    music_volume,
    hrtf,
    auto_speed,
    top_speed,
    autosave,
    hints,
    stop_for_danger,
    stop_for_damage,
    stop_for_thirst,
    stop_for_hunger,
    stop_for_fatigue,
    stop_for_cold,
    sensitivity,
    invert,
    gamepad,
    pad_sensitivity,
    dead_zone,
    toggle_sprint,
    toggle_sneak,
    captions,
    safe_colours,
    head_bob
};

struct OptionSpec {
    Option option = Option::width;
    /// "section.key".
    std::string_view name;
    double usual = 0;
    /// With neither a range nor words it is a flag.
    double low = 0;
    double high = 0;
    /// What the settings screen steps through, split by spaces: numbers, or all of its words.
    std::string_view steps;
    std::string_view help;

    bool is_flag() const { return steps.empty() && high == low; }
    bool is_word() const { return !steps.empty() && high == low; }
};

/// In the order of `Option`.
std::span<const OptionSpec> option_specs();

class Preferences {
public:
    /// The file must outlive it.
    explicit Preferences(SettingsFile& file);

    /// A word counts as its place among the steps.
    double operator[](Option option) const { return values_[static_cast<std::size_t>(option)]; }
    bool is_on(Option option) const { return (*this)[option] != 0; }
    /// As the file has it.
    std::string written(Option option) const;
    /// Each is written to the file at once.
    void set(Option option, double value);
    /// To the next step up or down. Past the end it stays or, if it `wraps`, goes round.
    void step(Option option, int way, bool wraps);

    /// True only the first time that it is asked about this hint, ever.
    bool take_hint(const std::string& name);

private:
    SettingsFile& file_;
    std::vector<double> values_;
    std::set<std::string> hints_seen_;
};

} // namespace ochre
