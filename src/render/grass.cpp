#include "render/tile.hpp"

#include "core/random.hpp"

namespace ochre {
namespace {

/// What the shader needs to know of a blade's tip.
glm::i8vec4 tip_normal(double height_m, bool flower = false) {
    return packed_normal({flower ? 1 : 0, std::min(height_m / 2, 1.0), 0}, 1);
}

/// A thick clump of fine blades, on ground that rises by `slope`.
void add_clump(Triangles& grass, Vec3 root, Vec2 slope, glm::vec3 soil, double height_m,
               Dice& dice) {
    constexpr int blades = 26;
    const double tall = height_m * dice.between(0.55, 1.35);
    const auto foot = packed_colour(soil * glm::vec3(0.6F, 0.7F, 0.56F));
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 out = dice.within(1) * dice.fraction();
        const Vec3 base = root + at_height(out * 0.75, dot(out, slope) * 0.75 - 0.02);
        const Vec3 half = at_height(unit(dice.within(1)) * 0.027, 0);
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
    constexpr int blades = 5;
    const double tall = height_m * dice.between(0.6, 1.7);
    const auto foot = packed_colour(soil * glm::vec3(0.58F, 0.68F, 0.52F));
    const auto tip = packed_colour(soil * glm::vec3(1.02F, 1.04F, 0.82F) *
                                   static_cast<float>(dice.between(0.8, 1.5)));
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 lean = dice.within(0.1 + 0.4 * tall);
        const Vec3 base = root + at_height(lean * 0.6, -0.02);
        const Vec3 half = at_height(unit(dice.within(1)) * 0.034, 0);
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

} // namespace

void add_grass(TileShape& shape, const Land& land, TileKey key, Preset preset) {
    const double side = key.side_m();
    Dice dice(0, "grass", key.cell.x, key.cell.z);
    const Cover cover = land.cover(key.corner(), land.terrain().relief(key.corner()));
    for (int tuft = 0; tuft < cover.mixed(&Biome::tufts_per_m2) * side * side; ++tuft) {
        const Vec2 offset{dice.between(0, side), dice.between(0, side)};
        const Vec2 place = key.corner() + offset;
        Triangles& grass =
            shape.grass.at((offset.x < side / 2 ? 0 : 1) + (offset.z < side / 2 ? 0 : 2));
        const Relief relief = land.terrain().relief(place);
        const Soil soil = soil_at(land, cover, place, relief);
        const Vec2 slope = land.terrain().slope(place);
        if (dice.chance(soil.turf) && relief.to_water_m > 1 && length(slope) < 0.8 &&
            relief.above_valley() < 1.2 * cover.mixed(&Biome::tree_line_m) &&
            land.caves().over(place) == nullptr) {
            const Vec3 root = at_height(offset, land.terrain().ground(place));
            const double height_m = cover.mixed(&Biome::tuft_height_m);
            preset == Preset::high ? add_clump(grass, root, slope, soil.colour, height_m, dice)
                                   : add_tuft(grass, root, soil.colour, height_m, dice);
            const double patch = land.terrain().noise_of(30, place, 9);
            if (dice.chance(cover.first->in_bloom * ramp(0.1, 0.4, std::abs(patch)))) {
                add_bloom(grass, root, cover.first->tuft_height_m,
                          patch > 0 ? cover.first->bloom : cover.first->other_bloom, dice);
            }
        }
    }
    for (Triangles& grass : shape.grass) {
        for (std::size_t i = 0; i < grass.size(); ++i) {
            grass[i].normal.z = static_cast<std::int8_t>(127 * (i - i % 3) / grass.size());
        }
    }
}

} // namespace ochre
