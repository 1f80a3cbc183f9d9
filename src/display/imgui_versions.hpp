/// All that differs between Dear ImGui 1.86, 1.90 and 1.92. Each acts on the current context.
#pragma once

#include <imgui.h>

#include <cstdint>

namespace ochre::imgui {

#if IMGUI_VERSION_NUM >= 18700
inline constexpr ImGuiKey key_s = ImGuiKey_S;
#else
inline constexpr ImGuiKey key_s = ImGuiKey_COUNT;
#endif

/// After this, `ImGui::IsKeyPressed` takes an `ImGuiKey` in every version.
void set_up_input();

/// Each holds from the next frame on. Of two changes to one thing before it, the first is lost.
void set_key(ImGuiKey key, bool down);
void set_modifiers(bool ctrl, bool shift);
void set_pointer(float x, float y);
void set_mouse_button(int button, bool down);
void scroll(float notches);

/// Sends typing to the next widget.
void focus_next_field();

/// Call after the fonts have changed.
void upload_fonts();
float size_of(const ImFont& font);
ImTextureID texture_id(std::uintptr_t opengl_name);

} // namespace ochre::imgui
