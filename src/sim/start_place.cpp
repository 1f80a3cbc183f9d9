#include "sim/start_place.hpp"

#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

constexpr double searched_m = 100'000;

std::optional<Outset> before_landmark(const Land& land, LandmarkId wanted, const Content& content) {
    const Vec2 start = land.terrain().start().place;
    Nearest<std::optional<Outset>> nearest{searched_m};
    for (int within_m = 12'500; !nearest.found && within_m <= searched_m; within_m *= 2) {
        land.each_landmark_near(
            start, within_m, [&](const LandmarkSite& site, const Landmark& kind) {
                if (content.id_of(kind) == wanted) {
                    nearest.offer(Outset{site.approach(), unit(site.centre - site.approach())},
                                  distance(site.centre, start));
                }
            });
    }
    return nearest.found;
}

/// At the edge of its highest chamber, looking across it.
std::optional<Outset> in_deep_cave(const Land& land) {
    const Vec2 start = land.terrain().start().place;
    Nearest<std::optional<Outset>> nearest{searched_m};
    each_cell_near(start, 4 * region_m, region_m, [&](Cell region) {
        if (const Cave* cave = land.caves().in(region);
            cave != nullptr && cave->kind == CaveKind::deep_cave) {
            const Hollow& room = *std::ranges::max_element(cave->passage, {}, &Hollow::height_m);
            const Vec2 way = unit(room.place - cave->passage[room.from].place);
            nearest.offer(Outset{room.place - way * (0.6 * room.radius_m), way},
                          distance(cave->centre, start));
        }
    });
    return nearest.found;
}

Outset inland(const Land& land) {
    const Outset& bank = land.terrain().start();
    const Vec2 landward = land.terrain().landward(bank.place);
    for (int out_m = 240;; out_m += 10) {
        const Vec2 place = bank.place + landward * out_m;
        if (const Tread going = land.tread_at(place);
            out_m > 1000 || (going.is_passable() && !going.solid && !going.wet)) {
            return {place, bank.facing};
        }
    }
}

} // namespace

Outset start_place_of(const Land& land, const Scenario& scenario, const Content& content) {
    const Terrain& terrain = land.terrain();
    const Outset& bank = terrain.start();
    if (scenario.landmark) {
        return before_landmark(land, scenario.landmark, content).value_or(bank);
    }
    if (scenario.berth == Berth::river) {
        const Vec2 edge = terrain.waterside(bank.place).value_or(bank.place);
        const Vec2 landward = terrain.landward(edge);
        return {edge - landward * 10, right_of(landward)};
    }
    if (scenario.berth == Berth::inland || scenario.berth == Berth::cave_depths) {
        return scenario.berth == Berth::inland ? inland(land) : in_deep_cave(land).value_or(bank);
    }
    const Cave* cave = scenario.berth == Berth::bank ? nullptr : land.caves().nearest(bank.place);
    if (cave == nullptr) {
        return bank;
    }
    const Vec2 inward = unit(cave->hall() - cave->mouth());
    return scenario.berth == Berth::cave_mouth
               ? Outset{cave->mouth() - inward * 6, inward}
               : Outset{cave->hall(), cave->passage.size() > 2
                                          ? unit(cave->passage[2].place - cave->hall())
                                          : inward};
}

} // namespace ochre
