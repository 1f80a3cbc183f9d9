#include "ui/widgets/question.hpp"

#include "core/text.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

class Question : public NamedScreen {
public:
    Question(Toolkit& kit, std::string heading, std::string body, std::vector<Answer> answers)
        : NamedScreen(kit, "question"), heading_(std::move(heading)), body_(std::move(body)),
          answers_(std::move(answers)) {}

    void show(const Page& page) override {
        constexpr double width = 640;
        constexpr double tallest = 440;
        if (page.measure(body_, Face::body, width).y > tallest) {
            kit().log.info(body_);
        }
        while (page.measure(body_, Face::body, width).y > tallest) {
            body_ = std::string(clipped(body_, body_.size() * 9 / 10)) + "…";
        }
        const double height = page.measure(body_, Face::body, width).y;
        const Box room = page.panel(page.centred(width + 80, height + 200), heading_);
        page.text({room.x, room.y}, body_, {Face::body, ink::bone, Align::left, width});

        const auto count = static_cast<double>(answers_.size());
        const double each = std::min(300.0, room.width / count);
        Box box{room.middle().x - count * each / 2 + 8, room.bottom() - 50, each - 16, 50};
        menu_.begin();
        for (const Answer& answer : answers_) {
            if (menu_.button(page, box, answer.label)) {
                kit().screens.pop();
                if (answer.then) {
                    answer.then();
                }
                return;
            }
            box.x += each;
        }
        if (wants_back()) {
            kit().screens.pop();
        }
    }

private:
    Menu menu_;
    std::string heading_;
    std::string body_;
    std::vector<Answer> answers_;
};

} // namespace

std::unique_ptr<Screen> question_screen(Toolkit& kit, std::string heading, std::string text,
                                        std::vector<Answer> answers) {
    return std::make_unique<Question>(kit, std::move(heading), std::move(text), std::move(answers));
}

std::unique_ptr<Screen> notice_screen(Toolkit& kit, std::string heading, std::string text) {
    return question_screen(kit, std::move(heading), std::move(text), {{kit.text("menu.close")}});
}

} // namespace ochre
