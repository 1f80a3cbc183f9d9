/// What a headless build does with the commands that need a window.
#include "app/scene_timing.hpp"

#include "app/pictures.hpp"
#include "core/error.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

[[noreturn]] void refuse_window() {
    throw Error(
        "this is a headless build, with no display; `ochre soak` and `ochre run` work in it");
}

} // namespace

int carry_out(const Surroundings& /*around*/, const request::Play& /*play*/) {
    refuse_window();
}

int carry_out(const Surroundings& around, const request::Shot& shot) {
    if (!shot.list) {
        refuse_window();
    }
    const Content content = around.load_mods();
    for (const Scene& scene : content.all<Scene>()) {
        fmt::print("{}\n", scene.id);
    }
    return 0;
}

void bench_scenes(const Content& /*content*/, const Path& /*assets*/, const request::Bench& bench,
                  BenchReport& /*report*/) {
    if (!bench.scenes.empty()) {
        refuse_window();
    }
}

Illustrations chronicle_pictures(const World& /*world*/) {
    return {};
}

} // namespace ochre
