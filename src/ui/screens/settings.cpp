/// The settings. Each change takes effect, and is written, at once.
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

struct Section {
    std::string_view name;
    Option first;
    Option last;
};

constexpr std::array sections{Section{"settings.video", Option::height, Option::smooth},
                              Section{"settings.sound", Option::master_volume, Option::hrtf},
                              Section{"settings.game", Option::auto_speed, Option::stop_for_cold},
                              Section{"settings.aiming", Option::sensitivity, Option::toggle_sneak},
                              Section{"settings.access", Option::captions, Option::head_bob}};

constexpr auto sizes = std::to_array<Size>(
    {{1024, 600}, {1280, 720}, {1366, 768}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}});

class Settings : public AppScreen {
public:
    explicit Settings(App& app) : AppScreen(app, "settings") {}

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(900, 700), text("menu.settings"));
        const Section& section = sections.at(section_);
        const int on_tab = static_cast<int>(sections.size());
        menu_.begin(0);
        show_tabs(page, {room.x, room.y - 6, room.width, 44});
        Box row{room.x, room.y + 48, room.width, 38};
        for (const OptionSpec& spec : option_specs()) {
            if (spec.option >= section.first && spec.option <= section.last) {
                show_option(page, row, spec, room);
                row.y += 41;
            }
        }
        if (menu_.button(page, {room.x, room.bottom() - 46, 260, 50}, text("settings.controls"))) {
            app().screens.push(controls_screen(app()));
        }
        if (menu_.button(page, {room.right() - 220, room.bottom() - 46, 220, 50},
                         text("menu.back")) ||
            wants_back()) {
            app().screens.pop();
        }
        section_ = menu_.selected() == 0 ? (section_ + sideways() + on_tab) % on_tab : section_;
    }

private:
    /// The row of tabs is one choice, which left and right move along.
    void show_tabs(const Page& page, const Box& row) {
        const double width = row.width / static_cast<double>(sections.size());
        const bool chosen = menu_.choice(page, row);
        for (int i = 0; i < std::ssize(sections); ++i) {
            const Box tab{row.x + i * width, row.y, width, row.height};
            section_ = chosen && page.is_pointed_at(tab) ? i : section_;
            page.text({tab.middle().x, tab.y + 6},
                      page.fitted(text(sections.at(i).name), Face::button, width - 8),
                      {Face::button, i == section_ ? ink::bone : ink::ash, Align::centre});
            page.fill({tab.x + 12, tab.bottom() - 4, width - 24, 4}, i == section_ ? ink::ochre : 0,
                      2);
        }
    }

    std::string value_text(const OptionSpec& spec, const std::string& key) const {
        const Preferences& preferences = app().preferences;
        std::string value = preferences.written(spec.option);
        if (spec.option == Option::height) {
            return fmt::format("{} × {}", preferences[Option::width], value);
        }
        // A value may have a word of its own; else the option's line for any value says its unit.
        for (const std::string& line :
             {fmt::format("{}_{}", key, value), key + "_value", "settings." + value}) {
            if (std::string words = text(line, {{"value", value}}); words != line) {
                return words;
            }
        }
        return value;
    }

    void show_option(const Page& page, const Box& row, const OptionSpec& spec, const Box& room) {
        const std::string key = fmt::format("option.{}", spec.name.substr(spec.name.find('.') + 1));
        const bool selected = menu_.next() == menu_.selected();
        const Box less{row.right() - 300, row.y, 70, row.height};
        page.fill(row, faded(ink::soot, 0.35), 8);
        const bool chosen = menu_.choice(page, row);
        page.text({row.x + 16, row.y + 9}, page.fitted(text(key), Face::body, row.width - 330));
        page.text({row.right() - 150, row.y + 9},
                  page.fitted(value_text(spec, key), Face::body, 210),
                  {Face::body, ink::ochre, Align::centre});
        for (const double side : {-1.0, 1.0}) {
            const Point tip{row.right() - 150 + side * 128, row.middle().y};
            page.line(tip, {tip.x - side * 8, tip.y - 8}, ink::ash, 3);
            page.line(tip, {tip.x - side * 8, tip.y + 8}, ink::ash, 3);
        }
        if (const std::string help = text(key + "_help"); selected && help != key + "_help") {
            page.text({room.x, room.bottom() - 108}, help,
                      {Face::small, ink::ash, Align::left, room.width});
        }
        if (chosen) {
            const bool clicked = !is_pressed(ImGuiKey_Enter);
            change(spec.option, clicked && page.is_pointed_at(less) ? -1 : 1, !clicked);
        } else if (selected && sideways() != 0) {
            change(spec.option, sideways(), false);
        }
    }

    void change(Option option, int way, bool wraps) {
        Preferences& preferences = app().preferences;
        if (option == Option::height) {
            const auto count = std::ssize(sizes);
            const auto now =
                std::ranges::lower_bound(sizes, preferences[Option::width], {}, &Size::width) -
                sizes.begin();
            const Size size =
                sizes.at(wraps ? (now + way) % count : std::clamp(now + way, {}, count - 1));
            preferences.set(Option::width, size.width);
            preferences.set(Option::height, size.height);
        } else {
            preferences.step(option, way, wraps);
        }
        app().devices.apply_preferences();
        app().renderer.set_quality(app().devices.quality());
        app().shot.camera.field_deg = preferences[Option::field_of_view];
    }

    Menu menu_;
    int section_ = 0;
};

} // namespace

std::unique_ptr<Screen> settings_screen(App& app) {
    return std::make_unique<Settings>(app);
}

} // namespace ochre
