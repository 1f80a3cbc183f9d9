#include "ui/imgui_glue.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace ochre {
namespace {

using Key = sf::Keyboard;

constexpr std::array<std::pair<ImGuiKey, Key::Key>, 21> keys{
    {{ImGuiKey_Tab, Key::Tab},
     {ImGuiKey_LeftArrow, Key::Left},
     {ImGuiKey_RightArrow, Key::Right},
     {ImGuiKey_UpArrow, Key::Up},
     {ImGuiKey_DownArrow, Key::Down},
     {ImGuiKey_PageUp, Key::PageUp},
     {ImGuiKey_PageDown, Key::PageDown},
     {ImGuiKey_Home, Key::Home},
     {ImGuiKey_End, Key::End},
     {ImGuiKey_Delete, Key::Delete},
     {ImGuiKey_Backspace, Key::Backspace},
     {ImGuiKey_Space, Key::Space},
     {ImGuiKey_Enter, Key::Enter},
     {ImGuiKey_Escape, Key::Escape},
     {ImGuiKey_A, Key::A},
     // ImGui has no name for S, which the editors need.
     {ImGuiKey_Insert, Key::S},
     {ImGuiKey_C, Key::C},
     {ImGuiKey_V, Key::V},
     {ImGuiKey_X, Key::X},
     {ImGuiKey_Y, Key::Y},
     {ImGuiKey_Z, Key::Z}}};

/// Lets events into one frame until one would hide another.
class Trickle {
public:
    /// False if the event must wait for the next frame.
    bool admit(const sf::Event& event) {
        switch (event.type) {
        case sf::Event::MouseMoved:
            return move(event.mouseMove.x, event.mouseMove.y);
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            return click(event.mouseButton, event.type == sf::Event::MouseButtonPressed);
        case sf::Event::MouseWheelScrolled:
            io_.MouseWheel += event.mouseWheelScroll.delta;
            return true;
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            return key(event.key, event.type == sf::Event::KeyPressed);
        case sf::Event::TextEntered:
            return type(event.text.unicode);
        default:
            return true;
        }
    }

private:
    bool move(int x, int y) {
        if (!acted_) {
            io_.MousePos = {static_cast<float>(x), static_cast<float>(y)};
        }
        return !acted_;
    }

    bool click(const sf::Event::MouseButtonEvent& mouse, bool down) {
        if (typed_ || !move(mouse.x, mouse.y)) {
            return false;
        }
        io_.MouseDown[mouse.button] = down;
        acted_ = true;
        return true;
    }

    bool key(const sf::Event::KeyEvent& event, bool down) {
        const bool ctrl = event.code == Key::LControl || event.code == Key::RControl;
        const bool shift = event.code == Key::LShift || event.code == Key::RShift;
        if (bool& held = ctrl ? io_.KeyCtrl : io_.KeyShift; !down && (ctrl || shift) && held) {
            held = acted_;
            return !acted_;
        }
        const bool letter = event.code >= Key::A && event.code <= Key::Z;
        const bool known =
            std::ranges::any_of(keys, [&](const auto& each) { return each.second == event.code; });
        // Plain typing needs no frame for each key: it comes as text.
        if (!known || (down && letter && !event.control) || io_.KeysDown[event.code] == down) {
            return true;
        }
        if (acted_ || typed_) {
            return false;
        }
        io_.KeysDown[event.code] = down;
        io_.KeyCtrl = event.control;
        io_.KeyShift = event.shift;
        acted_ = true;
        return true;
    }

    bool type(sf::Uint32 character) {
        if (!acted_ && character >= ' ' && character != 127) {
            io_.KeyCtrl = false;
            io_.AddInputCharacter(character);
            typed_ = true;
        }
        return !acted_;
    }

    ImGuiIO& io_ = ImGui::GetIO();
    bool acted_ = false;
    bool typed_ = false;
};

const char* read_clipboard(void* /*unused*/) {
    static std::string text;
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    text.assign(utf8.begin(), utf8.end());
    return text.c_str();
}

void write_clipboard(void* /*unused*/, const char* text) {
    const std::string_view utf8 = text;
    sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
}

} // namespace

ImGuiGlue::ImGuiGlue() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &popup_text_;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
    for (const auto& [theirs, ours] : keys) {
        io.KeyMap[theirs] = ours != Key::S ? ours : -1;
    }
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

ImGuiGlue::~ImGuiGlue() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiGlue::take(const Gamepads::Change& change, sf::Vector2i pointer) {
    constexpr auto stand_ins =
        std::to_array<std::pair<Pad, Key::Key>>({{Pad::a, Key::Enter},
                                                 {Pad::b, Key::Escape},
                                                 {Pad::start, Key::Escape},
                                                 {Pad::x, Key::Delete},
                                                 {Pad::up, Key::Up},
                                                 {Pad::down, Key::Down},
                                                 {Pad::left, Key::Left},
                                                 {Pad::right, Key::Right},
                                                 {Pad::stick_up, Key::Up},
                                                 {Pad::stick_down, Key::Down},
                                                 {Pad::stick_left, Key::Left},
                                                 {Pad::stick_right, Key::Right}});
    sf::Event event{};
    if (const auto* key =
            std::ranges::find(stand_ins, change.button, &std::pair<Pad, Key::Key>::first);
        key != stand_ins.end()) {
        event.type = change.down ? sf::Event::KeyPressed : sf::Event::KeyReleased;
        event.key = {key->second};
    } else if (change.button == Pad::right_trigger) {
        event.type = change.down ? sf::Event::MouseButtonPressed : sf::Event::MouseButtonReleased;
        event.mouseButton = {sf::Mouse::Left, pointer.x, pointer.y};
    } else if (change.down &&
               (change.button == Pad::left_bumper || change.button == Pad::right_bumper)) {
        event.type = sf::Event::MouseWheelScrolled;
        event.mouseWheelScroll = {sf::Mouse::VerticalWheel,
                                  change.button == Pad::left_bumper ? 1.0F : -1.0F};
    } else {
        return;
    }
    take(event);
}

void ImGuiGlue::forget() {
    ImGuiIO& io = ImGui::GetIO();
    waiting_.clear();
    std::ranges::fill(io.KeysDown, false);
    std::ranges::fill(io.MouseDown, false);
    io.KeyCtrl = false;
    io.KeyShift = false;
}

void ImGuiGlue::upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void ImGuiGlue::begin_frame(Size size, double elapsed_s) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = static_cast<float>(std::clamp(elapsed_s, 1e-4, 0.1));
    for (Trickle trickle; !waiting_.empty() && trickle.admit(waiting_.front());) {
        waiting_.pop_front();
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void ImGuiGlue::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace ochre
