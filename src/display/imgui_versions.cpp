#include "display/imgui_versions.hpp"

#include "display/surface.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <bit>
#include <numeric>

namespace ochre::imgui {
namespace {

/// ImGui gives these a first argument whose type depends on its version.
constexpr auto read_clipboard = [](auto* /*unused*/) {
    static std::string text;
    text = clipboard_text();
    return text.c_str();
};
constexpr auto write_clipboard = [](auto* /*unused*/, const char* text) {
    set_clipboard_text(text);
};

} // namespace

void set_up_input() {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19120
    // Its advice to programmers is not for players to see.
    io.ConfigDebugHighlightIdConflicts = false;
#endif
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#else
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
#endif
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;
#else
    std::iota(std::begin(io.KeyMap), std::end(io.KeyMap), 0);
#endif
}

#if IMGUI_VERSION_NUM >= 18700

void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}

void set_modifiers(bool ctrl, bool shift) {
    set_key(ImGuiMod_Ctrl, ctrl);
    set_key(ImGuiMod_Shift, shift);
}

void set_pointer(float x, float y) {
    ImGui::GetIO().AddMousePosEvent(x, y);
}

void set_mouse_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void scroll(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}

#else

void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().KeysDown[key] = down;
}

void set_modifiers(bool ctrl, bool shift) {
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
}

void set_pointer(float x, float y) {
    ImGui::GetIO().MousePos = {x, y};
}

void set_mouse_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}

void scroll(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}

#endif

#if IMGUI_VERSION_NUM >= 19200

// Its back end uploads each letter when that is first drawn.
void upload_fonts() {}

float size_of(const ImFont& font) {
    return font.LegacySize;
}

#else

void upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

float size_of(const ImFont& font) {
    return font.FontSize;
}

#endif

void focus_next_field() {
#if IMGUI_VERSION_NUM >= 19000 && IMGUI_VERSION_NUM < 19020
    // 1.90.1 looks for the field only in the window that has the focus already.
    ImGui::SetWindowFocus();
#endif
    ImGui::SetKeyboardFocusHere();
}

ImTextureID texture_id(std::uintptr_t opengl_name) {
#if IMGUI_VERSION_NUM >= 19140
    return opengl_name;
#else
    return std::bit_cast<ImTextureID>(opengl_name);
#endif
}

} // namespace ochre::imgui
