#include "display/gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace ochre {
namespace {

constexpr std::chrono::milliseconds between_readings{4};

/// In the order of `SDL_GameControllerButton`.
constexpr std::array pad_buttons{
    Pad::a,     Pad::b,          Pad::x,           Pad::y,           Pad::back,         Pad::guide,
    Pad::start, Pad::left_click, Pad::right_click, Pad::left_bumper, Pad::right_bumper, Pad::up,
    Pad::down,  Pad::left,       Pad::right};
static_assert(pad_buttons[SDL_CONTROLLER_BUTTON_DPAD_RIGHT] == Pad::right);

struct Lean {
    Pad button;
    SDL_GameControllerAxis axis;
    double sign;
};

constexpr std::array<Lean, 6> leans{{{Pad::left_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
                                     {Pad::right_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
                                     {Pad::stick_up, SDL_CONTROLLER_AXIS_LEFTY, -1},
                                     {Pad::stick_down, SDL_CONTROLLER_AXIS_LEFTY, 1},
                                     {Pad::stick_left, SDL_CONTROLLER_AXIS_LEFTX, -1},
                                     {Pad::stick_right, SDL_CONTROLLER_AXIS_LEFTX, 1}}};

void read_pads(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        SDL_GameControllerUpdate();
        std::this_thread::sleep_for(between_readings);
    }
}

} // namespace

void Gamepads::switch_on(bool on) {
    if (on && !on_) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window here, so it can't tell whether the game has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        on_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        open_new_pads();
    } else if (!on && std::exchange(on_, false)) {
        reader_ = {};
        for (const auto& [id, pose] : std::exchange(pads_, {})) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
        }
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::open_new_pads() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        if (const int id = SDL_JoystickGetDeviceInstanceID(device);
            !pads_.contains(id) && SDL_IsGameController(device) == SDL_TRUE &&
            SDL_GameControllerOpen(device) != nullptr) {
            pads_[id] = {};
        }
    }
}

std::vector<ButtonChanged> Gamepads::take_changes(bool heeded) {
    heeded_ = heeded;
    std::vector<ButtonChanged> changes;
    for (SDL_Event event{}; on_ && SDL_PollEvent(&event) != 0; add_changes(changes)) {
        if (event.type == SDL_JOYDEVICEADDED) {
            open_new_pads();
        } else if (event.type == SDL_JOYDEVICEREMOVED && pads_.erase(event.jdevice.which) > 0) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.jdevice.which));
        } else if (event.type == SDL_CONTROLLERAXISMOTION && pads_.contains(event.caxis.which)) {
            pads_[event.caxis.which].axes.at(event.caxis.axis) =
                event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
        } else if ((event.type == SDL_CONTROLLERBUTTONDOWN ||
                    event.type == SDL_CONTROLLERBUTTONUP) &&
                   pads_.contains(event.cbutton.which) &&
                   event.cbutton.button < pad_buttons.size()) {
            pads_[event.cbutton.which].buttons[pad_buttons.at(event.cbutton.button)] =
                event.type == SDL_CONTROLLERBUTTONDOWN;
        }
    }
    add_changes(changes);
    if (pads_.empty() == reader_.joinable()) {
        reader_ = pads_.empty() ? std::jthread() : std::jthread(read_pads);
    }
    return changes;
}

void Gamepads::add_changes(std::vector<ButtonChanged>& changes) {
    ForEach<Pad, bool> now;
    for (const auto& [id, pad] : pads_) {
        for (const Pad button : all_of<Pad>()) {
            now[button] = now[button] || pad.buttons[button];
        }
        for (const auto& [button, axis, sign] : leans) {
            // It lets go further in than it took hold, so that a trembling stick presses once.
            const double edge = dead_zone + (held_[button] ? 0.1 : 0.2) * (1 - dead_zone);
            now[button] = now[button] || sign * pad.axes.at(axis) > edge;
        }
    }
    for (const Pad button : all_of<Pad>()) {
        if (const bool down = heeded_ && now[button]; std::exchange(held_[button], down) != down) {
            changes.push_back({button, down});
        }
    }
}

Vec2 Gamepads::look() const {
    Vec2 sum;
    for (const auto& [id, pad] : pads_) {
        const Vec2 stick{pad.axes[SDL_CONTROLLER_AXIS_RIGHTX],
                         pad.axes[SDL_CONTROLLER_AXIS_RIGHTY]};
        const double share = std::clamp((length(stick) - dead_zone) / (1 - dead_zone), 0.0, 1.0);
        sum = sum + unit(stick) * (share * share);
    }
    return heeded_ ? sum : Vec2{};
}

} // namespace ochre
