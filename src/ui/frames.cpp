#include "ui/frames.hpp"

#include "content/picture.hpp"
#include "render/precipitation.hpp"
#include "sim/surroundings.hpp"
#include "ui/comings_and_goings.hpp"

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
    const Clock::time_point before = std::exchange(shell_.now, Clock::now());
    shell_.frame_time = shell_.now - before;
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
    shell_.house.shows_overlay = shell_.house.shows_overlay != shell_.input.pressed(Input::overlay);
    screen->update();
    keep_records();
    if (shell_.input.pressed(Input::screenshot)) {
        take_screenshot(*screen);
    } else {
        const Clock::time_point start = Clock::now();
        draw(*screen, shell_.window.size());
        shell_.window.show();
        shell_.drawing_time = Clock::now() - start;
    }
    sound(*screen, false);
    shell_.input.clear_presses();
    wait(*screen);
    return true;
}

std::string Frames::photograph(Size size, double seconds) {
    shell_.now = Clock::now();
    shell_.frame_time = Seconds(seconds);
    const Canvas canvas(size);
    if (Screen* screen = settle()) {
        screen->update();
        draw(*screen, size);
    }
    return canvas.pixels();
}

Screen* Frames::settle() {
    while (!shell_.handover && shell_.screens.settle()) {
        shell_.house.glue.forget();
        shell_.window.forget_dead_keys();
        shell_.input.clear_presses();
        shell_.stirred = Clock::now();
    }
    return shell_.handover ? nullptr : shell_.screens.active();
}

void Frames::take(const WindowEvent& event) {
    shell_.input.take(event);
    shell_.house.glue.take(event);
    shell_.stirred = shell_.now;
    if (std::holds_alternative<CloseAsked>(event)) {
        quit(shell_);
    } else if (const auto* resized = std::get_if<WindowResized>(&event)) {
        shell_.log.info(fmt::format("resized to {}x{}", resized->size.width, resized->size.height));
    }
}

void Frames::take_events() {
    Window& window = shell_.window;
    for (const WindowEvent& event : window.take_events()) {
        take(event);
    }
    for (ButtonChanged change : shell_.house.gamepads.take_changes(window.has_focus())) {
        if (change.button == Button(Pad::right_trigger) && !window.holds_pointer()) {
            change.pointer = window.nudge_pointer({});
        }
        take(change);
    }
    if (const Vec2 stick = shell_.house.gamepads.look(); stick != Vec2{}) {
        const Vec2 way = stick * (pointer_pixels_a_second * shell_.house.theme.scale() *
                                  std::min(0.1, shell_.frame_time.count()));
        shell_.stirred = shell_.now;
        if (!window.holds_pointer()) {
            window.nudge_pointer(
                {static_cast<int>(std::lround(way.x)), static_cast<int>(std::lround(way.z))});
        }
    }
    shell_.stirred = shell_.house.glue.is_busy() ? shell_.now : shell_.stirred;
}

void Frames::watch_mods(Screen& screen) {
    House& house = shell_.house;
    if (shell_.now < next_watch_) {
        return;
    }
    next_watch_ = shell_.now + std::chrono::milliseconds(800);
    if (const std::uint64_t stamp = house.stamp_of_mods();
        stamp != house.mods_stamp && screen.follow_mods()) {
        house.mods_stamp = stamp;
        shell_.stirred = Clock::now();
    }
    for (const std::string& warning : house.settings.take_warnings()) {
        house.log.warn(warning);
    }
    for (const std::string& problem : house.speakers.take_problems()) {
        house.log.info(problem);
    }
}

void Frames::keep_records() {
    try {
        if (shell_.game && shell_.game->records) {
            shell_.game->records->keep_up();
        }
    } catch (const Error& error) {
        shell_.report(error.what());
    }
}

bool Frames::may_rest(const Screen& screen) const {
    const Screen::Pulse pulse = screen.pulse();
    return shell_.now > shell_.stirred + before_resting &&
           (pulse == Screen::Pulse::still ||
            (pulse == Screen::Pulse::moving && !shell_.window.has_focus()));
}

void Frames::draw(Screen& screen, Size size) {
    House& house = shell_.house;
    const World* world = screen.shows_world() ? shell_.world() : nullptr;
    if (world != nullptr) {
        if (shell_.renderer.prepare(*world, shell_.shot.camera.eye, Renderer::frame_budget) < 1) {
            shell_.stirred = shell_.now;
        }
        shell_.renderer.draw(*world, shell_.shot, size);
    }
    house.theme.fit(size, shell_.preferences[Option::interface_scale] / 100,
                    shell_.text("title.name"));
    house.glue.begin_frame(size, shell_.frame_time.count());
    {
        const Page page(house.theme);
        if (world == nullptr) {
            page.fill(page.whole(), ink::soot);
        }
        screen.show(page);
        if (screen.runs_game()) {
            captions_.show(page, shell_);
        }
        if (house.shows_overlay) {
            overlay_.show(page, shell_);
        }
        if (!screen.runs_game() && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                                    ImGui::IsKeyPressed(ImGuiKey_Enter, false))) {
            shell_.sounds.play(Cue::click);
        }
    }
    ImGuiGlue::end_frame();
}

void Frames::take_screenshot(Screen& screen) {
    const Size size = shell_.window.size();
    const Canvas canvas(size);
    draw(screen, size);
    try {
        const Path folder = shell_.house.paths.saves.parent_path() / "screenshots";
        make_folder(folder);
        const Path path = unused_picture(folder);
        write_picture(path, size.width, size.height, canvas.pixels());
        shell_.log.info(fmt::format("screenshot: {}", path.string()));
        if (shell_.game) {
            shell_.game->messages.say(shell_.text("hud.screenshot", {{"file", path.string()}}),
                                      ink::ash);
        }
    } catch (const Error& error) {
        shell_.report(error.what());
    }
}

void Frames::sound(const Screen& screen, bool resting) {
    const World* world = shell_.world();
    const Camera& camera = shell_.shot.camera;
    const double seconds = std::min(0.25, shell_.frame_time.count());
    double speed = screen.pulse() == Screen::Pulse::moving && !resting ? 1 : 0;
    if (shell_.game) {
        const bool runs = screen.runs_game() && !shell_.game->pace.is_paused();
        speed *= runs ? static_cast<double>(
                            shell_.game->pace.turns_per_render(shell_.game->world()).count)
                      : 0;
    }
    const bool lightning = world != nullptr && speed > 0 &&
                           is_lightning(weather_at(*world, camera.eye), shell_.shot.seconds);
    shell_.sounds.update(
        world, {camera.eye, camera.yaw, camera.pitch, seconds, speed, lightning, !shell_.game});
    shell_.house.speakers.update(seconds);
    captions_.add(shell_.sounds.take_captions(), shell_.preferences.is_on(Option::captions));
}

void Frames::wait(const Screen& screen) const {
    if (!screen.runs_game()) {
        std::this_thread::sleep_until(shell_.now + between_menu_frames);
    } else if (shell_.preferences.is_on(Option::smooth)) {
        std::this_thread::sleep_until(shell_.now + between_smooth_frames);
    } else {
        std::this_thread::sleep_until(shell_.renders.next());
    }
}

} // namespace ochre
