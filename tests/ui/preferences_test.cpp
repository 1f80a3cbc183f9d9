#include "input/input_table.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"
#include "ui/context/preferences.hpp"

namespace ochre::test {

TEST_CASE("Every option is kept across a restart, and has its words") {
    const Folder folder;
    SettingsFile file(folder / "settings.ini");
    Preferences preferences(file);
    file.write_missing();
    for (const OptionSpec& spec : option_specs().subspan(2)) {
        const std::string key = "option." + std::string(spec.name.substr(spec.name.find('.') + 1));
        CHECK(base().text(key) != key);
        preferences.step(spec.option, 1, true);
    }
    SettingsFile again(folder / "settings.ini");
    const Preferences kept(again);
    for (const OptionSpec& spec : option_specs().subspan(2)) {
        CHECK(kept[spec.option] == preferences[spec.option]);
        CHECK(kept[spec.option] != spec.usual);
    }
    CHECK(again.warnings().empty());
}

TEST_CASE("A released settings file opens with all its choices, and no warning") {
    const Folder folder;
    const Path released = source_folder() / "tests/fixtures" / GENERATE("format-1", "format-2");
    SettingsFile file(folder.write("settings.ini", contents_of(released / "settings.ini")));
    Preferences preferences(file);
    const InputTable input(file);
    CHECK(preferences[Option::width] == 1600);
    CHECK(preferences[Option::music_volume] == 30);
    CHECK(preferences.written(Option::preset) == "high");
    CHECK(preferences.is_on(Option::captions));
    CHECK_FALSE(preferences.take_hint("thirst"));
    CHECK(input.prompt(Input::forward) == "T");
    CHECK(file.warnings().empty());
}

TEST_CASE("A bad word falls back with a warning, and a file that can't be written stops nothing") {
    const Folder folder;
    SettingsFile file(folder.write("here/settings.ini", "[DISPLAY]\npreset = hihg\n"));
    Preferences preferences(file);
    CHECK(preferences.written(Option::preset) == "auto");
    CHECK_THAT(file.take_warnings().at(0), has("display.preset") && has("did you mean 'high'"));
    std::filesystem::remove_all(folder / "here");
    preferences.set(Option::captions, 1);
    CHECK(preferences.is_on(Option::captions));
    CHECK_THAT(file.take_warnings().at(0), has("cannot write"));
}

TEST_CASE("A hint is given once, and never if hints are off") {
    const Folder folder;
    for (const bool first_run : {true, false}) {
        SettingsFile file(folder / "settings.ini");
        Preferences preferences(file);
        file.write_missing();
        CHECK(preferences.take_hint("thirst") == first_run);
        if (!first_run) {
            preferences.set(Option::hints, 0);
            CHECK_FALSE(preferences.take_hint("cold"));
        }
    }
}

} // namespace ochre::test
