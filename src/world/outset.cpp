#include "world/outset.hpp"

namespace ochre {
namespace {

constexpr double from_water_m = 24;
constexpr std::size_t regions_tried = 150;

bool is_barren(const Catalog<Biome>& biomes, const Atlas& atlas, Cell cell) {
    const double mean_c = mean_temperature_c(centre_of(cell, region_m), atlas[cell].level_m);
    const auto unlike = [&](const Biome& biome) {
        return std::pair(biome.lies != Lies::inland, misfit(biome, mean_c, atlas[cell].rain_mm));
    };
    return std::ranges::min_element(biomes, {}, unlike)->barren;
}

/// Whether the land there is barren, but a fortnight's march to the south meets no sea and ends
/// well within land that can be lived in.
bool is_near_edge_of_barrens(const Catalog<Biome>& biomes, const Atlas& atlas, Cell from) {
    constexpr double march_m = 300'000;
    constexpr double well_within_m = 60'000;
    for (int step = 1; step * region_m < march_m; ++step) {
        const Cell cell{from.x, from.z + step};
        if (atlas[cell].water == Standing::sea ||
            (step * region_m > march_m - well_within_m && is_barren(biomes, atlas, cell))) {
            return false;
        }
    }
    return is_barren(biomes, atlas, from);
}

/// Lower is better.
double drawbacks(const Atlas& atlas, Cell cell, const Biome& biome, const Scenario& scenario) {
    const Region& region = atlas[cell];
    const Region& next = atlas[atlas.downstream(cell)];
    const double mean_c = mean_temperature_c(centre_of(cell, region_m), region.level_m);
    const bool misplaced = (biome.lies == Lies::shore) != (next.water == Standing::sea) ||
                           next.water == Standing::lake;
    // A river that looks like one, and that can be waded.
    const double off_width =
        std::max({0.0, 10.0 - region.half_width_m, region.half_width_m - 14.0});
    return misfit(biome, mean_c, region.rain_mm) + 3 * std::abs(region.rugged - scenario.rugged) +
           std::min(1.0, 0.3 * off_width) + (misplaced ? 10 : 0) +
           (region.level_m - next.level_m) / 200;
}

Outset bank_at(const Drainage& drainage, Cell cell, double share) {
    const Vec2 middle = drainage.along_valley(cell, share);
    const Vec2 ahead = drainage.along_valley(cell, share + 0.02);
    Vec2 place = middle;
    for (int step = 0; step < 200 && drainage.at(place).to_water_m < from_water_m; ++step) {
        place = place - right_of(unit(ahead - middle));
    }
    return {place, unit(ahead - place)};
}

} // namespace

bool is_fit_for_camp(const Terrain& terrain, Vec2 place) {
    constexpr double camp_half_m = 9;
    const Drainage* drainage = terrain.drainage();
    if (drainage == nullptr || !terrain.spec().sculpting) {
        return true;
    }
    const Relief middle = terrain.relief(place);
    const auto is_level = [&](Vec2 way) {
        return std::abs(terrain.relief(place + way * camp_half_m).ground - middle.ground) < 1.6;
    };
    // From a camp by a gorge, every errand would go round its walls.
    return middle.rill.to_edge_m() > 1.5 * camp_half_m &&
           drainage->at(place).river.stretch != RiverStretch::gorge && is_level({1, 0}) &&
           is_level({-0.5, 0.87}) && is_level({-0.5, -0.87});
}

Outset find_outset(const Content& content, const Terrain& terrain, const Scenario& scenario) {
    const Drainage* drainage = terrain.drainage();
    if (drainage == nullptr) {
        return {};
    }
    const Atlas& atlas = *drainage->atlas();
    const Biome& biome = content[scenario.biome];
    std::vector<std::pair<double, Cell>> regions;
    Atlas::each_region([&](Cell cell) {
        if (atlas[cell].water == Standing::none && atlas[cell].half_width_m > 0) {
            const bool is_too_deep =
                biome.barren && !is_near_edge_of_barrens(content.all<Biome>(), atlas, cell);
            regions.emplace_back(drawbacks(atlas, cell, biome, scenario) + (is_too_deep ? 5 : 0),
                                 cell);
        }
    });
    const auto tried = static_cast<std::ptrdiff_t>(std::min(regions.size(), regions_tried));
    std::ranges::partial_sort(regions, regions.begin() + tried);
    regions.resize(tried);

    for (const auto& [ignored, cell] : regions) {
        // From the middle of the valley back towards its head, in steps of about 80 m.
        for (int step = 0; step < 50; ++step) {
            const Outset outset = bank_at(*drainage, cell, 0.5 - 0.01 * step);
            const Relief relief = terrain.relief(outset.place);
            const Cover cover = cover_for(content.all<Biome>(), outset.place, relief);
            const Drained drained = drainage->at(outset.place);
            if (cover.first == &biome && cover.share < 0.05 && relief.to_water_m >= 5 &&
                is_fit_for_camp(terrain, outset.place) &&
                drained.river.stretch == RiverStretch::plain &&
                drained.to_water_m >= from_water_m) {
                return outset;
            }
        }
    }
    return bank_at(*drainage, regions.at(0).second, 0.1);
}

} // namespace ochre
