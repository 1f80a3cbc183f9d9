/// The commands that need a display.
#include "app/outputs.hpp"

#include "app/pictures.hpp"
#include "app/reproducing.hpp"
#include "content/formats/picture.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "display/display_link.hpp"
#include "display/surface.hpp"
#include "game/black_box.hpp"
#include "game/staging.hpp"
#include "render/illustrator.hpp"
#include "render/renderer.hpp"
#include "system/signals.hpp"
#include "ui/gallery.hpp"
#include "ui/interface.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {

int carry_out(const Surroundings& around, const request::Play& play) {
    const Outputs outputs(
        around, {{play.opening.record, FileKind::recording}},
        {{play.opening.way == Opening::Way::file ? std::optional(play.opening.file) : std::nullopt,
          FileKind::save}});
    os::catch_interruptions();
    const std::string last_words =
        fmt::format("\nIt crashed. If a game was being played, this reproduces it: {}\n",
                    replay_command(around, BlackBox::folder_for(around.paths), false));
    os::set_last_words(last_words);
    try {
        run_interface(around.paths, around.mods, play.opening);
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
    const Outputs outputs(around, {{shot.out, FileKind::png}});
    if (!content.find<Scene>(shot.scene) && shot.scene.starts_with("screen_")) {
        write_picture(shot.out, shot.width, shot.height,
                      photograph_screen(std::make_shared<const Content>(content), around.paths,
                                        shot.scene, {shot.width, shot.height}));
        return 0;
    }
    const Scene& scene = content[content.get<Scene>(shot.scene)];
    const DisplayLink display;
    const OffscreenContext context;
    check_context();

    const Simulation simulation = stage(content, scene);
    const Shot picture = shot_of(simulation.view(), scene);
    Renderer renderer(content, around.paths.assets, {shot.preset.value_or(suited_preset())},
                      print_warning);
    renderer.prepare(simulation.view(), picture.camera.eye, std::chrono::hours(1));
    const Size size{shot.width, shot.height};
    write_picture(shot.out, size.width, size.height,
                  renderer.photograph(simulation.view(), picture, size, 1));
    return 0;
}

Illustrations chronicle_pictures(const World& world) {
    return illustrate(world);
}

} // namespace ochre
