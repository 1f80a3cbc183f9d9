#include "ui/book/book.hpp"

#include "sim/text/explanations.hpp"

namespace ochre {
namespace {

struct Tab {
    std::string_view name;
    MakeLeaf screen;
    std::optional<Input> key;
};

constexpr std::array tabs{Tab{"pack", pack_screen, Input::pack},
                          Tab{"handbook", handbook_screen, Input::handbook},
                          Tab{"queue", queue_screen, Input::queue},
                          Tab{"body", body_screen, Input::body},
                          Tab{"skills", skills_screen, {}},
                          Tab{"band", band_screen, Input::band},
                          Tab{"camp", camp_screen, {}},
                          Tab{"outlook", outlook_screen, {}},
                          Tab{"story", story_screen, {}}};

} // namespace

MakeLeaf leaf_asked_for(const InputTable& input) {
    const auto* tab = std::ranges::find_if(
        tabs, [&](const Tab& one) { return one.key && input.pressed(*one.key); });
    return tab != tabs.end() ? tab->screen : nullptr;
}

void Leaf::show(const Page& page) {
    const Box whole = page.centred(1240, 696);
    page.panel(whole, "");
    const Box room{whole.x + 34, whole.y + 84, whole.width - 68, whole.height - 126};
    menu_.begin();
    show_leaf(page, room);
    page.text({room.middle().x, room.bottom() + 4}, page.fitted(refusal_, Face::small, room.width),
              {Face::small, ink::blood, Align::centre});

    MakeLeaf wanted = is_typing() ? nullptr : leaf_asked_for(kit().input);
    // The Escape that gives up a search leaves the book open.
    bool closes = wanted == own_ || (wants_back() && !ImGui::GetIO().WantTextInput);
    Box box{room.x, whole.y + 26, 122, 46};
    for (const Tab& tab : tabs) {
        box.width = page.measure(text("book." + std::string(tab.name)), Face::button).x + 36;
        if (menu_.button(page, box, text("book." + std::string(tab.name))) && tab.screen != own_) {
            wanted = tab.screen;
        }
        page.fill({box.x + 8, box.bottom() - 3, box.width - 16, 4},
                  tab.screen == own_ ? ink::ochre : 0, 2);
        box.x += box.width + 8;
    }
    closes = menu_.button(page, {room.right() - 110, box.y, 110, box.height}, text("menu.back")) ||
             closes;
    if (closes || wanted != nullptr) {
        turn_to(closes ? nullptr : wanted(kit(), game()));
    }
}

bool Leaf::order(const PlayerRequest& command) {
    const Refusal refusal = game().give(command).refusal;
    refusal_ = refusal ? explain(content(), refusal) : "";
    return !refusal;
}

void Leaf::order_and_close(const PlayerRequest& command) {
    if (order(command)) {
        game().pace().set_paused(false);
        turn_to(nullptr);
    }
}

void Leaf::turn_to(std::unique_ptr<Screen> leaf) {
    if (std::exchange(leaving_, true)) {
        return;
    }
    kit().screens.pop();
    if (leaf) {
        kit().screens.push(std::move(leaf));
    }
}

Box section(const Page& page, const Box& box, std::string_view heading) {
    constexpr double height = 36;
    page.text({box.x + 2, box.y}, page.fitted(std::string(heading), Face::button, box.width),
              {Face::button, ink::ochre});
    return {box.x, box.y + height, box.width, box.height - height};
}

} // namespace ochre
