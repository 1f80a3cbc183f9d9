/// The start-up scene, the loading bar and the world behind the menus.
#include "ui/screens/screens.hpp"

#include "game/staging.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

constexpr std::string_view backdrop_scene = "menu";

constexpr std::string_view startup_scene = "startup";

void show_progress(const Page& page, const App& app, double share) {
    const Point middle = page.whole().middle();
    paint_hand(page, middle, 1);
    page.bar({middle.x - 200, middle.y + 190, 400, 14}, share, ink::ochre);
    page.text({middle.x, middle.y + 214}, app.text("loading.land"),
              {Face::body, ink::ash, Align::centre});
}

class Startup : public AppScreen {
public:
    explicit Startup(App& app)
        : AppScreen(app, "start-up"), director_(app.content, app.theatre, nullptr) {
        director_.play(app.content.find<Cutscene>(startup_scene), Director::Part::cutscene);
    }

    bool shows_world() const override { return !app().theatre.raised(); }
    Pulse pulse() const override {
        return shows_world() && app().backdrop ? Pulse::moving : Pulse::working;
    }

    void update() override {
        if (app().input.pressed(Input::menu)) {
            director_.skip();
        } else if (app().input.last_press() && !director_.tableau().speech) {
            director_.answer(0);
        }
        director_.step(app().step_s());
        run_backdrop(app());
        if (director_.is_idle()) {
            app().screens.start(app().backdrop && shows_world()
                                    ? main_menu(app())
                                    : backdrop_screen(app(), main_menu));
        }
    }

    void show(const Page& page) override {
        if (const std::optional<double> share = app().theatre.raised()) {
            show_progress(page, app(), *share);
        } else if (const std::optional<int> answer =
                       show_tableau(page, app(), director_.tableau(), menu_)) {
            director_.answer(*answer);
        }
    }

private:
    Director director_;
    Menu menu_;
};

class Loading : public AppScreen {
public:
    Loading(App& app, std::unique_ptr<Screen> next)
        : AppScreen(app, "loading"), next_(std::move(next)) {}

    bool shows_world() const override { return false; }
    Pulse pulse() const override { return Pulse::working; }

    void update() override {
        const World* world = app().world();
        ready_ = world == nullptr
                     ? 1
                     : app().renderer.prepare(*world, app().shot.camera.eye, Renderer::Budget(250));
        if (ready_ == 1 && world != nullptr) {
            // A driver compiles its shaders when they are first drawn with, which would stall play.
            app().renderer.draw(*world, app().shot, app().window.size());
        }
        if (ready_ == 1) {
            app().screens.start(std::move(next_));
        }
    }

    void show(const Page& page) override { show_progress(page, app(), ready_); }

private:
    std::unique_ptr<Screen> next_;
    double ready_ = 0;
};

class Backdrop : public AppScreen {
public:
    Backdrop(App& app, MakeScreen next) : AppScreen(app, "backdrop"), next_(next) {}

    void enter() override {
        const Content& content = app().content;
        const Scene& scene = content[content.get<Scene>(backdrop_scene)];
        app().game.reset();
        app().shot = shot_of(app().backdrop.emplace(stage(content, scene)).view(), scene);
        app().screens.start(loading_screen(app(), next_(app())));
    }

    void show(const Page& /*page*/) override {}

private:
    MakeScreen next_;
};

} // namespace

std::unique_ptr<Screen> startup_screen(App& app) {
    return std::make_unique<Startup>(app);
}

std::unique_ptr<Screen> loading_screen(App& app, std::unique_ptr<Screen> next) {
    return std::make_unique<Loading>(app, std::move(next));
}

std::unique_ptr<Screen> backdrop_screen(App& app, MakeScreen next) {
    return std::make_unique<Backdrop>(app, next);
}

void run_backdrop(App& app) {
    if (!app.backdrop) {
        return;
    }
    Simulation& simulation = *app.backdrop;
    const Turns before = span_of(app.shot.seconds, one_second);
    app.shot.seconds += app.step_s();
    for (const Turns end = simulation.now() + span_of(app.shot.seconds, one_second) - before;
         simulation.now() < end;) {
        simulation.take_events();
        simulation.run_until(end);
    }
    app.shot.snapshot = snapshot_of(simulation.view());
    // The first person walks off to their day's work, and leaves the camera behind.
    app.shot.first_person = app.shot.first_person && distance(on_map(app.shot.snapshot.eye),
                                                              on_map(app.shot.camera.eye)) < 1.5;
    if (app.shot.first_person) {
        std::erase_if(app.shot.snapshot.figures,
                      [&](const Figure& figure) { return figure.id == app.shot.snapshot.body; });
    }
}

} // namespace ochre
