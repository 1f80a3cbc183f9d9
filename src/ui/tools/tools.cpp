#include "ui/tools/tools.hpp"

#include "display/imgui_versions.hpp"
#include "ui/tools/tools_state.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/question.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// Checking all the mods takes a moment, so it waits for a pause in the typing.
constexpr Seconds before_checking{0.35};

ToolsState& tools_state_of(App& app) {
    if (!app.devices.tools_state) {
        app.devices.tools_state = std::make_shared<ToolsState>(app.devices);
    }
    return *app.devices.tools_state;
}

void save(App& app, ToolsState& state) {
    const std::vector<Path> backups = state.bench.save();
    state.note = backups.empty()
                     ? app.text("tools.saved", {{"folder", state.bench.own().string()}})
                     : app.text("tools.saved_over", {{"file", backups.front().string()}});
    app.log.info("saved the mod");
}

class Tools : public AppScreen {
public:
    explicit Tools(App& app) : AppScreen(app, "tools"), state_(tools_state_of(app)) {}

    bool shows_world() const override { return false; }
    Pulse pulse() const override {
        return state_.bench.is_stale() || (tool_ && tool_->is_moving()) ? Pulse::moving
                                                                        : Pulse::still;
    }

    /// The game's own content stays as it is until the tools are left.
    bool follow_mods() override {
        if (const std::uint64_t stamp = app().devices.stamp_of_mods();
            std::exchange(stamp_, stamp) != stamp) {
            state_.bench.set_folders(workable_folders(app().devices));
            app().stirred = Clock::now();
        }
        return false;
    }

    void enter() override {
        AppScreen::enter();
        state_.bench.set_folders(workable_folders(app().devices));
        stamp_ = app().devices.stamp_of_mods();
    }

    void update() override {
        constexpr std::array makers{mods_tool,  data_tool,   model_tool, animation_tool,
                                    sound_tool, crafts_tool, world_tool};
        state_.settle();
        if (state_.bench.is_stale() && app().now > state_.edited + before_checking &&
            !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            state_.bench.refresh();
        }
        if (std::exchange(tab_, state_.tab) != state_.tab || !tool_) {
            state_.follow_entry();
            tool_ = makers.at(static_cast<std::size_t>(tab_))(app(), state_);
            app().log.info(fmt::format("tool: {}", name_of(tab_)));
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
            state_.tab =
                button(page, box, fmt::format("tools.tab_{}", name_of(tab))) ? tab : state_.tab;
            page.fill({box.x + 8, box.bottom() - 3, box.width - 16, 4},
                      tab == tab_ ? ink::ochre : 0, 2);
            box.x += box.width + 6;
        }
        if (button(page, {row.right() - 110, row.y, 110, row.height}, "menu.back") ||
            (wants_back() && !was_busy)) {
            leave_tools(app(), [&screens = app().screens] { screens.pop(); });
        }
    }

    std::pair<std::string, ImU32> status() const {
        const Workbench& bench = state_.bench;
        if (!state_.note.empty()) {
            return {state_.note, state_.note_is_bad ? ink::blood : ink::moss};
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
        Workbench& bench = state_.bench;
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
            state_.later([&bench] { bench.undo(); });
        }
        if (button(page, slot(3), "tools.redo", bench.drafts().can_redo()) ||
            shortcut(ImGuiKey_Y)) {
            state_.later([&bench] { bench.redo(); });
        }
        if (button(page, slot(2), "tools.try_it", tab_ != ToolTab::mods)) {
            state_.later([this] { tool_->try_it(); });
        }
        if (button(page, slot(1), "tools.save", bench.drafts().is_unsaved()) ||
            (shortcut(imgui::key_s) && bench.drafts().is_unsaved())) {
            state_.later([this] { save(app(), state_); });
        }
        state_.settle();
    }

    ToolsState& state_;
    ToolTab tab_ = ToolTab::mods;
    std::unique_ptr<Tool> tool_;
    std::uint64_t stamp_ = 0;
};

} // namespace

std::unique_ptr<Screen> tools_screen(App& app) {
    return std::make_unique<Tools>(app);
}

std::unique_ptr<Screen> tools_at(App& app, ToolTab tab) {
    tools_state_of(app).tab = tab;
    return tools_screen(app);
}

void leave_tools(App& app, const std::function<void()>& go) {
    const std::shared_ptr<ToolsState> state = app.devices.tools_state;
    if (!state || !state->bench.drafts().is_unsaved()) {
        go();
        return;
    }
    const auto keep = [&app, state, go] {
        try {
            save(app, *state);
            go();
        } catch (const Error& error) {
            app.screens.push(notice_screen(app, app.text("tools.not_saved"), error.what()));
        }
    };
    const auto drop = [state, go] {
        state->bench.discard();
        go();
    };
    app.screens.push(question_screen(
        app, app.text("tools.unsaved_heading"),
        app.text("tools.unsaved_question", {{"mod", state->bench.own().filename().string()}}),
        {{app.text("tools.save"), keep},
         {app.text("tools.drop_them"), drop},
         {app.text("tools.stay")}}));
}

} // namespace ochre
