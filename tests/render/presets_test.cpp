#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/photo.hpp"

namespace ochre::test {
namespace {

/// On the test range: a red plate 6 m up, seen over the land and over the lake.
constexpr std::string_view scenes = R"(
[model.plate.part.plate]
from_m = [0, 6, 0]
to_m = [0, 9, 0]
radius_m = [6]
sides = 9
colour = "#ff0000"
[structure.plate]
like = "hide_frame"
model = "plate"
[scene.land]
scenario = "flat"
day = 135
prop.plate = { structure = "plate", ahead_m = 30 }
[scene.bare_land]
scenario = "flat"
day = 135
[scene.lake]
scenario = "flat"
prop.plate = { structure = "plate", ahead_m = 60 }
back_m = 125
turn_deg = 180
)";

Photo shot(const Desk& desk, const std::string& scene, const std::string& preset) {
    const Path file = desk.user / "shot.png";
    const Result result =
        run_ochre(desk.user,
                  {"shot", "--mod", desk.user.write_mod("plates", scenes), "--scene", scene,
                   "--preset", preset, "--out", file, "--size", "320x180"},
                  desk.display());
    INFO(result.errors);
    REQUIRE(result.status == 0);
    return Photo(file);
}

/// Of those below the horizon.
int count_pixels(const auto& holds) {
    int count = 0;
    for (unsigned y = 92; y < 180; ++y) {
        for (unsigned x = 0; x < 320; ++x) {
            count += holds(x, y) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE("Only on high does the sun cast shadows, and the water mirror the land", "[window]") {
    const Desk desk;
    const std::string preset = GENERATE("low", "high");
    const Photo land = shot(desk, "land", preset);
    const Photo bare = shot(desk, "bare_land", preset);
    const Photo lake = shot(desk, "lake", preset);
    const int shaded = count_pixels(
        [&](unsigned x, unsigned y) { return land.at(x, y).g < 0.8 * bare.at(x, y).g; });
    const int red = count_pixels([&](unsigned x, unsigned y) {
        constexpr unsigned shore = 102;
        return y > shore && lake.at(x, y).r > lake.at(x, y).g + 10;
    });
    INFO(preset << ": " << shaded << " shaded, " << red << " red");
    CHECK((shaded > 40) == (preset == "high"));
    CHECK((red > 40) == (preset == "high"));
}

TEST_CASE("If high doesn't compile or link, the log has the driver's words and low is drawn",
          "[window]") {
    const auto [shader, complaint] = GENERATE(table<std::string, std::string>(
        {{"void main() { no_such_thing(); }", "no_such_thing"}, {"// Nothing.", "main"}}));
    Desk desk;
    const Folder copy;
    for (const char* folder : {"bin", "share/ochre"}) {
        make_folder(copy / folder);
    }
    std::filesystem::copy(ochre_with(desk.user, {}).front(), copy / "bin/ochre");
    std::filesystem::copy(source_folder() / "assets", copy / "share/ochre/assets",
                          std::filesystem::copy_options::recursive);
    std::filesystem::create_directory_symlink(source_folder() / "mods", copy / "share/ochre/mods");
    copy.write("share/ochre/assets/shaders/lit.frag", shader);
    desk.user.write("settings.ini", "display.preset = high");

    desk.launch({"play", "--scenario", "flat"}, copy / "bin/ochre");
    CHECK_THAT(desk.await("warning: "), has("low is used") && has("lit.frag"));
    desk.await(complaint);
    desk.await("screen: play");
    desk.key("F12");
    const Photo::Colour sky = Photo(desk.await("screenshot: ")).at(640, 150);
    CHECK(sky.b > sky.r + 20);
}

} // namespace ochre::test
