#include "ui/tools/tools.hpp"

#include "display/imgui_versions.hpp"
#include "ui/menu.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tools/atelier.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// Checking all the mods takes a moment, so it waits for a pause in the typing.
constexpr Seconds before_checking{0.35};

Atelier& atelier_of(Shell& shell) {
    if (!shell.house.atelier) {
        shell.house.atelier = std::make_shared<Atelier>(shell.house);
    }
    return *shell.house.atelier;
}

void save(Shell& shell, Atelier& atelier) {
    const std::vector<Path> backups = atelier.bench.save();
    atelier.note = backups.empty()
                       ? shell.text("tools.saved", {{"folder", atelier.bench.own().string()}})
                       : shell.text("tools.saved_over", {{"file", backups.front().string()}});
    shell.log.info("saved the mod");
}

class Tools : public ShellScreen {
public:
    explicit Tools(Shell& shell) : ShellScreen(shell, "tools"), atelier_(atelier_of(shell)) {}

    bool shows_world() const override { return false; }
    Pulse pulse() const override {
        return atelier_.bench.is_stale() || (tool_ && tool_->is_moving()) ? Pulse::moving
                                                                          : Pulse::still;
    }

    /// The game's own content stays as it is until the tools are left.
    bool follow_mods() override {
        if (const std::uint64_t stamp = shell().house.stamp_of_mods();
            std::exchange(stamp_, stamp) != stamp) {
            atelier_.bench.set_folders(workable_folders(shell().house));
            shell().stirred = Clock::now();
        }
        return false;
    }

    void enter() override {
        ShellScreen::enter();
        atelier_.bench.set_folders(workable_folders(shell().house));
        stamp_ = shell().house.stamp_of_mods();
    }

    void update() override {
        constexpr std::array makers{mods_tool,  data_tool,   model_tool, animation_tool,
                                    sound_tool, crafts_tool, world_tool};
        atelier_.settle();
        if (atelier_.bench.is_stale() && shell().now > atelier_.edited + before_checking &&
            !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            atelier_.bench.refresh();
        }
        if (std::exchange(tab_, atelier_.tab) != atelier_.tab || !tool_) {
            atelier_.follow_entry();
            tool_ = makers.at(static_cast<std::size_t>(tab_))(shell(), atelier_);
            shell().log.info(fmt::format("tool: {}", name_of(tab_)));
        }
    }

    void show(const Page& page) override {
        const Box whole = page.whole().inset(6);
        const bool was_busy =
            ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        page.panel(whole, "");
        const Box room{whole.x + 28, whole.y + 78, whole.width - 56, whole.height - 148};
        tool_->show(page, room);
        show_tabs(page, {room.x, whole.y + 22, room.width, 44}, was_busy);
        show_foot(page, {room.x, room.bottom() + 8, room.width, 40});
    }

private:
    /// The arrow keys and Enter are the fields', so these take only clicks.
    bool button(const Page& page, const Box& box, std::string_view key, bool enabled = true) {
        page.fill(box, enabled && page.is_pointed_at(box) ? ink::red_ochre : faded(ink::soot, 0.45),
                  8);
        page.text({box.middle().x, box.middle().y - 15},
                  page.fitted(text(key), Face::button, box.width - 12),
                  {Face::button, faded(ink::bone, enabled ? 1 : 0.35), Align::centre});
        return page.is_clicked(box, static_cast<int>(hash_text(key))) && enabled;
    }

    void show_tabs(const Page& page, const Box& row, bool was_busy) {
        Box box{row.x, row.y, 146, row.height};
        for (const ToolTab tab : all_of<ToolTab>()) {
            atelier_.tab =
                button(page, box, fmt::format("tools.tab_{}", name_of(tab))) ? tab : atelier_.tab;
            page.fill({box.x + 8, box.bottom() - 3, box.width - 16, 4},
                      tab == tab_ ? ink::ochre : 0, 2);
            box.x += box.width + 6;
        }
        if (button(page, {row.right() - 110, row.y, 110, row.height}, "menu.back") ||
            (wants_back() && !was_busy)) {
            leave_tools(shell(), [&screens = shell().screens] { screens.pop(); });
        }
    }

    std::pair<std::string, ImU32> status() const {
        const Workbench& bench = atelier_.bench;
        if (!atelier_.note.empty()) {
            return {atelier_.note, atelier_.note_is_bad ? ink::blood : ink::moss};
        }
        if (!bench.problems().empty()) {
            const std::string& first = bench.problems().front();
            const std::size_t folder =
                first.starts_with(bench.own().string()) && !bench.own().empty()
                    ? bench.own().string().size() + 1
                    : 0;
            return {text("tools.problems", {{"count", std::to_string(bench.problems().size())},
                                            {"first", first.substr(folder)}}),
                    ink::blood};
        }
        if (bench.own().empty()) {
            return {text("tools.only_looking"), ink::ash};
        }
        return {text(bench.drafts().is_unsaved() ? "tools.unsaved" : "tools.editing",
                     {{"mod", bench.own().filename().string()}}),
                ink::ash};
    }

    void show_foot(const Page& page, const Box& row) {
        Workbench& bench = atelier_.bench;
        const ImGuiIO& io = ImGui::GetIO();
        const auto shortcut = [&](ImGuiKey key) {
            return io.KeyCtrl && ImGui::IsKeyPressed(key) &&
                   (key == imgui::key_s || !io.WantTextInput);
        };
        const auto slot = [&](int from_right) {
            return Box{row.right() - 116.0 * from_right + 6, row.y, 110, row.height};
        };
        page.clipped_to(row, [&] {
            const auto [words, colour] = status();
            page.text({row.x, row.y + 3}, words,
                      {Face::small, colour, Align::left, row.width - 480});
        });
        if (button(page, slot(4), "tools.undo", bench.drafts().can_undo()) ||
            shortcut(ImGuiKey_Z)) {
            atelier_.later([&bench] { bench.undo(); });
        }
        if (button(page, slot(3), "tools.redo", bench.drafts().can_redo()) ||
            shortcut(ImGuiKey_Y)) {
            atelier_.later([&bench] { bench.redo(); });
        }
        if (button(page, slot(2), "tools.try_it", tab_ != ToolTab::mods)) {
            atelier_.later([this] { tool_->try_it(); });
        }
        if (button(page, slot(1), "tools.save", bench.drafts().is_unsaved()) ||
            (shortcut(imgui::key_s) && bench.drafts().is_unsaved())) {
            atelier_.later([this] { save(shell(), atelier_); });
        }
        atelier_.settle();
    }

    Atelier& atelier_;
    ToolTab tab_ = ToolTab::mods;
    std::unique_ptr<Tool> tool_;
    std::uint64_t stamp_ = 0;
};

} // namespace

std::unique_ptr<Screen> tools_screen(Shell& shell) {
    return std::make_unique<Tools>(shell);
}

std::unique_ptr<Screen> tools_at(Shell& shell, ToolTab tab) {
    atelier_of(shell).tab = tab;
    return tools_screen(shell);
}

void leave_tools(Shell& shell, const std::function<void()>& go) {
    const std::shared_ptr<Atelier> atelier = shell.house.atelier;
    if (!atelier || !atelier->bench.drafts().is_unsaved()) {
        go();
        return;
    }
    const auto keep = [&shell, atelier, go] {
        try {
            save(shell, *atelier);
            go();
        } catch (const Error& error) {
            shell.screens.push(notice_screen(shell, shell.text("tools.not_saved"), error.what()));
        }
    };
    const auto drop = [atelier, go] {
        atelier->bench.discard();
        go();
    };
    shell.screens.push(question_screen(
        shell, shell.text("tools.unsaved_heading"),
        shell.text("tools.unsaved_question", {{"mod", atelier->bench.own().filename().string()}}),
        {{shell.text("tools.save"), keep},
         {shell.text("tools.drop_them"), drop},
         {shell.text("tools.stay")}}));
}

} // namespace ochre
