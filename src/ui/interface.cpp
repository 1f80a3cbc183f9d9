#include "ui/interface.hpp"

#include "core/error.hpp"
#include "game/staging.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/display.hpp"
#include "ui/imgui_glue.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/format.h>

#include <thread>

namespace ochre {
namespace {

constexpr Seconds between_menu_frames{1.0 / 30};
/// For a smooth view on a display that doesn't hold frames back.
constexpr Seconds between_smooth_frames{1.0 / 240};

/// Throws for what the command line named and isn't there, before there is a window.
std::function<void(Shell&)> first_step(const Content& content, const Shelf& shelf,
                                       const Opening& opening) {
    using Way = Opening::Way;
    if (opening.way == Way::menu) {
        return [](Shell& shell) { shell.screens.start(logo_screen(shell)); };
    }
    if (opening.way == Way::file) {
        return
            [save = read_save(content, opening.file)](Shell& shell) { resume_game(shell, save); };
    }
    if (opening.way != Way::new_game && !shelf.list().empty()) {
        return [](Shell& shell) {
            shell.screens.start(backdrop_screen(shell, main_menu));
            continue_game(shell);
        };
    }
    if (opening.way == Way::last_save) {
        throw Error("there is no saved game to continue; start one with: ochre play --new");
    }
    return [game = new_game_of(content, opening.scenario, opening.seed.value_or(drawn_seed()))](
               Shell& shell) { start_game(shell, shell.text("new_game.usual_name"), game); };
}

class Frames {
public:
    explicit Frames(Shell& shell) : shell_(shell) {}

    /// False once the last screen has ended.
    bool run_one() {
        const Clock::time_point before = std::exchange(shell_.now, Clock::now());
        shell_.frame_time = shell_.now - before;
        take_events();
        while (shell_.screens.settle()) {
            glue_.forget();
            shell_.input.clear_presses();
        }
        Screen* screen = shell_.screens.active();
        if (screen == nullptr) {
            return false;
        }
        screen->update();
        draw(*screen);
        shell_.input.clear_presses();
        wait(*screen);
        return true;
    }

private:
    void take_events() {
        for (sf::Event event{}; shell_.window.poll(event);) {
            shell_.input.take(event);
            glue_.take(event);
            if (event.type == sf::Event::Closed) {
                quit(shell_);
            }
        }
    }

    void draw(Screen& screen) {
        const Clock::time_point start = Clock::now();
        const Size size = shell_.window.size();
        const World* world = screen.shows_world() ? shell_.world() : nullptr;
        if (world != nullptr) {
            shell_.renderer.prepare(*world, shell_.shot.camera.eye, Renderer::frame_budget);
            shell_.renderer.draw(*world, shell_.shot, size);
        }
        if (theme_.fit(size, shell_.log)) {
            ImGuiGlue::upload_fonts();
        }
        glue_.begin_frame(size, shell_.frame_time.count());
        {
            const Page page(theme_);
            if (world == nullptr) {
                page.fill(page.whole(), ink::soot);
            }
            screen.show(page);
        }
        ImGuiGlue::end_frame();
        shell_.window.show();
        shell_.drawing_time = Clock::now() - start;
    }

    void wait(const Screen& screen) const {
        if (!screen.runs_game()) {
            std::this_thread::sleep_until(shell_.now + between_menu_frames);
        } else if (shell_.preferences.smooth) {
            std::this_thread::sleep_until(shell_.now + between_smooth_frames);
        } else {
            std::this_thread::sleep_until(shell_.renders.next());
        }
    }

    Shell& shell_;
    ImGuiGlue glue_;
    Theme theme_;
};

} // namespace

void run_interface(const Content& content, const Paths& paths, const Opening& opening,
                   const std::string& mod_problems, const volatile std::sig_atomic_t& stop) {
    const DisplayLink display;
    const Shelf shelf(paths.saves);
    const auto begin = first_step(content, shelf, opening);

    const Log log(paths.log);
    SettingsFile settings(paths.settings);
    const Preferences preferences(settings);
    InputTable input(settings);
    settings.write_missing();
    for (const std::string& warning : settings.warnings()) {
        log.warn(warning);
    }

    Window window(preferences.size, preferences.smooth);
    log.info(fmt::format("drawing with {}", check_context()));
    Renderer renderer(content, paths.assets);
    Shell shell{content, log, preferences, input, window, renderer, shelf};
    Frames frames(shell);
    begin(shell);
    if (!mod_problems.empty()) {
        log.warn(mod_problems);
        shell.screens.push(notice_screen(shell, shell.text("menu.mods_left_out"), mod_problems));
    }
    while (frames.run_one()) {
        if (stop != 0) {
            quit(shell);
            shell.screens.clear();
        }
    }
}

} // namespace ochre
