#include "display/imgui_glue.hpp"

#include "core/overloaded.hpp"
#include "display/imgui_versions.hpp"

#include <algorithm>
#include <backends/imgui_impl_opengl3.h>
#include <map>
#include <utility>

namespace ochre {
namespace {

/// The letters are those of shortcuts, which go by what a key bears.
const std::map<Key, ImGuiKey> imgui_keys{{Key::tab, ImGuiKey_Tab},
                                         {Key::left, ImGuiKey_LeftArrow},
                                         {Key::right, ImGuiKey_RightArrow},
                                         {Key::up, ImGuiKey_UpArrow},
                                         {Key::down, ImGuiKey_DownArrow},
                                         {Key::page_up, ImGuiKey_PageUp},
                                         {Key::page_down, ImGuiKey_PageDown},
                                         {Key::home, ImGuiKey_Home},
                                         {Key::end, ImGuiKey_End},
                                         {Key::del, ImGuiKey_Delete},
                                         {Key::backspace, ImGuiKey_Backspace},
                                         {Key::space, ImGuiKey_Space},
                                         {Key::enter, ImGuiKey_Enter},
                                         {Key::escape, ImGuiKey_Escape},
                                         {Key::a, ImGuiKey_A},
                                         {Key::c, ImGuiKey_C},
                                         {Key::s, imgui::key_s},
                                         {Key::v, ImGuiKey_V},
                                         {Key::x, ImGuiKey_X},
                                         {Key::y, ImGuiKey_Y},
                                         {Key::z, ImGuiKey_Z}};

const std::map<Button, Button> pad_stand_ins{{Pad::a, Key::enter},
                                             {Pad::b, Key::escape},
                                             {Pad::start, Key::escape},
                                             {Pad::x, Key::del},
                                             {Pad::up, Key::up},
                                             {Pad::down, Key::down},
                                             {Pad::left, Key::left},
                                             {Pad::right, Key::right},
                                             {Pad::stick_up, Key::up},
                                             {Pad::stick_down, Key::down},
                                             {Pad::stick_left, Key::left},
                                             {Pad::stick_right, Key::right},
                                             {Pad::right_trigger, Mouse::left},
                                             {Pad::left_bumper, Wheel::up},
                                             {Pad::right_bumper, Wheel::down}};

} // namespace

ImGuiGlue::ImGuiGlue(KeyboardLayout layout) : layout_(std::move(layout)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &popup_text_;
    imgui::set_up_input();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

ImGuiGlue::~ImGuiGlue() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiGlue::take(const WindowEvent& event) {
    std::visit(Overloaded{[&](ButtonChanged change) {
                              if (pad_stand_ins.contains(change.button)) {
                                  change.button = pad_stand_ins.at(change.button);
                              }
                              waiting_.emplace_back(change);
                          },
                          [&](const LayoutChanged& change) { layout_ = change.layout; },
                          [&](const FocusChanged& change) {
                              if (!change.focused) {
                                  forget();
                              }
                          },
                          [&](const auto& other) { waiting_.emplace_back(other); }},
               event);
}

bool ImGuiGlue::admit(const WindowEvent& event) {
    if (const auto* change = std::get_if<ButtonChanged>(&event)) {
        return std::visit(Overloaded{[&](Key key) { return strike(key, *change); },
                                     [&](Mouse button) { return click(button, *change); },
                                     [&](Wheel wheel) {
                                         if (change->down) {
                                             imgui::scroll(wheel == Wheel::up ? 1 : -1);
                                         }
                                         return true;
                                     },
                                     [](Pad /*unused*/) { return true; }},
                          change->button);
    }
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        return move(moved->to);
    }
    const auto* typed = std::get_if<TextTyped>(&event);
    return typed == nullptr || type(typed->utf8);
}

bool ImGuiGlue::move(Pixel to) const {
    if (!acted_) {
        imgui::set_pointer(static_cast<float>(to.x), static_cast<float>(to.y));
    }
    return !acted_;
}

bool ImGuiGlue::click(Mouse button, const ButtonChanged& change) {
    if (typed_ || !move(change.pointer)) {
        return false;
    }
    imgui::set_mouse_button(static_cast<int>(button), change.down);
    ctrl_ = change.ctrl;
    shift_ = change.shift;
    acted_ = true;
    return true;
}

bool ImGuiGlue::strike(Key key, const ButtonChanged& change) {
    const bool is_ctrl = key == Key::left_ctrl || key == Key::right_ctrl;
    const bool is_shift = key == Key::left_shift || key == Key::right_shift;
    if (bool& held = is_ctrl ? ctrl_ : shift_; !change.down && (is_ctrl || is_shift) && held) {
        held = acted_;
        return !acted_;
    }
    const std::optional<Key> borne = layout_.on_us_keyboard(key);
    // Plain typing needs no frame for each key: it comes as text.
    if (!borne || !imgui_keys.contains(*borne) || (change.down && prints(key) && !change.ctrl) ||
        down_.contains(*borne) == change.down) {
        return true;
    }
    if (acted_ || typed_) {
        return false;
    }
    if (down_.erase(*borne) == 0) {
        down_.insert(*borne);
    }
    imgui::set_key(imgui_keys.at(*borne), change.down);
    ctrl_ = change.ctrl;
    shift_ = change.shift;
    acted_ = true;
    return true;
}

bool ImGuiGlue::type(const std::string& text) {
    if (!acted_) {
        ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
        ctrl_ = false;
        typed_ = true;
    }
    return !acted_;
}

void ImGuiGlue::forget() {
    waiting_.clear();
    for (const Key key : std::exchange(down_, {})) {
        imgui::set_key(imgui_keys.at(key), false);
    }
    for (const Mouse button : all_of<Mouse>()) {
        imgui::set_mouse_button(static_cast<int>(button), false);
    }
    ctrl_ = shift_ = false;
}

void ImGuiGlue::begin_frame(Size size, double elapsed_s) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = static_cast<float>(std::clamp(elapsed_s, 1e-4, 0.1));
    acted_ = typed_ = false;
    while (!waiting_.empty() && admit(waiting_.front())) {
        waiting_.pop_front();
    }
    imgui::set_modifiers(ctrl_, shift_);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void ImGuiGlue::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace ochre
