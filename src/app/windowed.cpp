/// The commands that need a display.
#include "app/requests.hpp"

#include "app/reproducing.hpp"
#include "app/signals.hpp"
#include "content/picture.hpp"
#include "core/error.hpp"
#include "game/black_box.hpp"
#include "game/staging.hpp"
#include "render/renderer.hpp"
#include "ui/display.hpp"
#include "ui/gallery.hpp"
#include "ui/interface.hpp"
#include "ui/window.hpp"

#include <SFML/Window/Context.hpp>
#include <fmt/format.h>

namespace ochre {
namespace {

/// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t told_to_stop = 0;

} // namespace

int carry_out(const Surroundings& around, const request::Play& play) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, [](int /*which*/) { told_to_stop = 1; });
    }
    const std::string last_words =
        fmt::format("\nIt crashed. If a game was being played, this reproduces it: {}\n",
                    replay_command(around, BlackBox::folder_for(around.paths), false));
    set_last_words(last_words);
    try {
        run_interface(around.paths, around.mods, play.opening, told_to_stop);
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw Error(error.what() + last_words);
    }
    return 0;
}

int carry_out(const Surroundings& around, const request::Shot& shot) {
    const Content content = around.load_mods();
    if (shot.list) {
        for (const Scene& scene : content.all<Scene>()) {
            fmt::print("{}\n", scene.id);
        }
        fmt::print("{}\n", fmt::join(screen_names(), "\n"));
        return 0;
    }
    check_writable(shot.out);
    if (!content.find<Scene>(shot.scene) && shot.scene.starts_with("screen_")) {
        write_picture(shot.out, shot.width, shot.height,
                      photograph_screen(std::make_shared<const Content>(content), around.paths,
                                        shot.scene, {shot.width, shot.height}));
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
    write_picture(shot.out, size.width, size.height,
                  renderer.photograph(simulation.view(), picture, size, 1));
    return 0;
}

} // namespace ochre
