#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {
namespace {

class Credits : public NamedScreen {
public:
    explicit Credits(Toolkit& kit) : NamedScreen(kit, "credits") {}

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(820, 620), text("menu.credits"));
        double y = room.y;
        for (const auto& [heading, body] : {std::pair{"credits.made_heading", "credits.made"},
                                            {"credits.built_heading", "credits.built"},
                                            {"credits.type_heading", "credits.type"}}) {
            y += page.text({room.x, y}, text(heading), {Face::button, ink::ochre});
            y += 30 + page.text({room.x, y + 4}, text(body),
                                {Face::body, ink::bone, Align::left, room.width});
        }
        menu_.begin();
        if (menu_.button(page, {room.middle().x - 110, room.bottom() - 50, 220, 50},
                         text("menu.back")) ||
            wants_back()) {
            kit().screens.pop();
        }
    }

private:
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> credits_screen(Toolkit& kit) {
    return std::make_unique<Credits>(kit);
}

} // namespace ochre
