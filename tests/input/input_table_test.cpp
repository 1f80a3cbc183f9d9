#include "input/helm.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

struct Keyboard {
    explicit Keyboard(std::string_view ini = "")
        : settings(folder.write("settings.ini", ini)), table(settings) {}

    void press(const Button& button) { table.take(ButtonChanged{button, true}); }
    void tap(const Button& button) {
        press(button);
        table.take(ButtonChanged{button, false});
    }

    /// The US layout, with other letters on some keys.
    void lay_out(const std::map<Key, KeyboardLayout::Cap>& changes) {
        constexpr std::u32string_view us = U"`1234567890-=qwertyuiop[]\\asdfghjkl;'<zxcvbnm,./";
        KeyboardLayout::Caps caps{};
        for (std::size_t i = 0; i < caps.size(); ++i) {
            const auto changed = changes.find(static_cast<Key>(i));
            caps[i] = changed != changes.end() ? changed->second : KeyboardLayout::Cap{us[i]};
        }
        table.take(LayoutChanged{KeyboardLayout(caps)});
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
    keys.tap(Key::space);
    CHECK_FALSE(keys.table.held(Input::jump));
    CHECK(helm.note(keys.table));
    keys.table.clear_presses();
    for (const PlayerRequest& command : helm.commands(keys.table, trial.world())) {
        trial.apply(command);
    }
    trial.wait(one_turn);
    CHECK(trial.get(trial.me(), Property::y) > 0);
    CHECK(helm.commands(keys.table, trial.world()).empty());
}

TEST_CASE("A key's repeats are strokes, not presses, and losing the focus lets go of it") {
    Keyboard keys;
    keys.press(Key::equal);
    keys.table.clear_presses();
    keys.press(Key::equal);
    CHECK(keys.table.held(Input::faster));
    CHECK_FALSE(keys.table.pressed(Input::faster));
    CHECK(keys.table.strokes(Input::faster) == 1);
    keys.table.take(FocusChanged{false});
    CHECK_FALSE(keys.table.held(Input::faster));
}

TEST_CASE("Controls are bound in the settings") {
    Keyboard keys("[controls]\nforward = z, NUMPAD_8\njump = Spcae\n");
    keys.tap(Key::w);
    CHECK_FALSE(keys.table.pressed(Input::forward));
    keys.tap(Key::numpad_8);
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

TEST_CASE("Prompts follow the hands that were last used") {
    Keyboard keys;
    keys.press(Pad::stick_up);
    CHECK(keys.table.prompt(Input::use) == "Pad X");
    keys.tap(Key::w);
    CHECK(keys.table.held(Input::forward));
    CHECK(keys.table.prompt(Input::use) == "E");
}

TEST_CASE("A default goes by its place, a letter by what bears it, and each is called as printed") {
    Keyboard keys("[controls]\nmap = W\n");
    keys.lay_out({{Key::w, {U'z'}},
                  {Key::z, {U'w'}},
                  {Key::n1, {U'&', U'1'}},
                  {Key::minus, {U'ß'}},
                  {Key::equal, {U'ü'}}});
    keys.tap(Key::w);
    CHECK(keys.table.pressed(Input::forward));
    CHECK_FALSE(keys.table.pressed(Input::map));
    keys.tap(Key::z);
    CHECK(keys.table.pressed(Input::map));
    CHECK(keys.table.prompt(Input::forward) == "Z");
    CHECK(keys.table.prompt(Input::map) == "W");
    CHECK(keys.table.prompt(Input::order_strike) == "1");
    CHECK(keys.table.prompt(Input::slower) == "ß");
    CHECK(keys.table.prompt(Input::faster) == "Ü");
}

TEST_CASE("Every button's name reads back as that button") {
    for (const std::string& name : binding_names()) {
        const std::optional<Binding> binding = binding_named(name);
        CHECK((binding && binding_named(binding_name(*binding)) == binding));
    }
}

TEST_CASE("A binding is written into the file, shows its conflicts, and can be reset") {
    Keyboard keyboard("[Controls]\r\nJump = Space ; mine\r\nodd = 1\r\n");
    keyboard.table.bind(Input::jump, Hands::keyboard, 1, Key::e);
    CHECK(contents_of(keyboard.folder / "settings.ini") ==
          "[Controls]\r\nJump = Space, Place E ; mine\r\nodd = 1\r\n");
    CHECK(keyboard.table.rivals(Input::jump, Key::e) == std::vector{Input::use});
    keyboard.table.bind(Input::jump, Hands::keyboard, 0, std::nullopt);
    CHECK(keyboard.table.prompt(Input::jump) == "E");
    keyboard.table.reset();
    CHECK(keyboard.table.prompt(Input::jump) == "Space");
}

TEST_CASE("A toggled control is held from one press to the next") {
    Keyboard keyboard;
    keyboard.table.set_toggled(Input::sneak, true);
    keyboard.press(Key::c);
    keyboard.tap(Key::c);
    CHECK(keyboard.table.held(Input::sneak));
    keyboard.tap(Key::c);
    CHECK_FALSE(keyboard.table.held(Input::sneak));
}

} // namespace ochre::test
