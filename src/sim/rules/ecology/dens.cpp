#include "sim/rules/ecology/dens.hpp"

#include <algorithm>

namespace ochre {

Why check_claim(const World& world, Vec2 place) {
    const Cave* cave = world.land.caves().over(place);
    if (cave == nullptr) {
        return Why::no_cave;
    }
    if (world.chart.is_home(cave->region) && cave->covers(world.camp)) {
        return Why::needless;
    }
    const bool occupied = std::ranges::any_of(world.animals, [&](const auto& row) {
        return cave->covers(world.place_of(row.id)) && !world.herds[row.component.herd].master;
    });
    const bool held = std::ranges::any_of(world.bands, [&](const auto& row) {
        return distance(row.component.camp, cave->mouth()) < 100;
    });
    if (held) {
        return Why::not_yours;
    }
    return occupied ? Why::occupied : Why::none;
}

void claim_cave(World& world, EntityId person) {
    constexpr double evicted_m = 1500;
    const Cave& cave = *world.land.caves().over(world.place_of(person));
    world.chart.caves[cave.region] = true;
    world.chart.lived_in[cave.region] = world.now;
    world.camp = cave.hall();
    for (auto& [id, herd] : world.herds) {
        if (cave.covers(herd.home)) {
            herd.home = cave.centre + right_of(unit(cave.mouth() - cave.centre)) * evicted_m;
        }
    }
    world.report(person, event::CaveClaimed{});
}

} // namespace ochre
