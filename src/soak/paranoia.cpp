#include "soak/paranoia.hpp"

#include "game/loop.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/state/table_hashes.hpp"

#include "save/save_file.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

bool is_same(const Tread& a, const Tread& b) {
    const auto bits = [](const Tread& going) {
        return std::array<int, 6>{going.steep, going.deep,  going.wet,
                                  going.crag,  going.solid, going.percent};
    };
    return bits(a) == bits(b);
}

bool has_same_plots(const World& world, const World& fresh, Vec2 place) {
    bool same = true;
    each_cell_near(place, 5 * plot_m, plot_m, [&](Cell cell) {
        const Plot old = world.land.plot(cell);
        const Plot anew = fresh.land.plot(cell);
        same = same && is_same(old, anew) && is_same(world.land.tread(cell), anew) &&
               old.feature == anew.feature && old.base == anew.base && old.cover == anew.cover;
    });
    return same;
}

bool has_same_tags(const World& world, const World& fresh, Vec2 place) {
    const Cell block = cell_of(place, Land::block_plots * plot_m);
    return std::ranges::all_of(world.content.all<Tag>(), [&](const Tag& tag) {
        const TagId id = world.content.id_of(tag);
        return world.land.plots_with(block, id) == fresh.land.plots_with(block, id);
    });
}

bool has_same_herds(const World& world, const World& fresh) {
    return std::ranges::all_of(world.ranges, [&](const auto& entry) {
        const NaturalHerd old = natural_herd(world, entry.first);
        const NaturalHerd anew = natural_herd(fresh, entry.first);
        return old.count == anew.count && old.home == anew.home;
    });
}

/// The land's caches are asked where people are; elsewhere the twin's run tries them.
std::set<std::string_view> stale_caches(const World& world, const World& fresh) {
    std::set<std::string_view> stale;
    const auto expect = [&](bool same, std::string_view cache) {
        if (!same) {
            stale.insert(cache);
        }
    };
    Agenda agenda = fresh.agenda;
    agenda.look_ahead();
    expect(world.agenda.quiet_until() <= agenda.quiet_until(), "the next duty");
    expect(world.grid == fresh.grid, "the grid");
    expect(has_same_herds(world, fresh), "natural herds");
    for (const auto& row : world.people) {
        const Vec2 place = world.place_of(row.id);
        const auto frost = [&](const World& of) {
            return std::pair(of.frost_at(place).snow_m, of.frost_at(place).ice_m);
        };
        const auto cave = [&](const World& of) {
            const Cave* found = of.land.caves().in(cell_of(place, region_m));
            return found != nullptr ? found->centre : Vec2{};
        };
        expect(has_same_plots(world, fresh, place), "plots");
        expect(has_same_tags(world, fresh, place), "tagged plots");
        expect(frost(world) == frost(fresh), "frost");
        expect(cave(world) == cave(fresh), "caves");
        expect(world.land.terrain().ground(place) == fresh.land.terrain().ground(place),
               "drainage");
    }
    return stale;
}

} // namespace

Paranoia::Paranoia(Simulation& simulation)
    : simulation_(simulation), earlier_witness_(simulation.witness) {
    simulation.witness = [this](Turns turn, const Command& command) {
        if (earlier_witness_) {
            earlier_witness_(turn, command);
        }
        commands_.emplace_back(turn, command);
    };
}

std::vector<std::string> Paranoia::differences() {
    const World& world = simulation_.view();
    const Content& content = world.content;
    std::vector<std::string> found;
    if (twin_) {
        const Turns since = twin_->now();
        for (const auto& [turn, command] : commands_) {
            run_through(*twin_, turn);
            twin_->apply(command);
        }
        run_through(*twin_, world.now);
        const std::string tables =
            differing_tables(table_hashes(content, world), table_hashes(content, twin_->view()));
        if (!tables.empty()) {
            found.push_back(
                fmt::format("a twin that was reloaded at turn {} differs in the tables: {}",
                            since.count, tables));
        }
    }
    commands_.clear();
    Save save = decode_save(content, encode_save(content, world, ""), &world.land.terrain());
    const World& fresh = twin_.emplace(content, std::move(save.state), save.terrain.get()).view();
    for (const std::string_view cache : stale_caches(world, fresh)) {
        found.push_back(fmt::format("the cache of {} is stale", cache));
    }
    return found;
}

} // namespace ochre
