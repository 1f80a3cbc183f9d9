#include "ui/book/book.hpp"

#include "sim/text/explanations.hpp"
#include "ui/hud/phrases.hpp"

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
                          Tab{"story", goals_screen, {}}};

/// Some tabs have more than one leaf.
struct TabPart {
    MakeLeaf tab;
    std::string_view name;
    MakeLeaf screen;
};

constexpr std::array tab_parts{TabPart{handbook_screen, "things", handbook_screen},
                               TabPart{handbook_screen, "ideas", ideas_screen},
                               TabPart{outlook_screen, "stores", outlook_screen},
                               TabPart{outlook_screen, "calendar", calendar_screen},
                               TabPart{goals_screen, "goals", goals_screen},
                               TabPart{goals_screen, "chronicle", chronicle_screen},
                               TabPart{goals_screen, "years", years_screen},
                               TabPart{goals_screen, "lives", lives_screen},
                               TabPart{goals_screen, "log", log_screen}};

} // namespace

MakeLeaf leaf_asked_for(const InputTable& input) {
    const auto* tab = std::ranges::find_if(
        tabs, [&](const Tab& one) { return one.key && input.pressed(*one.key); });
    if (input.pressed(Input::log)) {
        return log_screen;
    }
    return tab != tabs.end() ? tab->screen : nullptr;
}

void Leaf::show(const Page& page) {
    const Box whole = page.centred(1240, 696);
    page.panel(whole, "");
    const Box room{whole.x + 34, whole.y + 84, whole.width - 68, whole.height - 126};
    const auto* part = std::ranges::find(tab_parts, own_, &TabPart::screen);
    const MakeLeaf own_tab = part != tab_parts.end() ? part->tab : own_;
    const double parts_height = part != tab_parts.end() ? 40 : 0;
    menu_.begin();
    show_leaf(page, {room.x, room.y + parts_height, room.width, room.height - parts_height});
    const MakeLeaf other_part = show_parts(page, {room.x, room.y - 2, 130, 32}, own_tab);
    page.text({room.middle().x, room.bottom() + 4}, page.fitted(refusal_, Face::small, room.width),
              {Face::small, ink::blood, Align::centre});

    MakeLeaf wanted = is_typing() ? nullptr : leaf_asked_for(kit().input);
    wanted = other_part != nullptr ? other_part : wanted;
    // The Escape that gives up a search leaves the book open.
    bool closes = wanted == own_ || (wants_back() && !ImGui::GetIO().WantTextInput);
    Box box{room.x, whole.y + 26, 122, 46};
    for (const Tab& tab : tabs) {
        box.width = page.measure(text("book." + std::string(tab.name)), Face::button).x + 36;
        if (menu_.button(page, box, text("book." + std::string(tab.name))) && tab.screen != own_) {
            wanted = tab.screen;
        }
        page.fill({box.x + 8, box.bottom() - 3, box.width - 16, 4},
                  tab.screen == own_tab ? ink::ochre : 0, 2);
        box.x += box.width + 8;
    }
    closes = menu_.button(page, {room.right() - 110, box.y, 110, box.height}, text("menu.back")) ||
             closes;
    if (closes || wanted != nullptr) {
        turn_to(closes ? nullptr : wanted(kit(), game()));
    }
}

MakeLeaf Leaf::show_parts(const Page& page, Box box, MakeLeaf tab) {
    MakeLeaf chosen = nullptr;
    for (const TabPart& part : tab_parts) {
        if (part.tab == tab) {
            const bool open = part.screen == own_;
            chosen = menu_.chip(page, box, text("book." + std::string(part.name)), open) && !open
                         ? part.screen
                         : chosen;
            box.x += box.width + 8;
        }
    }
    return chosen;
}

bool Leaf::order(const PlayerRequest& command) {
    const Refusal refusal = game().give(command).refusal;
    refusal_ = refusal ? explain(content(), refusal, biome_here(world())) : "";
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
