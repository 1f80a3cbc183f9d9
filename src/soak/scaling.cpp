#include "soak/scaling.hpp"

#include "content/load.hpp"
#include "core/random.hpp"
#include "core/scratch.hpp"
#include "game/loop.hpp"
#include "game/staging.hpp"
#include "sim/viewpoint.hpp"

#include <cmath>
#include <fmt/format.h>

namespace ochre {
namespace {

/// A turn's cost while every animal runs: packs of three wolves, each after a herd of seven deer.
double ms_a_turn_awake(const Content& content, int animals) {
    constexpr Turns span = 20 * one_second;
    Simulation simulation(content, new_game_of(content, "flat", 1));
    for (int site = 0; site < animals / 10; ++site) {
        const auto [row, column] = std::div(site, 45);
        const Vec3 place{-2000.0 - 400 * column, 0, 400.0 * row};
        simulation.apply(command::Spawn{content.get<Species>("red_deer"), place, 7});
        simulation.apply(command::Spawn{content.get<Species>("wolf"), place + Vec3{40, 0, 0}, 3});
    }
    return ms_of([&] { run_through(simulation, simulation.now() + span); }) /
           static_cast<double>(span.count);
}

Simulation band_of(const Content& content, int members, std::uint64_t seed = 1) {
    NewGame game = new_game_of(content, default_scenario, seed);
    game.scenario.band = members;
    Simulation simulation(content, game);
    set_autopilot(simulation, true);
    return simulation;
}

double ms_a_day(Simulation& simulation, int days) {
    return ms_of([&] { run_through(simulation, simulation.now() + days * one_day); }) / days;
}

double ms_a_day_with_members(const Content& content, int members) {
    Simulation simulation = band_of(content, members);
    return ms_a_day(simulation, 30);
}

/// Stones and bones, each on its own, strewn within 300 m of the camp.
double ms_a_day_with_dropped(const Content& content, int items) {
    Simulation simulation = band_of(content, 8);
    const World& world = simulation.view();
    Dice dice(1, "litter");
    for (int i = 0; i < items; ++i) {
        const Vec2 place = own_band(world).camp + dice.within(300);
        simulation.apply(command::Spawn{content.get<Item>(i % 2 == 0 ? "stone" : "bone"),
                                        {place.x, world.land.terrain().ground(place), place.z}});
    }
    return ms_a_day(simulation, 5);
}

/// Windbreaks and racks, one to each 20 m square of a field whose middle is the camp.
double ms_a_day_with_built(const Content& content, int structures) {
    constexpr double apart_m = 20;
    Simulation simulation = band_of(content, 8);
    const World& world = simulation.view();
    const auto across = static_cast<int>(std::ceil(std::sqrt(structures)));
    for (int i = 0; i < structures; ++i) {
        const auto [row, column] = std::div(i, across);
        const Vec2 place = own_band(world).camp +
                           Vec2{column - across / 2.0 + 0.5, row - across / 2.0 + 0.5} * apart_m;
        simulation.apply(
            command::Spawn{content.get<Structure>(i % 2 == 0 ? "windbreak" : "drying_rack"),
                           at_height(place, world.land.terrain().ground(place))});
    }
    return ms_a_day(simulation, 5);
}

/// Loading a mod of items and their recipes, and a day's play with it.
double ms_with_entries(const Content& content, int entries) {
    constexpr int in_a_file = 1000;
    const Scratch mod;
    write_atomically(mod.path() / "mod.toml", "id = 'crowd'\ndepends = ['base']\n");
    for (int first = 0; first < entries; first += in_a_file) {
        std::string text;
        for (int i = first; i < first + in_a_file; i += 2) {
            text += fmt::format("[item.bead_{0}]\nname = 'Bead {0}'\nmass_kg = 0.1\n"
                                "[action.make_bead_{0}]\nname = 'Make bead {0}'\nduration_s = 60\n"
                                "inputs = {{ stone = 1 }}\noutputs = {{ bead_{0} = 1 }}\n",
                                i);
        }
        write_atomically(mod.path() / fmt::format("beads_{}.toml", first), text);
    }
    std::vector<Path> folders = content.folders;
    folders.push_back(mod.path());
    return ms_of([&] {
        const Content crowded = load_content(folders);
        Simulation simulation = band_of(crowded, 8);
        ms_a_day(simulation, 1);
    });
}

struct Crowd {
    std::string_view name;
    std::string_view unit;
    int smaller = 0;
    double (*cost)(const Content&, int) = nullptr;
};

constexpr std::array crowds{
    Crowd{"awake", "ms_a_turn", 2000, ms_a_turn_awake},
    Crowd{"members", "ms_a_day", 4, ms_a_day_with_members},
    Crowd{"dropped", "ms_a_day", 1000, ms_a_day_with_dropped},
    Crowd{"built", "ms_a_day", 200, ms_a_day_with_built},
    Crowd{"entries", "ms", 4000, ms_with_entries},
};

} // namespace

void bench_scaling(const Content& content, Figures& figures) {
    for (const Crowd& crowd : crowds) {
        const auto best_of_two = [&](int size) {
            return figures[fmt::format("{}_{}_{}", crowd.name, size, crowd.unit)] =
                       std::min(crowd.cost(content, size), crowd.cost(content, size));
        };
        const double smaller = best_of_two(crowd.smaller);
        figures[fmt::format("{}_tenfold_ratio", crowd.name)] =
            best_of_two(10 * crowd.smaller) / smaller;
    }
}

} // namespace ochre
