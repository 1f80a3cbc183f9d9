/// The player's guide, and their keys.
#include "render/icon.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {
namespace {

class Help : public NamedScreen {
public:
    explicit Help(Toolkit& kit) : NamedScreen(kit, "help") {
        for (const HelpPage& page : kit.content.all<HelpPage>()) {
            pages_.push_back(&page);
        }
        std::ranges::stable_sort(pages_, {}, &HelpPage::order);
    }

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(1180, 680), text("menu.help"));
        const int count = static_cast<int>(pages_.size());
        menu_.begin();
        scroll_.follow(page, {room.x, room.y, 260, room.height - 56}, menu_, 0, count + 1, 50);
        for (int i = 0; i <= count; ++i) {
            if (const std::optional<Box> row = scroll_.box_of(i)) {
                menu_.button(page, *row, i < count ? pages_[i]->heading : text("settings.controls"),
                             Align::left);
            } else {
                menu_.skip();
            }
        }
        open_ = menu_.selected() <= count ? menu_.selected() : open_;
        const Box sheet{room.x + 290, room.y, room.width - 290, room.height};
        if (open_ < count) {
            show_page(page, sheet, *pages_[open_]);
        } else {
            show_keys(page, sheet);
        }
        if (menu_.button(page, {room.x, room.bottom() - 50, 260, 50}, text("menu.back")) ||
            wants_back() || kit().input.pressed(Input::help)) {
            kit().screens.pop();
        }
    }

private:
    void show_page(const Page& page, const Box& box, const HelpPage& help) {
        constexpr int side = 256;
        const Content& content = kit().content;
        std::vector<std::pair<ModelId, std::string>> pictured;
        const auto add = [&](const auto& ids) {
            for (const auto id : ids) {
                pictured.insert(pictured.end(), content[id].model && pictured.size() < 5 ? 1 : 0,
                                {content[id].model, content[id].name});
            }
        };
        add(help.species);
        add(help.items);
        add(help.structures);
        page.fill({box.x, box.y, box.width, 206}, faded(ink::thong, 0.45), 12);
        Box cell{box.middle().x - 80 * static_cast<double>(pictured.size()), box.y + 12, 160, 160};
        for (const auto& [model, name] : pictured) {
            if (!pictures_.contains(model)) {
                pictures_.try_emplace(model, Size{side, side}, icon_of(content[model], side));
            }
            page.picture(cell.inset(6), pictures_.at(model));
            page.text({cell.middle().x, cell.bottom() + 6}, page.fitted(name, Face::small, 156),
                      {Face::small, ink::bone, Align::centre});
            cell.x += 160;
        }
        page.text({box.x + 4, box.y + 228}, with_keys(kit(), help.text),
                  {Face::body, ink::bone, Align::left, box.width - 8});
    }

    void show_keys(const Page& page, const Box& box) const {
        constexpr int rows = 22;
        for (const Input input : all_of<Input>()) {
            const int column = static_cast<int>(input) / rows;
            const Point at{box.x + 410 * column, box.y + 25.5 * (static_cast<int>(input) % rows)};
            page.key(at, prompt_for(kit(), input));
            page.text({at.x + 120, at.y + 1},
                      page.fitted(text("control." + std::string(name_of(input))), Face::body, 280));
        }
    }

    std::vector<const HelpPage*> pages_;
    std::map<ModelId, Texture> pictures_;
    Menu menu_;
    Scroll scroll_;
    int open_ = 0;
};

} // namespace

std::unique_ptr<Screen> help_screen(Toolkit& kit) {
    return std::make_unique<Help>(kit);
}

} // namespace ochre
