/// SDL's virtual joysticks stand in for real pads, with the layouts that its database has for
/// those.
#include "display/gamepads.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <SDL.h>

namespace ochre::test {
namespace {

constexpr const char* older_playstation_4 = "030000004c050000c405000011010000";
constexpr const char* bluetooth_xbox = "050000005e040000fd02000003090000";
constexpr const char* playstation_4 = "030000004c050000c405000011810000";

class VirtualJoystick {
public:
    /// With no model it is a flight stick.
    explicit VirtualJoystick(const char* model) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const auto attach = [&] {
            return SDL_JoystickAttachVirtual(model != nullptr ? SDL_JOYSTICK_TYPE_UNKNOWN
                                                              : SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                             6, 16, 1);
        };
        if (model != nullptr) {
            char* const mapping =
                SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(model));
            REQUIRE(mapping != nullptr);
            std::array<char, 33> guid{};
            const int trial = attach();
            SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(trial), guid.data(), guid.size());
            SDL_JoystickDetachVirtual(trial);
            // These digits are a checksum of its name, which SDL's mappings leave out.
            std::fill_n(&guid[4], 4, '0');
            SDL_GameControllerAddMapping((guid.data() + std::string(mapping).substr(32)).c_str());
            SDL_free(mapping);
        }
        device_ = attach();
        joystick_ = SDL_JoystickOpen(device_);
        REQUIRE(joystick_ != nullptr);
    }

    ~VirtualJoystick() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    VirtualJoystick(const VirtualJoystick&) = delete;
    VirtualJoystick& operator=(const VirtualJoystick&) = delete;

    void button(int number, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, number, down ? 1 : 0);
    }
    void axis(int number, double share) {
        SDL_JoystickSetVirtualAxis(joystick_, number,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    void hat(Uint8 way) { SDL_JoystickSetVirtualHat(joystick_, 0, way); }
    /// As SDL last read it.
    bool is_seen_down(int number) const { return SDL_JoystickGetButton(joystick_, number) != 0; }

private:
    int device_ = -1;
    SDL_Joystick* joystick_ = nullptr;
};

/// Such as "+RT -Pad A".
std::string changes_of(Gamepads& pads, bool heeded = true) {
    std::string text;
    for (const ButtonChanged& change : pads.take_changes(heeded)) {
        text.append(text.empty() ? "" : " ").append(change.down ? "+" : "-");
        text += name_of(std::get<Pad>(change.button));
    }
    return text;
}

/// Has it noticed, and lets go of its triggers, which a new virtual joystick holds half way.
void plug_in(Gamepads& pads, VirtualJoystick& joystick, std::array<int, 2> triggers = {2, 5}) {
    for (const int trigger : triggers) {
        joystick.axis(trigger, -1);
    }
    pads.switch_on(true);
    changes_of(pads);
    changes_of(pads);
}

} // namespace

TEST_CASE("Pads that are wired differently give the same buttons and look the same way") {
    struct Model {
        const char* guid;
        /// The kernel's numbers for these.
        int start, look_right, left_trigger, right_trigger;
        /// What a pulled right trigger presses as well.
        std::optional<int> trigger_button;
    };
    const Model model =
        GENERATE(Model{older_playstation_4, 9, 2, 3, 4, 7}, Model{bluetooth_xbox, 11, 2, 5, 4},
                 Model{playstation_4, 9, 3, 2, 5, 7});
    INFO(model.guid);
    Gamepads pads;
    pads.switch_on(true);
    VirtualJoystick pad(model.guid);
    plug_in(pads, pad, {model.left_trigger, model.right_trigger});
    CHECK(pads.look() == Vec2{});

    pad.axis(model.right_trigger, 1);
    if (model.trigger_button) {
        pad.button(*model.trigger_button, true);
    }
    CHECK(changes_of(pads) == "+RT");
    pad.button(model.start, true);
    CHECK(changes_of(pads) == "+Pad start");
    pad.hat(SDL_HAT_LEFT);
    CHECK(changes_of(pads) == "+Pad left");
    pad.axis(model.look_right, 1);
    CHECK(changes_of(pads).empty());
    CHECK(pads.look() == Vec2{1, 0});
}

TEST_CASE("A stick does nothing in its dead zone, and presses once as it trembles at the edge") {
    Gamepads pads;
    pads.switch_on(true);
    VirtualJoystick pad(playstation_4);
    plug_in(pads, pad);
    std::string all;
    for (const double lean : {0.15, 0.37, 0.35, 0.38, 0.1}) {
        pad.axis(1, -lean);
        pad.axis(3, lean);
        all += changes_of(pads) + ";";
    }
    CHECK(all == ";+Stick up;;;-Stick up;");
    CHECK(pads.look() == Vec2{});
}

TEST_CASE("A tap between two frames is not lost") {
    Gamepads pads;
    pads.switch_on(true);
    VirtualJoystick pad(playstation_4);
    plug_in(pads, pad);
    for (const bool down : {true, false}) {
        pad.button(0, down);
        REQUIRE(eventually([&] { return pad.is_seen_down(0) == down; }));
    }
    CHECK(changes_of(pads) == "+Pad A -Pad A");
}

TEST_CASE("A pad lets go when it is pulled out, switched off or not heeded") {
    Gamepads pads;
    pads.switch_on(true);
    {
        VirtualJoystick pad(playstation_4);
        plug_in(pads, pad);
        pad.button(0, true);
        CHECK(changes_of(pads) == "+Pad A");
        CHECK(changes_of(pads, false) == "-Pad A");
        CHECK(changes_of(pads) == "+Pad A");

        pads.switch_on(false);
        CHECK(changes_of(pads) == "-Pad A");
        pad.button(0, false);
        pad.button(1, true);
        CHECK(changes_of(pads).empty());
        pads.switch_on(true);
        CHECK_THAT(changes_of(pads), has("+Pad B"));
    }
    CHECK(changes_of(pads) == "-Pad B");
}

TEST_CASE("A device that is no pad is ignored") {
    Gamepads pads;
    pads.switch_on(true);
    VirtualJoystick stick(nullptr);
    plug_in(pads, stick);
    stick.button(0, true);
    stick.axis(1, -1);
    stick.axis(3, 1);
    CHECK(changes_of(pads).empty());
    CHECK(stick.is_seen_down(0));
    CHECK(pads.look() == Vec2{});
}

} // namespace ochre::test
