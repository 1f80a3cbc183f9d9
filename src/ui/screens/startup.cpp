/// The logo, the loading bar and the title.
#include "ui/screens/screens.hpp"

#include "game/staging.hpp"

namespace ochre {
namespace {

constexpr std::string_view backdrop_scene = "valley";

bool is_any_key_pressed() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) || !io.InputQueueCharacters.empty() ||
           std::ranges::find(io.KeysDownDuration, 0.0F) != std::end(io.KeysDownDuration);
}

/// A hand stencil: ochre blown round a hand held to the rock.
void paint_hand(const Page& page, Point palm, double strength) {
    Dice dice(0, "spray");
    for (int fleck = 0; fleck < 2600 * strength; ++fleck) {
        const Vec2 offset = dice.within(95) + dice.within(80);
        const double radius = dice.between(1, 2.9);
        page.dot({palm.x + offset.x, palm.y - 30 + offset.z}, radius,
                 faded(dice.chance(0.75) ? ink::red_ochre : ink::ochre, 0.75));
    }
    const auto limb = [&](Point from, Point to, double width) {
        const Point tip{palm.x + to.x, palm.y + to.y};
        page.line({palm.x + from.x, palm.y + from.y}, tip, ink::soot, width);
        page.dot(tip, width / 2, ink::soot);
    };
    page.dot(palm, 43, ink::soot);
    limb({0, 10}, {3, 130}, 54);
    limb({-20, 18}, {-78, -22}, 22);
    limb({-24, -10}, {-42, -98}, 19);
    limb({-4, -10}, {-6, -114}, 19);
    limb({14, -10}, {30, -103}, 18);
    limb({27, 0}, {62, -72}, 16);
}

class Logo : public ShellScreen {
public:
    explicit Logo(Shell& shell) : ShellScreen(shell, "logo") {}

    bool shows_world() const override { return false; }

    void show(const Page& page) override {
        age_s_ += ImGui::GetIO().DeltaTime;
        paint_hand(page, page.whole().middle(), std::min(1.0, age_s_ / 0.7));
        if (age_s_ > 1.3 || is_any_key_pressed()) {
            shell().screens.start(backdrop_screen(shell(), title_screen));
        }
    }

private:
    double age_s_ = 0;
};

class Loading : public ShellScreen {
public:
    Loading(Shell& shell, std::unique_ptr<Screen> next)
        : ShellScreen(shell, "loading"), next_(std::move(next)) {}

    bool shows_world() const override { return false; }

    void update() override {
        const World* world = shell().world();
        ready_ = world == nullptr ? 1
                                  : shell().renderer.prepare(*world, shell().shot.camera.eye,
                                                             Renderer::Budget(60));
        if (ready_ == 1 && world != nullptr) {
            // A driver compiles its shaders when they are first drawn with, which would stall play.
            shell().renderer.draw(*world, shell().shot, shell().window.size());
        }
        if (ready_ == 1) {
            shell().screens.start(std::move(next_));
        }
    }

    void show(const Page& page) override {
        const Point middle = page.whole().middle();
        paint_hand(page, middle, 1);
        page.bar({middle.x - 200, middle.y + 190, 400, 14}, ready_, ink::ochre);
        page.text({middle.x, middle.y + 214}, text("loading.land"),
                  {Face::body, ink::ash, Align::centre});
    }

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

class Title : public ShellScreen {
public:
    explicit Title(Shell& shell) : ShellScreen(shell, "title") {}

    void update() override { shell().shot.seconds += shell().frame_time.count(); }

    void show(const Page& page) override {
        const Point middle = page.whole().middle();
        page.text({middle.x, middle.y - 290}, text("title.name"),
                  {Face::title, ink::bone, Align::centre});
        page.text({middle.x, middle.y - 165}, text("title.motto"),
                  {Face::button, ink::bone, Align::centre});
        page.fill({middle.x - 130, middle.y + 222, 260, 48}, faded(ink::soot, 0.6), 24);
        page.text({middle.x, middle.y + 231}, text("title.begin"),
                  {Face::button, faded(ink::bone, 0.8 + 0.2 * sine(3 * shell().shot.seconds)),
                   Align::centre});
        if (is_any_key_pressed()) {
            shell().screens.start(main_menu(shell()));
        }
    }
};

} // namespace

std::unique_ptr<Screen> logo_screen(Shell& shell) {
    return std::make_unique<Logo>(shell);
}

std::unique_ptr<Screen> loading_screen(Shell& shell, std::unique_ptr<Screen> next) {
    return std::make_unique<Loading>(shell, std::move(next));
}

std::unique_ptr<Screen> backdrop_screen(Shell& shell, MakeScreen next) {
    return std::make_unique<Backdrop>(shell, next);
}

std::unique_ptr<Screen> title_screen(Shell& shell) {
    return std::make_unique<Title>(shell);
}

} // namespace ochre
