#include "ui/tools/inputs.hpp"

#include "core/text.hpp"
#include "display/imgui_versions.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ochre {

namespace inputs {
namespace {

/// Only one list or question drops down at a time, so ImGui can keep its text.
std::string& dropped_text() {
    return *static_cast<std::string*>(ImGui::GetIO().UserData);
}

ImGuiID id_of(std::string_view text) {
    return static_cast<ImGuiID>(std::hash<std::string_view>()(text));
}

void put(ImVec2 at, std::string_view text, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddText(at, colour, std::string(text).c_str());
}

float width_of(std::string_view text) {
    return ImGui::CalcTextSize(std::string(text).c_str()).x;
}

void set_width(double width) {
    ImGui::SetNextItemWidth(width == 0 ? -1 : ems(width));
}

} // namespace

float ems(double count) {
    return static_cast<float>(count) * ImGui::GetFontSize();
}

void label(std::string_view text, ImU32 colour) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(colour), "%s", std::string(text).c_str());
}

void paragraph(std::string_view text, ImU32 colour) {
    ImGui::PushTextWrapPos();
    ImGui::TextColored(ImColor(colour), "%s", std::string(text).c_str());
    ImGui::PopTextWrapPos();
}

bool button(std::string_view text, double width) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushID(static_cast<int>(id_of(text)));
    const bool pressed =
        ImGui::Button("##button", {std::max(ems(width), width_of(text) + 2 * padding.x), 0});
    ImGui::PopID();
    const ImVec2 corner = ImGui::GetItemRectMin();
    put({std::round(corner.x + (ImGui::GetItemRectSize().x - width_of(text)) / 2),
         corner.y + padding.y},
        text, ImGui::GetColorU32(ImGuiCol_Text));
    return pressed;
}

bool flowing_button(std::string_view text) {
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
    if (ImGui::GetItemRectMax().x + width_of(text) + ems(1.5) < right) {
        ImGui::SameLine();
    }
    return button(text);
}

bool row(std::string_view text, bool selected, ImU32 colour, std::string_view remark) {
    ImGui::PushID(static_cast<int>(id_of(text)));
    const bool pressed =
        ImGui::Selectable("##row", selected, ImGuiSelectableFlags_None, {0, ems(1.2)});
    ImGui::PopID();
    if (ImGui::IsItemVisible()) {
        const float y = ImGui::GetItemRectMin().y + ems(0.2);
        put({ImGui::GetItemRectMin().x + ems(0.4), y}, text, colour);
        put({ImGui::GetItemRectMax().x - width_of(remark) - ems(0.5), y}, remark, ink::ash);
    }
    return pressed;
}

bool line(const char* id, std::string& value, const std::string& hint, double width) {
    set_width(width);
    return ImGui::InputTextWithHint(id, hint.c_str(), &value, ImGuiInputTextFlags_AutoSelectAll);
}

std::optional<double> number(const char* id, double value, double width) {
    std::string typed = fmt::format("{}", value);
    const bool changed = line(id, typed, "", width);
    std::ranges::replace(typed, ',', '.');
    const std::optional<double> parsed = parse_number<double>(trimmed(typed));
    if (ImGui::IsItemActive() && !parsed) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            ink::blood, ems(0.3), 0, 2);
    }
    return changed && parsed && std::isfinite(*parsed) ? parsed : std::nullopt;
}

std::optional<std::string> picker(const char* id, const std::string& shown,
                                  const std::vector<std::string>& choices, double width) {
    constexpr std::size_t most_unsearched = 12;
    set_width(width);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float inner = ImGui::CalcItemWidth() - ImGui::GetFrameHeight();
    ImDrawList* const behind = ImGui::GetWindowDrawList();
    const bool open = ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 bounds{corner.x, corner.y, corner.x + inner, corner.y + ImGui::GetFrameHeight()};
    behind->AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, ink::bone,
                    shown.c_str(), nullptr, 0, &bounds);
    if (!open) {
        return std::nullopt;
    }
    std::string& search = dropped_text();
    std::optional<std::string> picked;
    bool entered = false;
    if (ImGui::IsWindowAppearing()) {
        search.clear();
        imgui::focus_next_field();
    }
    if (choices.size() > most_unsearched) {
        ImGui::SetNextItemWidth(std::max(inner, ems(12)));
        entered = ImGui::InputText("##search", &search, ImGuiInputTextFlags_EnterReturnsTrue);
    }
    for (const std::string& choice : choices) {
        if (matches(choice, search) &&
            (row(choice, choice == shown) || (entered && (!picked || choice == search)))) {
            picked = choice;
        }
    }
    if (picked || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> asking_button(std::string_view text, const std::string& question,
                                         const std::string& suggested) {
    std::string& typed = dropped_text();
    std::optional<std::string> answer;
    ImGui::PushID(static_cast<int>(id_of(text)));
    if (button(text)) {
        typed = suggested;
        ImGui::OpenPopup("question");
    }
    if (ImGui::BeginPopup("question")) {
        label(question, ink::ash);
        if (ImGui::IsWindowAppearing()) {
            imgui::focus_next_field();
        }
        ImGui::SetNextItemWidth(ems(18));
        const bool entered = ImGui::InputText("##answer", &typed,
                                              ImGuiInputTextFlags_EnterReturnsTrue |
                                                  ImGuiInputTextFlags_AutoSelectAll);
        ImGui::SameLine();
        if (button(text) || entered) {
            answer = trimmed(typed);
        }
        if (answer || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return answer;
}

bool matches(std::string_view text, std::string_view search) {
    const std::string lower = lower_case(text);
    return std::ranges::all_of(split(lower_case(search), ' '), [&](const std::string& word) {
        return lower.find(word) != lower.npos;
    });
}

} // namespace inputs

} // namespace ochre
