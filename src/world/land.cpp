#include "world/land.hpp"

#include "core/random.hpp"

namespace ochre {

Land::Land(const Content& content, const TerrainSpec& spec, BiomeId biome)
    : terrain_(spec), biome_(content[biome]), seed_(spec.seed),
      patches_(std::size_t{cached_patches} * cached_patches) {
    const auto add_those_of_biome = [&](const auto& catalog) {
        for (const Feature& feature : catalog) {
            if (contains(feature.biomes, biome)) {
                candidates_.push_back({&feature, hash_text(feature.id)});
            }
        }
    };
    add_those_of_biome(content.all<Plant>());
    add_those_of_biome(content.all<Deposit>());
}

const Plot& Land::plot(Cell cell) const {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto z = static_cast<std::uint32_t>(cell.z);
    const Cell corner{static_cast<std::int32_t>(x - x % patch_plots),
                      static_cast<std::int32_t>(z - z % patch_plots)};
    auto& patch = patches_[z / patch_plots % cached_patches * cached_patches +
                           x / patch_plots % cached_patches];
    if (!patch) {
        patch = std::make_unique<Patch>();
    }
    if (patch->corner != corner) {
        patch->corner = corner;
        patch->known.reset();
    }
    const std::size_t index = z % patch_plots * patch_plots + x % patch_plots;
    Plot& found = patch->plots[index];
    if (!patch->known[index]) {
        found = scatter(cell);
        const Vec2 centre = centre_of(cell, plot_m);
        const Relief middle = terrain_.relief(centre);
        found.passable = is_passable(centre, middle);
        found.wet = middle.to_water_m < 0.75 * plot_m;
        patch->known[index] = true;
    }
    return found;
}

Plot Land::scatter(Cell cell) const {
    // The margin leaves room for the widest feature, and for a body to pass between two.
    constexpr double leeway_m = plot_m / 2 - 1.9;
    constexpr double plot_ha = plot_m * plot_m / 10'000;
    if (candidates_.empty()) {
        return {};
    }
    Dice dice(seed_, "plot", cell.x, cell.z);
    const Vec2 point = centre_of(cell, plot_m) +
                       Vec2{dice.between(-leeway_m, leeway_m), dice.between(-leeway_m, leeway_m)};
    const Relief relief = terrain_.relief(point);
    if (relief.to_water_m < 1 || distance(point, terrain_.start().place) < 10) {
        return {};
    }
    const double wood = woodland(point, relief);
    const double bank = ramp(16, 6, relief.to_water_m);
    const double low =
        ramp(biome_.tree_line_m * 1.3, biome_.tree_line_m, relief.ground - relief.water);

    // Each feature rolls for itself, so a mod that adds one moves none of the others.
    const std::uint64_t plot_key = dice.bits();
    const Feature* winner = nullptr;
    double best = 1;
    for (const auto& [feature, key] : candidates_) {
        const double per_ha =
            mix(mix(feature->open_per_ha, feature->wood_per_ha, wood), feature->bank_per_ha, bank);
        const double roll = Dice(plot_key ^ key, "feature").fraction();
        if (const double chance = per_ha * plot_ha * low; roll < best * chance) {
            best = roll / chance;
            winner = feature;
        }
    }
    if (winner == nullptr) {
        return {};
    }
    return {.feature = winner,
            .base = at_height(point, terrain_.ground(point)),
            .scale = dice.between(0.7, 1.3)};
}

bool Land::is_passable(Vec2 centre, const Relief& middle) const {
    if (middle.water - middle.ground > deepest_wade_m) {
        return false;
    }
    constexpr double half = plot_m / 2;
    return std::ranges::all_of(
        std::array{Vec2{half, half}, Vec2{-half, half}, Vec2{half, -half}, Vec2{-half, -half}},
        [&](Vec2 offset) {
            const double corner = std::max(terrain_.relief(centre + offset).ground, middle.water);
            return std::abs(corner - middle.ground) < 0.75 * steepest_walk * length(offset);
        });
}

double Land::woodland(Vec2 point, const Relief& relief) const {
    const double low =
        ramp(biome_.tree_line_m, biome_.tree_line_m / 2, relief.ground - relief.water);
    return low > 0 ? low * terrain_.woodland(point, relief) : 0;
}

double Land::surface_under(Vec3 point) const {
    const double ground = terrain_.ground(on_map(point));
    if (const Plot& here = plot_at(on_map(point)); here.is_solid()) {
        const Cylinder solid = here.shape();
        const double top = solid.base.y + solid.height;
        if (top <= point.y && distance(on_map(point), on_map(solid.base)) <= solid.radius) {
            return std::max(top, ground);
        }
    }
    return ground;
}

double Land::water_depth(Vec2 point) const {
    const Relief relief = terrain_.relief(point);
    return std::max(0.0, relief.water - relief.ground);
}

} // namespace ochre
