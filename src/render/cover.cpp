#include "render/tile.hpp"

#include "core/random.hpp"
#include "render/crag.hpp"

namespace ochre {
namespace {

/// From this level on only every other plot is drawn, its feature a little larger.
constexpr int thinned_from_level = 4;

Detail detail_at(int level) {
    if (level == 0) {
        return Detail::near;
    }
    return level == 1 ? Detail::middle : Detail::far;
}

/// Far into a wood on a valley's floor, where the trees in front hide most of those behind.
bool is_lost_in_wood(const Land& land, Vec2 place) {
    const Relief relief = land.terrain().relief(place);
    return relief.above_valley() < 45 &&
           land.woodland(place, relief, land.cover(place, relief)) > 0.9;
}

/// A plant bends more the higher up it.
void let_sway(std::span<Vertex> plant, double foot_m) {
    for (Vertex& vertex : plant) {
        const double height_m = std::max(vertex.position.y - foot_m, 0.0);
        vertex.sway_cm =
            static_cast<std::uint8_t>(std::min(height_m * (3.5 + 0.2 * height_m), 150.0));
    }
}

void add_feature(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key, Cell cell) {
    const double nearest_m = key.level == 0 ? 0 : key.side_m() * 1.4;
    const bool is_far = key.level >= thinned_from_level - 1;
    Plot plot = land.scatter(cell);
    if (plot.feature == nullptr || plot.feature->seen_to_m <= nearest_m) {
        return;
    }
    Dice dice(0, "tint", cell.x, cell.z);
    const bool lost = is_far && is_lost_in_wood(land, on_map(plot.base));
    if (dice.chance(0.6) && lost) {
        return;
    }
    plot.scale *= key.level >= thinned_from_level || lost ? 1.25 : 1;
    const double light = dice.between(0.86, 1.14);
    const Vec3 tint = Vec3{dice.between(0.92, 1.1), 1, dice.between(0.92, 1.04)} * light;
    const std::size_t first = shape.solid.size();
    append(shape.solid, rigs[plot.feature->model].still(detail_at(key.level)),
           stance_of(plot, cell, at_height(key.corner(), 0)), to_gl(tint));
    if (!is_far && rigs.grows(plot.feature->model)) {
        let_sway(std::span(shape.solid).subspan(first), plot.base.y);
    }
}

void add_features(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key) {
    const int plots = static_cast<int>(key.side_m() / plot_m);
    const bool thinned = key.level >= thinned_from_level;
    for (int z = 0; z < plots; ++z) {
        for (int x = thinned ? z % 2 : 0; x < plots; x += thinned ? 2 : 1) {
            add_feature(shape, land, rigs, key, {key.cell.x * plots + x, key.cell.z * plots + z});
        }
    }
}

/// What the shader needs to know of a blade's tip.
glm::i8vec4 tip_normal(double height_m, bool flower = false) {
    return packed_normal({flower ? 1 : 0, std::min(height_m / 2, 1.0), 0}, 1);
}

/// A thick clump of fine blades, on ground that rises by `slope`.
void add_clump(Triangles& grass, Vec3 root, Vec2 slope, glm::vec3 soil, double height_m,
               Dice& dice) {
    constexpr int blades = 26;
    const double tall = height_m * dice.between(0.55, 1.35);
    const auto foot = packed_colour(soil * glm::vec3(0.74F, 0.8F, 0.7F));
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 out = dice.within(1) * dice.fraction();
        const Vec3 base = root + at_height(out * 0.75, dot(out, slope) * 0.75 - 0.02);
        const Vec3 half = at_height(unit(dice.within(1)) * 0.016, 0);
        const Vec2 lean = out * 0.2 + dice.within(0.3 * tall);
        const Vec3 top =
            base + at_height(lean, tall * dice.between(0.6, 1.2) * (1 - 0.5 * length(out)));
        const glm::vec3 tip =
            soil * blend({0.95F, 1.05F, 0.85F}, {1.45F, 1.3F, 1.05F}, dice.fraction());
        grass.push_back({to_gl(base - half), {}, foot});
        grass.push_back({to_gl(base + half), {}, foot});
        grass.push_back({to_gl(top), tip_normal(top.y - base.y), packed_colour(tip)});
    }
}

void add_tuft(Triangles& grass, Vec3 root, glm::vec3 soil, double height_m, Dice& dice) {
    constexpr int blades = 3;
    const double tall = height_m * dice.between(0.5, 1.5);
    const auto foot = packed_colour(soil * glm::vec3(0.55F, 0.64F, 0.5F));
    const auto tip = packed_colour(soil * glm::vec3(0.86F, 0.92F, 0.72F) *
                                   static_cast<float>(dice.between(0.85, 1.35)));
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 lean = dice.within(0.16);
        const Vec3 base = root + at_height(lean * 0.4, -0.02);
        const Vec3 half = at_height(unit(dice.within(1)) * 0.028, 0);
        const Vec3 top = base + at_height(lean, tall * dice.between(0.7, 1.2));
        grass.push_back({to_gl(base - half), {}, foot});
        grass.push_back({to_gl(base + half), {}, foot});
        grass.push_back({to_gl(top), tip_normal(top.y - base.y), tip});
    }
}

void add_bloom(Triangles& grass, Vec3 root, double height_m, Colour colour, Dice& dice) {
    const Vec3 head = root + Vec3{0, height_m, 0};
    const Vec3 half = at_height(unit(dice.within(1)) * 0.032, 0);
    const Vec3 across = at_height(right_of(on_map(half)), 0.025);
    // Its normal marks it as a flower, which shows only in summer.
    const auto stalk = packed_colour({0.25F, 0.4F, 0.16F});
    for (const double side : {-0.25, 0.25}) {
        grass.push_back({to_gl(root + half * side), packed_normal({1, 0, 0}), stalk});
    }
    grass.push_back({to_gl(head), tip_normal(height_m, true), stalk});
    for (const Vec3 corner :
         {head - half, head + half, head + across * 1.3, head - half, head + half, head - across}) {
        grass.push_back({to_gl(corner), tip_normal(height_m, true), packed_colour(to_gl(colour))});
    }
}

void add_grass(Triangles& grass, const Land& land, TileKey key, Preset preset) {
    const double side = key.side_m();
    Dice dice(0, "grass", key.cell.x, key.cell.z);
    const Cover cover = land.cover(key.corner(), land.terrain().relief(key.corner()));
    for (int tuft = 0; tuft < cover.mixed(&Biome::tufts_per_m2) * side * side; ++tuft) {
        const Vec2 offset{dice.between(0, side), dice.between(0, side)};
        const Vec2 place = key.corner() + offset;
        const Relief relief = land.terrain().relief(place);
        if (std::min(relief.to_water_m, relief.to_sea_m / 5) > dice.between(2.5, 6) &&
            relief.above_valley() < 1.2 * cover.mixed(&Biome::tree_line_m) &&
            land.caves().over(place) == nullptr) {
            const Vec3 root = at_height(offset, land.terrain().ground(place));
            const glm::vec3 soil =
                soil_colour(cover, place, relief, land.woodland(place, relief, cover));
            const double height_m = cover.mixed(&Biome::tuft_height_m);
            preset == Preset::high
                ? add_clump(grass, root, land.terrain().slope(place), soil, height_m, dice)
                : add_tuft(grass, root, soil, height_m, dice);
            const double patch = land.terrain().noise_of(30, place, 9);
            if (dice.chance(cover.first->in_bloom * ramp(0.1, 0.4, std::abs(patch)))) {
                add_bloom(grass, root, cover.first->tuft_height_m,
                          patch > 0 ? cover.first->bloom : cover.first->other_bloom, dice);
            }
        }
    }
    for (std::size_t i = 0; i < grass.size(); ++i) {
        grass[i].normal.z = static_cast<std::int8_t>(127 * (i - i % 3) / grass.size());
    }
}

} // namespace

glm::mat4 stance_of(const Plot& plot, Cell cell, Vec3 origin) {
    const Vec2 facing = unit(Dice(0, "stance", cell.x, cell.z).within(1));
    return placed(to_gl(plot.base - origin), to_gl(at_height(facing, 0)),
                  static_cast<float>(plot.scale));
}

void add_cover(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key, Preset preset) {
    if (key.level <= thinned_from_level) {
        add_features(shape, land, rigs, key);
        const double half = key.side_m() / 2;
        each_cell_near(key.corner() + Vec2{half, half}, half, region_m, [&](Cell region) {
            if (const Cave* cave = land.caves().in(region);
                cave != nullptr && cell_of(cave->centre, key.side_m()) == key.cell) {
                add_crag(shape.solid, land, rigs, *cave, key.corner());
            }
        });
    }
    if (key.level == 0) {
        add_grass(shape.grass, land, key, preset);
    }
}

} // namespace ochre
