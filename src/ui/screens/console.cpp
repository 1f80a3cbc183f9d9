/// The drop-down console. The game waits while it is open.
#include "display/imgui_versions.hpp"
#include "ui/hud/narration.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui_stdlib.h>

namespace ochre {
namespace {

std::string shared_start(const std::vector<std::string>& lines) {
    std::string start = lines.front();
    for (const std::string& line : lines) {
        start.erase(std::ranges::mismatch(start, line).in1, start.end());
    }
    return start;
}

class ConsoleScreen : public AppScreen {
public:
    explicit ConsoleScreen(App& app)
        : AppScreen(app, "console"), history_(app.devices.console_history),
          recalled_(history_.size()) {
        Game& played = game();
        if (!played.console) {
            played.console =
                std::make_unique<Console>(played.simulation(), [&played](const Event& event) {
                    narrate(played.messages, played.world(), event);
                    played.director.hear(event);
                    if (event.is<event::RuleFailed>()) {
                        played.console->print(field_of<std::string>(event),
                                              Console::Line::Sort::error);
                    } else if (event.is<event::DialogOpened>()) {
                        played.dialog = field_of<Id<Panel>>(event);
                    }
                });
            played.console->print(text("console.welcome"));
        }
    }

    void show(const Page& page) override {
        // Within a line the console's key is a character, as in ~=.
        const bool idle = line_.empty();
        const Box box{0, 0, page.whole().width, 360};
        page.fill(box, faded(ink::hide, 0.95));
        page.fill({0, box.bottom(), box.width, 4}, ink::thong);
        page.region({20, 12, box.width - 40, box.height - 58}, "lines", [&] { show_lines(); });
        page.region({20, box.bottom() - 38, box.width - 40, 30}, "entry", [&] { show_entry(); });
        if (wants_back() || (idle && app().input.pressed(Input::console))) {
            app().screens.pop();
        }
    }

private:
    void show_lines() {
        constexpr std::array colours{ink::ochre, ink::bone, ink::blood};
        ImGui::PushTextWrapPos();
        for (const Console::Line& line : game().console->lines()) {
            ImGui::PushStyleColor(ImGuiCol_Text, colours.at(static_cast<std::size_t>(line.sort)));
            ImGui::TextUnformatted(line.text.c_str());
            ImGui::PopStyleColor();
        }
        ImGui::PopTextWrapPos();
        if (std::exchange(has_news_, false)) {
            ImGui::SetScrollHereY(1);
        }
    }

    void show_entry() {
        constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                              ImGuiInputTextFlags_CallbackCompletion |
                                              ImGuiInputTextFlags_CallbackHistory;
        const auto edit = [](ImGuiInputTextCallbackData* data) {
            auto* self = static_cast<ConsoleScreen*>(data->UserData);
            const std::string line = data->EventFlag == ImGuiInputTextFlags_CallbackCompletion
                                         ? self->completed(data->Buf)
                                         : self->recalled(data->EventKey == ImGuiKey_UpArrow);
            data->DeleteChars(0, data->BufTextLen);
            data->InsertChars(0, line.c_str());
            return 0;
        };
        ImGui::SetNextItemWidth(-1);
        if (!ImGui::IsAnyItemActive()) {
            imgui::focus_next_field();
        }
        if (ImGui::InputText("##line", &line_, flags, edit, this) && !trimmed(line_).empty()) {
            std::erase(history_, line_);
            history_.push_back(std::exchange(line_, {}));
            recalled_ = history_.size();
            const Vec3 facing = game().world().bodies[game().player()].facing;
            game().console->enter(history_.back());
            if (game().world().bodies[game().player()].facing != facing) {
                game().helm = Helm(game().world());
            }
            app().log.info("console: " + history_.back());
            look_through_player(app(), snapshot_of(game().world()));
            has_news_ = true;
        }
    }

    std::string completed(const std::string& line) {
        constexpr std::size_t most_shown = 60;
        std::vector<std::string> found = game().console->complete(line);
        std::string start = found.empty() ? line : shared_start(found);
        if (found.size() > 1) {
            found.resize(std::min(found.size(), most_shown));
            for (std::string& one : found) {
                one.erase(0, line.rfind(' ') + 1);
            }
            game().console->print(fmt::format("{}", fmt::join(found, "   ")));
            has_news_ = true;
        }
        return start;
    }

    std::string recalled(bool earlier) {
        recalled_ = earlier ? std::max<std::size_t>(recalled_, 1) - 1
                            : std::min(recalled_ + 1, history_.size());
        return recalled_ < history_.size() ? history_[recalled_] : "";
    }

    std::vector<std::string>& history_;
    std::size_t recalled_;
    std::string line_;
    bool has_news_ = true;
};

} // namespace

std::unique_ptr<Screen> console_screen(App& app) {
    return std::make_unique<ConsoleScreen>(app);
}

} // namespace ochre
