#include "ui/frames.hpp"

#include "content/formats/picture.hpp"
#include "render/precipitation.hpp"
#include "sim/queries/surroundings.hpp"
#include "ui/screens/game_flow.hpp"

#include <fmt/format.h>
#include <thread>

namespace ochre {
namespace {

constexpr Seconds between_menu_frames{1.0 / 30};
/// For a smooth view on a display that doesn't hold frames back.
constexpr Seconds between_smooth_frames{1.0 / 240};
/// Long enough for what follows input to finish.
constexpr Seconds before_resting{1};
constexpr double pointer_pixels_a_second = 900;

Path unused_picture(const Path& folder) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        if (Path path = folder / fmt::format("ochre-{:04}.png", number);
            !std::filesystem::exists(path, ignored)) {
            return path;
        }
    }
}

} // namespace

bool Frames::run_one() {
    const Clock::time_point before = std::exchange(app_.now, Clock::now());
    app_.frame_time = app_.now - before;
    take_events();
    Screen* screen = settle();
    if (screen == nullptr) {
        return false;
    }
    watch_mods(*screen);
    if (may_rest(*screen)) {
        sound(*screen, true);
        std::this_thread::sleep_for(between_menu_frames);
        return true;
    }
    app_.devices.shows_overlay = app_.devices.shows_overlay != app_.input.pressed(Input::overlay);
    screen->update();
    // The first of that work would take a core from the loading of the land.
    if (screen->pulse() != Screen::Pulse::working) {
        keep_records();
    }
    if (app_.input.pressed(Input::screenshot)) {
        take_screenshot(*screen);
    } else {
        const Clock::time_point start = Clock::now();
        draw(*screen, app_.window.size());
        app_.window.show();
        app_.drawing_time = Clock::now() - start;
    }
    sound(*screen, false);
    app_.input.clear_presses();
    wait(*screen);
    return true;
}

std::string Frames::photograph(Size size, double seconds) {
    app_.now = Clock::now();
    app_.frame_time = Seconds(seconds);
    const Canvas canvas(size);
    if (Screen* screen = settle()) {
        screen->update();
        draw(*screen, size);
    }
    return canvas.pixels();
}

Screen* Frames::settle() {
    while (!app_.handover && app_.screens.settle()) {
        app_.devices.glue.forget();
        app_.window.forget_dead_keys();
        app_.input.clear_presses();
        app_.stirred = Clock::now();
    }
    return app_.handover ? nullptr : app_.screens.active();
}

void Frames::take(const WindowEvent& event) {
    app_.input.take(event);
    const auto* change = std::get_if<ButtonChanged>(&event);
    if (change != nullptr && change->down && !std::holds_alternative<Key>(change->button) &&
        app_.now < app_.shielded_until) {
        app_.shield_from_clicks();
    } else {
        app_.devices.glue.take(event);
    }
    app_.stirred = app_.now;
    if (std::holds_alternative<CloseAsked>(event)) {
        quit(app_);
    } else if (const auto* resized = std::get_if<WindowResized>(&event)) {
        app_.log.info(fmt::format("resized to {}x{}", resized->size.width, resized->size.height));
    }
}

void Frames::take_events() {
    Window& window = app_.window;
    for (const WindowEvent& event : window.take_events()) {
        take(event);
    }
    for (ButtonChanged change : app_.devices.gamepads.take_changes(window.has_focus())) {
        if (change.button == Button(Pad::right_trigger) && !window.holds_pointer()) {
            change.pointer = window.nudge_pointer({});
        }
        take(change);
    }
    if (const Vec2 stick = app_.devices.gamepads.look(); stick != Vec2{}) {
        const Vec2 way = stick * (pointer_pixels_a_second * app_.devices.theme.scale() *
                                  std::min(0.1, app_.frame_time.count()));
        app_.stirred = app_.now;
        if (!window.holds_pointer()) {
            window.nudge_pointer(
                {static_cast<int>(std::lround(way.x)), static_cast<int>(std::lround(way.z))});
        }
    }
    app_.stirred = app_.devices.glue.is_busy() ? app_.now : app_.stirred;
}

void Frames::watch_mods(Screen& screen) {
    Devices& devices = app_.devices;
    if (app_.now < next_watch_) {
        return;
    }
    next_watch_ = app_.now + std::chrono::milliseconds(800);
    if (const std::uint64_t stamp = devices.stamp_of_mods();
        stamp != devices.mods_stamp && screen.follow_mods()) {
        devices.mods_stamp = stamp;
        app_.stirred = Clock::now();
    }
    for (const std::string& warning : devices.settings.take_warnings()) {
        devices.log.warn(warning);
    }
    for (const std::string& problem : devices.speakers.take_problems()) {
        devices.log.info(problem);
    }
}

void Frames::keep_records() {
    try {
        if (app_.game) {
            app_.game->keep_up();
        }
    } catch (const Error& error) {
        app_.report(error.what());
    }
}

bool Frames::may_rest(const Screen& screen) const {
    const Screen::Pulse pulse = screen.pulse();
    return app_.now > app_.stirred + before_resting &&
           (pulse == Screen::Pulse::still ||
            (pulse == Screen::Pulse::moving && !app_.window.has_focus()));
}

void Frames::draw(Screen& screen, Size size) {
    Devices& devices = app_.devices;
    app_.icons.trim();
    const World* world = screen.shows_world() ? app_.world() : nullptr;
    if (world != nullptr) {
        if (app_.renderer.prepare(*world, app_.shot.camera.eye, Renderer::frame_budget) < 1) {
            app_.stirred = app_.now;
        }
        app_.renderer.draw(*world, app_.shot, size);
    }
    devices.theme.fit(size, app_.preferences[Option::interface_scale] / 100,
                      app_.text("title.name"));
    devices.glue.begin_frame(size, app_.frame_time.count());
    {
        const Page page(devices.theme);
        if (world == nullptr) {
            page.fill(page.whole(), ink::soot);
        }
        screen.show(page);
        if (screen.runs_game()) {
            captions_.show(page, app_);
        }
        if (devices.shows_overlay) {
            overlay_.show(page, app_);
        }
        if (!screen.runs_game() && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                                    ImGui::IsKeyPressed(ImGuiKey_Enter, false))) {
            app_.sounds.play(Cue::click);
        }
    }
    ImGuiGlue::end_frame();
}

void Frames::take_screenshot(Screen& screen) {
    const Size size = app_.window.size();
    const Canvas canvas(size);
    draw(screen, size);
    try {
        const Path folder = app_.devices.paths.saves.parent_path() / "screenshots";
        make_folder(folder);
        const Path path = unused_picture(folder);
        write_picture(path, size.width, size.height, canvas.pixels());
        app_.log.info(fmt::format("screenshot: {}", path.string()));
        if (app_.game) {
            app_.game->messages.say(app_.text("hud.screenshot", {{"file", path.string()}}),
                                    ink::ash);
        }
    } catch (const Error& error) {
        app_.report(error.what());
    }
}

void Frames::sound(const Screen& screen, bool resting) {
    const World* world = app_.world();
    const Camera& camera = app_.shot.camera;
    const double seconds = app_.step_s();
    double speed = screen.pulse() == Screen::Pulse::moving && !resting ? 1 : 0;
    if (app_.game) {
        const bool runs = screen.runs_game() && !app_.game->pace().is_paused();
        speed *=
            runs ? static_cast<double>(app_.game->pace().turns_per_render(app_.game->world()).count)
                 : 0;
    }
    const bool scene_waits =
        app_.game && speed == 0 &&
        (resting || !screen.runs_game() || !app_.game->director.tableau().holds_player);
    const bool lightning = world != nullptr && speed > 0 &&
                           is_lightning(weather_at(*world, camera.eye), app_.shot.seconds);
    app_.sounds.update(world, {camera.eye, camera.yaw, camera.pitch, seconds, speed, lightning,
                               !app_.game, scene_waits});
    app_.devices.speakers.update(seconds);
    captions_.add(app_.sounds.take_captions(), app_.preferences.is_on(Option::captions));
}

void Frames::wait(const Screen& screen) const {
    if (!screen.runs_game()) {
        std::this_thread::sleep_until(app_.now + between_menu_frames);
    } else if (app_.preferences.is_on(Option::smooth)) {
        std::this_thread::sleep_until(app_.now + between_smooth_frames);
    } else {
        std::this_thread::sleep_until(app_.renders.next());
    }
}

} // namespace ochre
