#include "sim/rules/ecology/dens.hpp"

#include <algorithm>

namespace ochre {

Why check_claim(const World& world, EntityId person) {
    const Cave* cave = world.land.caves().over(world.place_of(person));
    const Band& own = world.band_of(person);
    if (cave == nullptr) {
        return Why::no_cave;
    }
    if (own.chart.is_home(cave->region) && cave->covers(own.camp)) {
        return Why::needless;
    }
    const bool occupied = std::ranges::any_of(world.animals, [&](const auto& row) {
        return cave->covers(world.place_of(row.id)) && !world.herds[row.component.herd].master;
    });
    const bool held = std::ranges::any_of(world.bands, [&](const auto& row) {
        return &row.component != &own && distance(row.component.camp, cave->mouth()) < 100;
    });
    if (held) {
        return Why::not_yours;
    }
    return occupied ? Why::occupied : Why::none;
}

void claim_cave(World& world, EntityId person) {
    constexpr double evicted_m = 1500;
    const Cave& cave = *world.land.caves().over(world.place_of(person));
    Band& band = world.band_of(person);
    band.chart.caves[cave.region] = true;
    band.chart.lived_in[cave.region] = world.now;
    band.camp = cave.hall();
    for (auto& [id, herd] : world.herds) {
        if (cave.covers(herd.home)) {
            herd.home = cave.centre + right_of(unit(cave.mouth() - cave.centre)) * evicted_m;
        }
    }
    world.report(person, event::CaveClaimed{});
}

} // namespace ochre
