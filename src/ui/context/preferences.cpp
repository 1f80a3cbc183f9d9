#include "ui/context/preferences.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

constexpr std::string_view tenths = "0 10 20 30 40 50 60 70 80 90 100";
constexpr std::string_view factors = "0.2 0.3 0.5 0.7 0.85 1 1.25 1.5 2 3 5";
constexpr std::string_view hints_entry = "game.hints_seen";

constexpr auto specs = std::to_array<OptionSpec>({
    {Option::width, "display.width", 1280, 320, 8192, "", "In pixels."},
    {Option::height, "display.height", 720, 240, 8192},
    {Option::full_screen, "display.full_screen"},
    {Option::field_of_view, "display.field_of_view", 62, 40, 100, "45 50 55 62 70 80 90",
     "In degrees, from bottom to top."},
    {Option::view_distance, "display.view_distance", 9000, 500, 12'000,
     "500 1000 2000 4000 6000 9000 12000", "In metres."},
    {Option::preset, "display.preset", 0, 0, 0, "auto low high",
     "auto, low or high. auto is low where there is no GPU."},
    {Option::interface_scale, "display.interface_scale", 100, 50, 100, "50 60 70 80 90 100",
     "In percent of the largest that fits."},
    {Option::smooth, "display.smooth", 0, 0, 0, "",
     "Draw frames between turns, at the display's rate, instead of 15 a second."},
    {Option::master_volume, "sound.master", 80, 0, 100, tenths, "Each volume is from 0 to 100."},
    {Option::effects_volume, "sound.effects", 100, 0, 100, tenths},
    {Option::ambience_volume, "sound.ambience", 100, 0, 100, tenths},
    {Option::music_volume, "sound.music", 70, 0, 100, tenths},
    {Option::hrtf, "sound.hrtf", 0, 0, 0, "", "For headphones."},
    {Option::auto_speed, "game.auto_speed", 1, 0, 0, "", "Speed up by itself for long work."},
    {Option::top_speed, "game.top_speed", 0, 0, 1'000'000, "0 16 64 256 1024 4096 16384",
     "0 for no limit."},
    {Option::autosave, "game.autosave_minutes", 5, 0, 1440, "0 1 2 5 10 20 30",
     "Of real time; 0 for never. Leaving a game saves it too."},
    {Option::hints, "game.hints", 1},
    {Option::stop_for_danger, "game.stop_for_danger", 1, 0, 0, "",
     "What interrupts work. A warning of death always does."},
    {Option::stop_for_damage, "game.stop_for_damage", 1},
    {Option::stop_for_thirst, "game.stop_for_thirst", 1},
    {Option::stop_for_hunger, "game.stop_for_hunger", 1},
    {Option::stop_for_fatigue, "game.stop_for_fatigue", 1},
    {Option::stop_for_cold, "game.stop_for_cold", 1},
    {Option::sensitivity, "mouse.sensitivity", 1, 0.05, 20, factors},
    {Option::invert, "input.invert", 0, 0, 0, "", "Look up by pulling back."},
    {Option::gamepad, "input.gamepad", 1, 0, 0, "", "With false, no gamepad is opened."},
    {Option::pad_sensitivity, "input.stick_sensitivity", 1, 0.05, 20, factors},
    {Option::dead_zone, "input.dead_zone", 20, 0, 80, "5 10 15 20 30 40 50",
     "In percent of a stick's travel."},
    {Option::toggle_sprint, "input.toggle_sprint", 0, 0, 0, "", "Press once, instead of holding."},
    {Option::toggle_sneak, "input.toggle_sneak"},
    {Option::captions, "access.captions", 0, 0, 0, "", "Write what is heard, and from where."},
    {Option::safe_colours, "access.safe_colours", 0, 0, 0, "",
     "Blue and orange in place of green and red."},
    {Option::head_bob, "access.head_bob", 1},
});
static_assert(std::ranges::all_of(specs, [](const OptionSpec& spec) {
    return &spec == &specs.at(static_cast<std::size_t>(spec.option));
}));

const OptionSpec& spec_of(Option option) {
    return specs.at(static_cast<std::size_t>(option));
}

double read(SettingsFile& file, const OptionSpec& spec) {
    if (spec.is_flag()) {
        return file.flag(spec.name, spec.usual != 0, spec.help) ? 1 : 0;
    }
    if (!spec.is_word()) {
        return file.number(spec.name, spec.usual, spec.low, spec.high, spec.help);
    }
    const std::vector<std::string> known = split(spec.steps, ' ');
    const std::string word =
        file.text(spec.name, known.at(static_cast<std::size_t>(spec.usual)), spec.help);
    if (const auto found = std::ranges::find(known, lower_case(word)); found != known.end()) {
        return static_cast<double>(found - known.begin());
    }
    file.reject(spec.name, word, suggestion(word, known));
    return spec.usual;
}

} // namespace

std::span<const OptionSpec> option_specs() {
    return specs;
}

Preferences::Preferences(SettingsFile& file) : file_(file) {
    for (const OptionSpec& spec : specs) {
        values_.push_back(read(file, spec));
        if (spec.option == Option::hints) {
            const std::vector<std::string> seen = split(file.text(hints_entry, "", ""), ',');
            hints_seen_.insert(seen.begin(), seen.end());
        }
    }
}

std::string Preferences::written(Option option) const {
    const OptionSpec& spec = spec_of(option);
    if (spec.is_flag()) {
        return is_on(option) ? "true" : "false";
    }
    return spec.is_word() ? split(spec.steps, ' ').at(static_cast<std::size_t>((*this)[option]))
                          : fmt::format("{}", (*this)[option]);
}

void Preferences::set(Option option, double value) {
    values_[static_cast<std::size_t>(option)] = value;
    file_.set(spec_of(option).name, written(option));
    if (option == Option::hints && value != 0) {
        hints_seen_.clear();
        file_.set(hints_entry, "");
    }
}

void Preferences::step(Option option, int way, bool wraps) {
    const OptionSpec& spec = spec_of(option);
    std::vector<double> steps;
    for (const std::string& word : split(spec.is_flag() ? "0 1" : spec.steps, ' ')) {
        steps.push_back(parse_number<double>(word).value_or(static_cast<double>(steps.size())));
    }
    if (way < 0) {
        std::ranges::reverse(steps);
    }
    const auto next = std::ranges::find_if(
        steps, [&](double value) { return way * (value - (*this)[option]) > 0; });
    if (next != steps.end() || wraps || spec.is_flag()) {
        set(option, next != steps.end() ? *next : steps.front());
    }
}

bool Preferences::take_hint(const std::string& name) {
    if (!is_on(Option::hints) || !hints_seen_.insert(name).second) {
        return false;
    }
    file_.set(hints_entry, fmt::format("{}", fmt::join(hints_seen_, ", ")));
    return true;
}

} // namespace ochre
