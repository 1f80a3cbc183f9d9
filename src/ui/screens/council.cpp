/// A choice, as members put it to the player.
#include "sim/text/counsel_text.hpp"
#include "sim/text/explanations.hpp"
#include "ui/book/book.hpp"
#include "ui/context/app.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {
namespace {

class CouncilScreen : public AppScreen {
public:
    explicit CouncilScreen(App& app) : AppScreen(app, "council") {
        const World& world = game().world();
        choice_ = own_band(world).council.choice;
        game().heard_choice = choice_.id;
        game().upshot.clear();
        std::tie(heading_, matter_) = choice_text(world, own_band_id(world));
        for (const Counsel& option : choice_.options) {
            counsels_.push_back(counsel_text(world, own_band_id(world), option));
        }
    }

    Pulse pulse() const override { return is_fresh() ? Pulse::moving : Pulse::still; }

    void show(const Page& page) override {
        if (!own_band(game().world()).council.choice.is_open()) {
            app().screens.pop();
            if (const std::string upshot = std::exchange(game().upshot, {});
                choice_.dilemma && !upshot.empty()) {
                app().screens.push(notice_screen(app(), text("person.upshot"), upshot));
            }
            return;
        }
        const Box room = page.panel(page.centred(1220, 690), heading_);
        const double told =
            std::max(42.0, page.text({room.x, room.y - 6}, matter_,
                                     {Face::body, ink::bone, Align::left, room.width}));
        page.text({room.right(), room.y - 46}, app().content.date_text(game().world().now),
                  {Face::body, ink::ash, Align::right});
        const auto count = static_cast<double>(counsels_.size());
        const double width = std::min(500.0, (room.width + 16) / count);
        Box card{room.middle().x - count * width / 2 + 8, room.y + told + 6, width - 16,
                 room.height - told - 74};
        menu_.begin();
        for (int i = 0; i < std::ssize(counsels_); ++i, card.x += width) {
            if (show_counsel(page, card, i) && !is_fresh()) {
                choose(i);
            }
        }
        page.text({room.middle().x, card.bottom() + 4}, refusal_,
                  {Face::small, ink::blood, Align::centre});
        show_foot(page, {room.x, room.bottom() - 40, room.width, 40});
    }

private:
    /// It opens unasked, so a click or a key that was meant for the world mustn't choose.
    bool is_fresh() const { return app().now < opened_at_ + std::chrono::milliseconds(500); }

    void choose(int option) {
        const Refusal refusal = game().give(command::Choose{choice_.id, option}).refusal;
        refusal_ = refusal ? explain(app().content, refusal) : "";
        game().pace().set_paused(false);
    }

    bool show_counsel(const Page& page, const Box& card, int index) {
        const World& world = game().world();
        const CounselText& counsel = counsels_[index];
        const Box box = card.inset(14);
        const Soul& speaker = own_band(world).chronicle.souls.at(choice_.options[index].speaker);
        page.fill(card, faded(ink::thong, 0.35), 12);
        app().icons.show(page, {box.x, box.y, 52, 52}, world, speaker);
        page.text({box.x + 62, box.y - 2},
                  page.fitted(text("council.says", {{"name", counsel.speaker}}), Face::small,
                              box.width - 62),
                  {Face::small, ink::ash});
        double y =
            box.y + 28 +
            std::max(34.0, page.text({box.x + 62, box.y + 18}, counsel.say,
                                     {Face::button, ink::bone, Align::left, box.width - 62}));
        const double words =
            page.measure(counsel.reason + "\n" + counsel.cost + "\n" + counsel.risk, Face::body,
                         box.width)
                .y;
        const Face face = y + words + 84 < box.bottom() - 44 ? Face::body : Face::small;
        for (const auto& [key, line, colour] :
             {std::tuple{"council.reason", counsel.reason, ink::moss},
              {"council.cost", counsel.cost, ink::ochre},
              {"council.risk", counsel.risk, ink::blood}}) {
            y += page.text({box.x, y}, text(key), {Face::small, colour});
            y += 10 + page.text({box.x, y}, line, {face, ink::bone, Align::left, box.width});
        }
        return menu_.button(page, {box.x, box.bottom() - 42, box.width, 44},
                            text("council.choose"));
    }

    void show_foot(const Page& page, const Box& row) {
        if (menu_.chip(page, {row.x, row.y, 130, row.height}, text("hint.map")) ||
            app().input.pressed(Input::map)) {
            app().screens.push(map_screen(app(), game()));
        }
        if (menu_.chip(page, {row.x + 140, row.y, 130, row.height}, text("book.stores"))) {
            app().screens.push(outlook_screen(app(), game()));
        }
        if (menu_.chip(page, {row.x + 280, row.y, 130, row.height}, text("book.calendar"))) {
            app().screens.push(calendar_screen(app(), game()));
        }
        if (game().lapse() && menu_.chip(page, {row.right() - 640, row.y, 400, row.height},
                                         text("council.delegate"))) {
            game().give(command::Delegate{choice_.matter, true});
            app().screens.pop();
        } else if (menu_.chip(page, {row.right() - 230, row.y, 230, row.height},
                              text(game().lapse() ? "council.stop_lapse" : "council.later")) ||
                   wants_back()) {
            app().screens.pop();
        }
    }

    Clock::time_point opened_at_ = app().now;
    Choice choice_;
    std::string heading_;
    std::string matter_;
    std::vector<CounselText> counsels_;
    std::string refusal_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> council_screen(App& app) {
    return std::make_unique<CouncilScreen>(app);
}

} // namespace ochre
