
#include "game/loop.hpp"
#include "render/viewpoints.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/story.hpp"
#include "ui/hud/year_hud.hpp"
#include "ui/screens/frame_record.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

class Lapse : public AppScreen {
public:
    explicit Lapse(App& app) : AppScreen(app, "lapse") {}

    bool runs_game() const override { return true; }

    void update() override {
        game().pace().set_paused(game().pace().is_paused() || !app().window.has_focus());
        advance_game(app());
        record_.add(app().frame_time, app().drawing_time);

        const World& world = game().world();
        app().shot.seconds += app().frame_time.count();

        app().shot = {snapshot_of(world), camp_camera(world, 0.08 * app().shot.seconds),
                      app().shot.seconds, false};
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
                 ratio(world.now - lapse().start, lapse().end - lapse().start), ink::ochre);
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

    void finish() {
        constexpr std::size_t most_lines = 14;
        const World& world = game().world();
        const std::vector<Annal>& annals = own_band(world).chronicle.annals;
        std::string summary =
            text("lapse.summary", {{"days", std::to_string((world.now - lapse().start) / one_day)},
                                   {"count", std::to_string(own_band(world).count())},
                                   {"kills", std::to_string(lapse().kills)},
                                   {"fights", std::to_string(lapse().fights)},
                                   {"visits", std::to_string(lapse().visits)}}) +
            "\n";
        for (std::size_t i = std::max<std::size_t>(
                 lapse().first_annal, annals.size() - std::min(annals.size(), most_lines));
             i < annals.size(); ++i) {
            summary += "\n" + annal_text(app().content, own_band(world).chronicle, annals[i]);
        }
        app().log.info("time-lapse " + record_.summary());
        game().heard_choice = asked_;
        game().end_lapse();
        game().news = summary;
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

} // namespace ochre
