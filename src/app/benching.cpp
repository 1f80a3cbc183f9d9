/// The bench command.
#include "app/outputs.hpp"
#include "app/scene_timing.hpp"
#include "save/save_file.hpp"

#include <fmt/format.h>

namespace ochre {

int carry_out(const Surroundings& around, const request::Bench& bench) {
    Outputs outputs(around, {{bench.json, FileKind::json}});
    const Content content = around.load_mods();
    BenchReport report;
    if (bench.load) {
        report.sim = bench_save(content, read_save(content, *bench.load).state);
    } else {
        if (bench.scenes.empty()) {
            fmt::print(stderr, "Measuring, which takes a few minutes.\n");
            report.sim = bench_simulation(content, bench.years);
        }
        bench_scenes(content, around.paths.assets, bench, report);
    }
    fmt::print(stderr, "{}", report_as_text(report));
    outputs.write(bench.json, [&] { return report_as_json(report); });
    return outputs.finish();
}

} // namespace ochre
