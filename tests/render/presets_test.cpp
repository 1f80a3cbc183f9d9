#include "support/catch.hpp"
#include "support/desk.hpp"

#include <SFML/Graphics/Image.hpp>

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

sf::Image shot(const Desk& desk, const std::string& scene, const std::string& preset) {
    const Path file = desk.user / "shot.png";
    const Result result =
        run_ochre(desk.user,
                  {"shot", "--mod", desk.user.write_mod("plates", scenes), "--scene", scene,
                   "--preset", preset, "--out", file, "--size", "320x180"},
                  desk.display());
    INFO(result.errors);
    REQUIRE(result.status == 0);
    sf::Image image;
    REQUIRE(image.loadFromFile(file));
    return image;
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
    const sf::Image land = shot(desk, "land", preset);
    const sf::Image bare = shot(desk, "bare_land", preset);
    const sf::Image lake = shot(desk, "lake", preset);
    const int shaded = count_pixels([&](unsigned x, unsigned y) {
        return land.getPixel(x, y).g < 0.8 * bare.getPixel(x, y).g;
    });
    const int red = count_pixels([&](unsigned x, unsigned y) {
        constexpr unsigned shore = 102;
        return y > shore && lake.getPixel(x, y).r > lake.getPixel(x, y).g + 10;
    });
    INFO(preset << ": " << shaded << " shaded, " << red << " red");
    CHECK((shaded > 40) == (preset == "high"));
    CHECK((red > 40) == (preset == "high"));
}

} // namespace ochre::test
