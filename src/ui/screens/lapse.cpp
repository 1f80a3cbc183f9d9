
#include "game/loop.hpp"
#include "render/cameras.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/story.hpp"
#include "ui/hud/year_hud.hpp"
#include "ui/screens/frame_record.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/question.hpp"
#include <fmt/format.h>

#include <thread>

namespace ochre {
namespace {

class Lapse : public AppScreen {
public:
    explicit Lapse(App& app) : AppScreen(app, "lapse") {}

    bool runs_game() const override { return true; }

    void update() override {
        game().pace().set_paused(game().pace().is_paused() || !app().window.has_focus());
        const World& world = game().world();
        const Journey& journey = own_band(world).journey;
        const bool is_long = lapse().is_long();
        const Vec2 ahead = is_long && journey.moves_camp() ? journey.goal : on_map(camera().eye);
        double ready = 0;
        {
            const std::jthread shaper([&](const std::stop_token& stop) {
                ready = app().renderer.prepare_ahead(ahead, stop);
            });
            advance_game(app());
        }
        record_.add(app().frame_time, app().drawing_time);
        app().shot.seconds += app().frame_time.count();

        // A band outruns the building of the land, so the view stays behind until that is done.
        constexpr double same_view_m = 150;
        const Camera next = camera();
        const auto is_by = [&](Vec2 place) {
            return distance(on_map(next.eye), place) < same_view_m;
        };
        const bool follows =
            !is_long || is_by(on_map(app().shot.camera.eye)) || (is_by(ahead) && ready > 0.8);
        app().shot = {snapshot_of(world), follows ? next : app().shot.camera, app().shot.seconds,
                      false};
    }

    void show(const Page& page) override {
        const World& world = game().world();
        const Box box{page.whole().middle().x - 300, page.whole().bottom() - 150, 600, 130};
        page.fill(box, faded(ink::soot, 0.75), 12);
        page.text({box.x + 20, box.y + 10}, app().content.date_text(world.now), {Face::button});
        page.text({box.right() - 20, box.y + 16},
                  text("lapse.alive", {{"count", std::to_string(own_band(world).count())}}),
                  {Face::body, ink::ash, Align::right});
        page.bar({box.x + 20, box.y + 48, box.width - 40, 16},
                 std::min(1.0, ratio(world.now - lapse().start, lapse().end - lapse().start)),
                 ink::ochre);
        if (const Chronicle& chronicle = own_band(world).chronicle;
            chronicle.annals.size() > static_cast<std::size_t>(lapse().first_annal)) {
            page.text({box.x + 20, box.y + 86},
                      page.fitted(annal_text(app().content, chronicle, chronicle.annals.back()),
                                  Face::small, game().pace().is_paused() ? 310 : 420),
                      {Face::small});
        }
        show_stores(page, {box.x, box.y - 38, box.width, 32});
        show_year_hud(page, app(), game());
        game().messages.hush();
        game().messages.show(page, app().frame_time.count(), 0);
        if (const std::uint32_t choice = own_band(world).council.choice.id;
            game().awaits_choice() && !game().is_lapse_over()) {
            // A player who has put it off wants to look about first.
            std::exchange(asked_, choice) == choice ? finish()
                                                    : app().screens.push(council_screen(app()));
            return;
        }
        menu_.begin();
        if (game().pace().is_paused() &&
            (menu_.chip(page, {box.right() - 250, box.y + 78, 110, 36}, text("hint.go_on")) ||
             app().input.pressed(Input::pause))) {
            game().pace().set_paused(false);
            return;
        }
        const bool stopped =
            menu_.chip(page, {box.right() - 130, box.y + 78, 110, 36}, text("hint.stop")) ||
            wants_back() || app().input.pressed(Input::stop);
        if (stopped || game().is_lapse_over()) {
            finish();
        }
    }

private:
    TimeLapse lapse() const { return game().lapse().value_or(TimeLapse{}); }
    Camera camera() const { return camp_camera(game().world(), 0.08 * app().shot.seconds); }

    void show_stores(const Page& page, const Box& box) {
        const World& world = game().world();
        if (std::exchange(counted_at_, world.now) != world.now && is_anyone_alive(world)) {
            const Outlook outlook = outlook_of(world, own_band_id(world));
            stores_ = text(own_band(world).journey.moves_camp() ? "lapse.moving" : "lapse.stores",
                           {{"food", fmt::format("{:.0f}", outlook.food_days)},
                            {"fat", fmt::format("{:.0f}", outlook.fat_days)}});
        }
        page.fill(box, faded(ink::soot, 0.75), 12);
        page.text({box.middle().x, box.y + 7}, stores_, {Face::small, ink::bone, Align::centre});
    }

    /// The weightiest of what has happened, in its order.
    std::string news() const {
        constexpr std::size_t most_lines = 11;
        const Chronicle& chronicle = own_band(game().world()).chronicle;
        std::vector<const Annal*> told;
        for (std::size_t i = lapse().first_annal; i < chronicle.annals.size(); ++i) {
            told.push_back(&chronicle.annals[i]);
        }
        const std::size_t untold = told.size() - std::min(told.size(), most_lines);
        std::ranges::stable_sort(told, {}, [](const Annal* annal) { return -weight_of(*annal); });
        told.resize(told.size() - untold);
        std::ranges::sort(told);
        std::string lines;
        for (const Annal* annal : told) {
            lines += "\n" + annal_text(app().content, chronicle, *annal);
        }
        return untold > 0 ? lines + "\n" + text("lapse.more", {{"count", std::to_string(untold)}})
                          : lines;
    }

    void finish() {
        const World& world = game().world();
        const std::optional<Halt> halt = game().halted_for();
        const Turns gone = world.now - lapse().start + 12 * one_hour;
        const Game::LapseReport report{
            text(halt ? fmt::format("lapse.halted_{}", name_of(*halt)) : "lapse.heading"),
            text("lapse.summary", {{"days", std::to_string(gone / one_day)},
                                   {"count", std::to_string(own_band(world).count())},
                                   {"kills", std::to_string(lapse().kills)},
                                   {"fights", std::to_string(lapse().fights)},
                                   {"visits", std::to_string(lapse().visits)}}) +
                "\n" + news(),
            halt ? lapse().end - world.now : Turns{}};
        app().log.info("time-lapse " + record_.summary());
        game().heard_choice = asked_;
        game().end_lapse();
        game().messages.clear();
        game().chatter.hush();
        game().lapse_report = report;
        show_game(app());
    }

    Menu menu_;
    FrameRecord record_;
    /// The last choice that was put to the player.
    std::uint32_t asked_ = 0;
    std::string stores_;
    Turns counted_at_ = never;
};

} // namespace

std::unique_ptr<Screen> lapse_screen(App& app) {
    return std::make_unique<Lapse>(app);
}

std::unique_ptr<Screen> lapse_report_screen(App& app, const Game::LapseReport& report) {
    std::vector<Answer> answers{{app.text("menu.close")}};
    if (app.game && report.left > Turns{} && app.game->world().is_alive(app.game->player())) {
        answers.push_back({app.text("lapse.go_on"), [&app, left = report.left] {
                               if (app.game) {
                                   app.game->begin_lapse(left, app.game->halts);
                               }
                           }});
    }
    return question_screen(app, report.heading, report.text, std::move(answers));
}

} // namespace ochre
