/// The start-up scene, the loading bar and the world behind the menus.
#include "ui/screens/screens.hpp"

#include "game/staging.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

constexpr std::string_view backdrop_scene = "menu";

constexpr std::string_view startup_scene = "startup";

void show_progress(const Page& page, const Shell& shell, double share) {
    const Point middle = page.whole().middle();
    paint_hand(page, middle, 1);
    page.bar({middle.x - 200, middle.y + 190, 400, 14}, share, ink::ochre);
    page.text({middle.x, middle.y + 214}, shell.text("loading.land"),
              {Face::body, ink::ash, Align::centre});
}

class Startup : public ShellScreen {
public:
    explicit Startup(Shell& shell)
        : ShellScreen(shell, "start-up"), director_(shell.content, shell.theatre, nullptr) {
        director_.play(shell.content.find<Cutscene>(startup_scene), Director::Part::cutscene);
    }

    bool shows_world() const override { return !shell().theatre.raised(); }
    Pulse pulse() const override {
        return shows_world() && shell().backdrop ? Pulse::moving : Pulse::working;
    }

    void update() override {
        if (shell().input.pressed(Input::menu)) {
            director_.skip();
        } else if (shell().input.last_press() && !director_.tableau().speech) {
            director_.answer(0);
        }
        director_.step(std::min(0.25, shell().frame_time.count()));
        run_backdrop(shell());
        if (director_.is_idle()) {
            shell().screens.start(shell().backdrop && shows_world()
                                      ? main_menu(shell())
                                      : backdrop_screen(shell(), main_menu));
        }
    }

    void show(const Page& page) override {
        if (const std::optional<double> share = shell().theatre.raised()) {
            show_progress(page, shell(), *share);
        } else if (const std::optional<int> answer =
                       show_tableau(page, shell(), director_.tableau(), menu_)) {
            director_.answer(*answer);
        }
    }

private:
    Director director_;
    Menu menu_;
};

class Loading : public ShellScreen {
public:
    Loading(Shell& shell, std::unique_ptr<Screen> next)
        : ShellScreen(shell, "loading"), next_(std::move(next)) {}

    bool shows_world() const override { return false; }
    Pulse pulse() const override { return Pulse::working; }

    void update() override {
        const World* world = shell().world();
        ready_ = world == nullptr ? 1
                                  : shell().renderer.prepare(*world, shell().shot.camera.eye,
                                                             Renderer::Budget(250));
        if (ready_ == 1 && world != nullptr) {
            // A driver compiles its shaders when they are first drawn with, which would stall play.
            shell().renderer.draw(*world, shell().shot, shell().window.size());
        }
        if (ready_ == 1) {
            shell().screens.start(std::move(next_));
        }
    }

    void show(const Page& page) override { show_progress(page, shell(), ready_); }

private:
    std::unique_ptr<Screen> next_;
    double ready_ = 0;
};

class Backdrop : public ShellScreen {
public:
    Backdrop(Shell& shell, MakeScreen next) : ShellScreen(shell, "backdrop"), next_(next) {}

    void enter() override {
        const Content& content = shell().content;
        const Scene& scene = content[content.get<Scene>(backdrop_scene)];
        shell().game.reset();
        shell().shot = shot_of(shell().backdrop.emplace(stage(content, scene)).view(), scene);
        shell().screens.start(loading_screen(shell(), next_(shell())));
    }

    void show(const Page& /*page*/) override {}

private:
    MakeScreen next_;
};

} // namespace

std::unique_ptr<Screen> startup_screen(Shell& shell) {
    return std::make_unique<Startup>(shell);
}

std::unique_ptr<Screen> loading_screen(Shell& shell, std::unique_ptr<Screen> next) {
    return std::make_unique<Loading>(shell, std::move(next));
}

std::unique_ptr<Screen> backdrop_screen(Shell& shell, MakeScreen next) {
    return std::make_unique<Backdrop>(shell, next);
}

void run_backdrop(Shell& shell) {
    if (!shell.backdrop) {
        return;
    }
    Simulation& simulation = *shell.backdrop;
    const Turns before = span_of(shell.shot.seconds, one_second);
    shell.shot.seconds += std::min(0.2, shell.frame_time.count());
    for (const Turns end = simulation.now() + span_of(shell.shot.seconds, one_second) - before;
         simulation.now() < end;) {
        simulation.take_events();
        simulation.run_until(end);
    }
    shell.shot.snapshot = snapshot_of(simulation.view());
    // The first person walks off to their day's work, and leaves the camera behind.
    shell.shot.first_person =
        shell.shot.first_person &&
        distance(on_map(shell.shot.snapshot.eye), on_map(shell.shot.camera.eye)) < 1.5;
    if (shell.shot.first_person) {
        std::erase_if(shell.shot.snapshot.figures,
                      [&](const Figure& figure) { return figure.id == shell.shot.snapshot.body; });
    }
}

} // namespace ochre
