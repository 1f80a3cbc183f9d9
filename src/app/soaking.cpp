/// The soak command.
#include "app/requests.hpp"

#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "save/save_file.hpp"
#include "soak/report.hpp"

#include <fmt/format.h>

#include <unistd.h>

namespace ochre {
namespace {

/// Redrawn in place on a terminal. A log gets a line now and then instead.
class ProgressBar {
public:
    void show(double share) {
        constexpr int width = 40;
        const Clock::time_point now = Clock::now();
        if (!redraw_.beats(now) && share < 1) {
            return;
        }
        const double left_s = Seconds(now - start_).count() * (1 - share) / share;
        fmt::print(stderr, "[{:.<{}}] {:3.0f}%, {:.0f} s left  {}",
                   std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share,
                   left_s, on_terminal_ && share < 1 ? '\r' : '\n');
    }

private:
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    Clock::time_point start_ = Clock::now();
    Metronome redraw_{Seconds(on_terminal_ ? 0.1 : 5), start_};
};

} // namespace

int carry_out(const Surroundings& around, const request::Soak& soak) {
    check_writable(soak.save);
    check_writable(soak.json);
    const Content content = around.load_mods();
    std::string name = fmt::format("Soak {}", soak.seed);
    const auto begin = [&] {
        if (soak.load) {
            Save save = read_save(content, *soak.load);
            name = save.header.name;
            return Simulation(content, std::move(save.state), save.terrain.get());
        }
        NewGame game = new_game_of(content, soak.scenario, soak.seed);
        game.scenario.band = soak.band.value_or(game.scenario.band);
        return Simulation(content, game);
    };
    Simulation simulation = begin();

    ProgressBar bar;
    const SoakReport report = run_soak(simulation, soak.plan, [&](double s) { bar.show(s); });
    fmt::print(stderr, "{}", report_as_text(report));
    write_report(soak.json, report_as_json(report));
    if (soak.save) {
        write_save(*soak.save, encode_save(content, simulation.view(), name));
    }
    return report.violations.empty() ? 0 : exit_failure;
}

} // namespace ochre
