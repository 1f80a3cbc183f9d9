#include "ui/tools/file_picker.hpp"

#include "display/imgui_versions.hpp"
#include "system/process.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui_stdlib.h>

namespace ochre {

void FilePicker::list(const Path& folder, const std::vector<std::string>& endings) {
    folder_ = folder;
    typed_ = folder_.string();
    folders_.clear();
    files_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const Path& path = entry->path();
        const bool is_folder = entry->is_directory(ignored);
        if (!path.filename().string().starts_with('.') &&
            (is_folder || std::ranges::count(endings, lower_case(path.extension().string())) > 0)) {
            (is_folder ? folders_ : files_).push_back(path);
        }
    }
    std::ranges::sort(folders_);
    std::ranges::sort(files_);
}

std::optional<Path> FilePicker::show_popup(const Toolkit& kit,
                                           const std::vector<std::string>& endings) {
    std::optional<Path> wanted;
    inputs::label(
        kit.text("tools.choose_file", {{"endings", fmt::format("{}", fmt::join(endings, ", "))}}),
        ink::ash);
    if (ImGui::IsWindowAppearing()) {
        imgui::focus_next_field();
    }
    ImGui::SetNextItemWidth(inputs::ems(32));
    if (ImGui::InputText("##path", &typed_,
                         ImGuiInputTextFlags_EnterReturnsTrue |
                             ImGuiInputTextFlags_AutoSelectAll)) {
        wanted = folder_ / trimmed(typed_);
    }
    ImGui::BeginChild("files", {inputs::ems(32), inputs::ems(18)});
    wanted = inputs::row("..", false, ink::ochre) ? folder_.parent_path() : wanted;
    for (const Path& folder : folders_) {
        wanted = inputs::row(folder.filename().string() + "/", false, ink::ochre) ? folder : wanted;
    }
    for (const Path& file : files_) {
        wanted = inputs::row(file.filename().string(), false) ? file : wanted;
    }
    ImGui::EndChild();
    if (std::error_code ignored; wanted && std::filesystem::is_directory(*wanted, ignored)) {
        list(std::filesystem::weakly_canonical(*wanted, ignored), endings);
        return std::nullopt;
    }
    return wanted;
}

std::optional<Path> FilePicker::show(const Toolkit& kit, std::string_view label,
                                     const std::vector<std::string>& endings) {
    if (inputs::button(label)) {
        list(folder_.empty() ? os::user_folder(os::UserFolder::home).value_or("/") : folder_,
             endings);
        ImGui::OpenPopup("file");
    }
    if (!ImGui::BeginPopup("file")) {
        return std::nullopt;
    }
    std::optional<Path> chosen = show_popup(kit, endings);
    if (chosen || wants_back()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return chosen;
}

} // namespace ochre
