
#include "core/error.hpp"
#include "sim/physics/boats.hpp"
#include "system/process.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/question.hpp"

#include <ctime>

namespace ochre {
namespace {

std::string local_time(std::int64_t since_1970_ms) {
    std::array<char, 32> text{};
    if (const std::optional<std::tm> parts = os::local_time(since_1970_ms / 1000)) {
        std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &*parts);
    }
    return text.data();
}

class LoadScreen : public AppScreen {
public:
    explicit LoadScreen(App& app) : AppScreen(app, "load game") {}

    void enter() override {
        AppScreen::enter();
        saves_ = app().save_folder.list();
        pictures_.clear();
    }

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(900, 650), text("menu.load_game"));
        const int rows = static_cast<int>(saves_.size());
        menu_.begin();
        scroll_.follow(page, {room.x, room.y, room.width, 470}, menu_, 0, rows, 94);
        for (int row = 0; row < rows; ++row) {
            if (const auto box = scroll_.box_of(row)) {
                show_save(page, *box, row);
            } else {
                menu_.skip();
            }
        }
        if (rows == 0) {
            page.text(room.middle(), text("loading.none"), {Face::body, ink::ash, Align::centre});
        }
        if (menu_.button(page, {room.middle().x - 110, room.bottom() - 50, 220, 50},
                         text("menu.back")) ||
            wants_back()) {
            app().screens.pop();
        }
    }

private:
    void show_save(const Page& page, const Box& box, int row) {
        const ListedSave& save = saves_[row];
        if (menu_.choice(page, {box.x, box.y, box.width - 104, box.height})) {
            load_game(app(), save.path);
        }
        show_picture(page, {box.x + 6, box.y + 6, 139, 78}, row);
        const double left = box.x + 160;
        const double width = box.width - 276;
        page.text({left, box.y + 6}, page.fitted(save.header.name, Face::button, width),
                  {Face::button});
        const bool good = save.problem.empty();
        page.text({left, box.y + 38},
                  good ? app().content.date_text(save.header.date) : text("loading.bad_file"));
        page.text({left, box.y + 64},
                  text("slot." + std::string(name_of(save.slot)),
                       {{"time", local_time(save.header.saved_at_ms)}}),
                  {Face::small, faded(ink::bone, 0.75)});

        const Box button{box.right() - 94, box.y + 26, 94, 38};
        page.fill(button, page.is_pointed_at(button) ? ink::red_ochre : faded(ink::soot, 0.45), 8);
        page.text({button.middle().x, button.y + 9}, text("loading.delete"),
                  {Face::body, ink::bone, Align::centre});
        if (page.is_clicked(button, -1 - row) ||
            (row == menu_.selected() && is_pressed(ImGuiKey_Delete))) {
            ask_to_delete(save);
        }
    }

    void show_picture(const Page& page, const Box& box, int row) {
        const Thumbnail& thumbnail = saves_[row].header.thumbnail;
        if (thumbnail.rgb.empty()) {
            page.fill(box, ink::soot);
        } else {
            const Size size{thumbnail.width, thumbnail.height};
            page.picture(box, pictures_.try_emplace(row, size, thumbnail.rgb).first->second);
        }
    }

    void ask_to_delete(const ListedSave& save) {
        const auto discard = [&app = app(), path = save.path] {
            try {
                SaveFolder::discard(path);
            } catch (const Error& error) {
                app.screens.push(notice_screen(app, app.text("loading.not_deleted"), error.what()));
            }
        };
        app().screens.push(question_screen(
            app(), text("loading.delete_heading"),
            text("loading.delete_question",
                 {{"name", save.header.name}, {"time", local_time(save.header.saved_at_ms)}}),
            {{text("loading.keep")}, {text("loading.delete"), discard}}));
    }

    Menu menu_;
    Scroll scroll_;
    std::vector<ListedSave> saves_;
    /// By row, made as they come into sight.
    std::map<int, Texture> pictures_;
};

} // namespace

std::unique_ptr<Screen> load_screen(App& app) {
    return std::make_unique<LoadScreen>(app);
}

} // namespace ochre
