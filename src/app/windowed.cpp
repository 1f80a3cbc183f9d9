/// The commands that need a display.
#include "app/requests.hpp"

#include "content/load.hpp"
#include "core/error.hpp"
#include "game/staging.hpp"
#include "render/renderer.hpp"
#include "ui/display.hpp"
#include "ui/interface.hpp"
#include "ui/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Window/Context.hpp>
#include <fmt/format.h>

namespace ochre {
namespace {

/// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t told_to_stop = 0;

void write_picture(const Path& path, Size size, std::string_view rgb) {
    std::vector<sf::Uint8> rgba;
    for (; !rgb.empty(); rgb.remove_prefix(3)) {
        rgba.insert(rgba.end(), rgb.begin(), rgb.begin() + 3);
        rgba.push_back(255);
    }
    sf::Image image;
    image.create(size.width, size.height, rgba.data());
    if (!image.saveToFile(path.string())) {
        throw Error(fmt::format("{}: cannot write the picture; name a .png file in a folder that "
                                "can be written",
                                path.string()));
    }
}

} // namespace

int carry_out(const Surroundings& around, const request::Play& play) {
    std::optional<Content> content;
    std::string mod_problems;
    try {
        content = around.load_mods();
    } catch (const Error& error) {
        // A broken mod must not lock a player out of the menu.
        if (play.opening.way != Opening::Way::menu) {
            throw;
        }
        mod_problems = error.what();
        content = load_content({around.paths.shipped_mods / "base"});
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, [](int /*which*/) { told_to_stop = 1; });
    }
    run_interface(*content, around.paths, play.opening, mod_problems, told_to_stop);
    return 0;
}

int carry_out(const Surroundings& around, const request::Shot& shot) {
    const Content content = around.load_mods();
    if (shot.list) {
        for (const Scene& scene : content.all<Scene>()) {
            fmt::print("{}\n", scene.id);
        }
        return 0;
    }
    const Scene& scene = content[content.get<Scene>(shot.scene)];
    const DisplayLink display;
    const sf::Context context(context_settings(), 1, 1);
    check_context();

    const Simulation simulation = stage(content, scene);
    const Shot picture = shot_of(simulation.view(), scene);
    Renderer renderer(content, around.paths.assets, {shot.preset.value_or(suited_preset())});
    renderer.prepare(simulation.view(), picture.camera.eye, std::chrono::hours(1));
    const Size size{shot.width, shot.height};
    write_picture(shot.out, size, renderer.photograph(simulation.view(), picture, size, 1));
    return 0;
}

} // namespace ochre
