#include "core/settings_file.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace ochre::test {

using namespace std::string_literals;

TEST_CASE("Settings are read as people write them") {
    const std::string text =
        GENERATE("[display]\nsmooth = true\n"s, "\xEF\xBB\xBF[Display]\r\nSMOOTH=Yes\r\n"s,
                 "display.smooth\u00A0= on ; why not\n"s, "[display]\n\tsmooth = \"1\""s,
                 "\xFF\xFE"
                 "d\0i\0s\0p\0l\0a\0y\0.\0s\0m\0o\0o\0t\0h\0=\0o\0n\0"s);
    const Folder folder;
    SettingsFile settings(folder.write("settings.ini", text));
    CHECK(settings.flag("display.smooth", false, ""));
    CHECK(settings.warnings().empty());
}

TEST_CASE("A bad setting gives its default, and a warning that names it") {
    const Folder folder;
    SettingsFile settings(folder.write("settings.ini", "[mouse]\nsensitivity = 1,5\n"));
    CHECK(settings.number("mouse.sensitivity", 1, 0, 20, "") == 1);
    REQUIRE(settings.warnings().size() == 1);
    CHECK_THAT(settings.warnings().front(), has("mouse.sensitivity") && has("point"));
}

TEST_CASE("Missing settings are written back, and the rest of the file is kept") {
    const Folder folder;
    const std::string mine = "; my note\n[display]\nunknown = 3\nwidth = 800\n";
    const Path path = folder.write("settings.ini", mine);
    for (int start = 0; start < 2; ++start) {
        SettingsFile settings(path);
        CHECK(settings.number("display.width", 1280, 1, 9000, "") == 800);
        CHECK(settings.number("display.height", 720, 1, 9000, "") == 720);
        settings.write_missing();
        CHECK(contents_of(path) == mine + "\n[display]\nheight = 720\n");
    }
}

} // namespace ochre::test
