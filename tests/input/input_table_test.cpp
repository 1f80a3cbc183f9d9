#include "input/helm.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <SFML/Window/Event.hpp>

namespace ochre::test {
namespace {

using Key = sf::Keyboard;

struct Keyboard {
    explicit Keyboard(std::string_view ini = "")
        : settings(folder.write("settings.ini", ini)), table(settings) {}

    void send(sf::Event::EventType type, Key::Key key = Key::Unknown) {
        sf::Event event{};
        event.type = type;
        event.key.code = key;
        table.take(event);
    }

    void tap(Key::Key key) {
        send(sf::Event::KeyPressed, key);
        send(sf::Event::KeyReleased, key);
    }

    Folder folder;
    SettingsFile settings;
    InputTable table;
};

} // namespace

TEST_CASE("A tap shorter than a frame reaches the simulation, even frames later") {
    Keyboard keys;
    Trial trial;
    Helm helm(trial.world());
    keys.tap(Key::Space);
    CHECK_FALSE(keys.table.held(Input::jump));
    CHECK(helm.note(keys.table));
    keys.table.clear_presses();
    for (const Command& command : helm.commands(keys.table, trial.world())) {
        trial.apply(command);
    }
    trial.wait(one_turn);
    CHECK(trial.get(trial.me(), Property::y) > 0);
    CHECK(helm.commands(keys.table, trial.world()).empty());
}

TEST_CASE("A key's repeats are strokes, not presses, and losing the focus lets go of it") {
    Keyboard keys;
    keys.send(sf::Event::KeyPressed, Key::Equal);
    keys.table.clear_presses();
    keys.send(sf::Event::KeyPressed, Key::Equal);
    CHECK(keys.table.held(Input::faster));
    CHECK_FALSE(keys.table.pressed(Input::faster));
    CHECK(keys.table.strokes(Input::faster) == 1);
    keys.send(sf::Event::LostFocus);
    CHECK_FALSE(keys.table.held(Input::faster));
}

TEST_CASE("Controls are bound in the settings") {
    Keyboard keys("[controls]\nforward = z, NUMPAD_8\njump = Spcae\n");
    keys.tap(Key::W);
    CHECK_FALSE(keys.table.pressed(Input::forward));
    keys.tap(Key::Numpad8);
    CHECK(keys.table.pressed(Input::forward));
    CHECK(keys.table.prompt(Input::forward) == "Z");
    CHECK(keys.table.prompt(Input::jump) == "Space");
    CHECK_THAT(keys.settings.warnings().at(0), has("controls.jump") && has("did you mean 'Space'"));
}

TEST_CASE("Every control has a button and a label") {
    const Keyboard keys;
    for (const Input input : all_of<Input>()) {
        const std::string key = "control." + std::string(name_of(input));
        CHECK(base().text(key) != key);
        CHECK_FALSE(keys.table.prompt(input).empty());
    }
}

TEST_CASE("A gamepad plugged in mid-game merges with the keyboard, and lets go when pulled out") {
    Keyboard keyboard;
    InputTable& table = keyboard.table;
    const auto lean = [&](sf::Joystick::Axis axis, float position) {
        sf::Event event{sf::Event::JoystickMoved};
        event.joystickMove = {3, axis, position};
        return table.take(event).size();
    };
    CHECK(lean(sf::Joystick::Y, -15) == 0);
    lean(sf::Joystick::U, 15);
    CHECK(table.gamepads().look() == Vec2{});
    CHECK(lean(sf::Joystick::Y, -90) == 1);
    lean(sf::Joystick::U, 100);
    CHECK(table.gamepads().look() == Vec2{1, 0});
    CHECK(table.prompt(Input::use) == "Pad X");
    keyboard.tap(Key::W);
    CHECK(table.held(Input::forward));
    CHECK(table.prompt(Input::use) == "E");

    sf::Event gone{sf::Event::JoystickDisconnected};
    gone.joystickConnect = {3};
    table.take(gone);
    CHECK_FALSE(table.held(Input::forward));
}

TEST_CASE("A binding is written into the file, shows its conflicts, and can be reset") {
    Keyboard keyboard("[Controls]\r\nJump = Space ; mine\r\nodd = 1\r\n");
    keyboard.table.bind(Input::jump, Hands::keyboard, 1, Key::E);
    CHECK(contents_of(keyboard.folder / "settings.ini") ==
          "[Controls]\r\nJump = Space, E ; mine\r\nodd = 1\r\n");
    CHECK(keyboard.table.rivals(Input::jump, Key::E) == std::vector{Input::use});
    keyboard.table.bind(Input::jump, Hands::keyboard, 0, std::nullopt);
    CHECK(keyboard.table.prompt(Input::jump) == "E");
    keyboard.table.reset();
    CHECK(keyboard.table.prompt(Input::jump) == "Space");
}

TEST_CASE("A toggled control is held from one press to the next") {
    Keyboard keyboard;
    keyboard.table.set_toggled(Input::sneak, true);
    keyboard.send(sf::Event::KeyPressed, Key::C);
    keyboard.tap(Key::C);
    CHECK(keyboard.table.held(Input::sneak));
    keyboard.tap(Key::C);
    CHECK_FALSE(keyboard.table.held(Input::sneak));
}

} // namespace ochre::test
