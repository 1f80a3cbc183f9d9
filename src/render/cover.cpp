#include "render/tile.hpp"

#include "core/random.hpp"
#include "render/crag.hpp"

namespace ochre {
namespace {

/// From this level on only every other plot is drawn, its feature a little larger.
constexpr int thinned_from_level = 4;
/// What is lower than this is too squat to be a cut-out.
constexpr float lowest_cut_out_m = 3;

Vec2 facing_of(Cell cell) {
    return unit(Dice(0, "stance", cell.x, cell.z).within(1));
}

/// What is low lies along the ground, and the rest stands upright on it.
glm::vec2 slope_hugged(const Land& land, const Plot& plot) {
    const Vec2 slope = plot.feature->solid || plot.feature->height_m >= 1
                           ? Vec2{}
                           : land.terrain().slope(on_map(plot.base));
    return {slope.x, slope.z};
}

class CoverBuilder {
public:
    CoverBuilder(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key)
        : shape_(shape), land_(land), rigs_(rigs), key_(key), origin_(at_height(key.corner(), 0)) {}

    void build() {
        const int plots = static_cast<int>(key_.side_m() / plot_m);
        const bool thinned = key_.level >= thinned_from_level;
        for (int z = 0; z < plots; ++z) {
            for (int x = thinned ? z % 2 : 0; x < plots; x += thinned ? 2 : 1) {
                const Cell cell{key_.cell.x * plots + x, key_.cell.z * plots + z};
                add_feature(cell);
                if (key_.level <= smooth_to_level) {
                    add_undergrowth(cell);
                }
            }
        }
    }

    void add_centrepiece(const LandmarkSite& site) {
        const Cell cell = cell_of(site.centre, plot_m);
        if (const Plot plot = land_.scatter(cell); plot.feature != nullptr) {
            append(shape_.faceted, rigs_[plot.feature->model].still(Detail::middle),
                   stance_of(land_, plot, cell, origin_));
        }
    }

private:
    /// The nearest that the eye can be to a tile of this level.
    double nearest_m() const { return key_.level == 0 ? 0 : key_.side_m() * 1.2; }

    void plant(Planted planted) {
        const Rig& rig = rigs_[planted.model];
        const bool is_tree =
            rigs_.grows(planted.model) && rig.silhouette().top_m > lowest_cut_out_m;
        if (is_tree) {
            shape_.crowns.push_back({planted.place, rig.silhouette().top_m * planted.scale,
                                     rig.silhouette().waist.y * planted.scale,
                                     rig.silhouette().sheds});
        }
        if (key_.level <= planted_to_level) {
            shape_.planted.push_back(planted);
            return;
        }
        auto [entry, fresh] = far_.try_emplace(planted.model);
        if (fresh) {
            entry->second = is_tree ? rig.silhouette().cut_out(key_.level == planted_to_level + 1)
                                    : rig.still(Detail::far);
        }
        append(shape_.faceted, entry->second,
               placed(planted.place, {planted.facing.x, 0, planted.facing.y}, planted.scale),
               glm::vec3(planted.light));
    }

    /// Far into a wood on a valley's floor, where the trees in front hide most of those behind.
    bool is_lost_in_wood(Vec2 place) const {
        const Relief relief = land_.terrain().relief(place);
        return key_.level > planted_to_level && relief.above_valley() < 45 &&
               land_.woodland(place, relief, land_.cover(place, relief)) > 0.9;
    }

    void add_feature(Cell cell) {
        const Plot plot = land_.scatter(cell);
        if (plot.feature == nullptr || plot.feature->seen_to_m <= nearest_m()) {
            return;
        }
        const Vec2 place = on_map(plot.base);
        if (const std::optional<LandmarkSite> site = land_.terrain().landmark_by(place);
            site && site->centre == place && key_.level > planted_to_level) {
            return;
        }
        Dice dice(0, "tint", cell.x, cell.z);
        const bool lost = is_lost_in_wood(place);
        const double thinned = key_.level > smooth_to_level ? 0.74 : 0.35;
        if (dice.chance(plot.feature->height_m < lowest_cut_out_m ? 1 : thinned) && lost) {
            return;
        }
        const Cave* cave = land_.caves().over(place);
        const Vec2 facing = facing_of(cell);
        const Planted planted{
            .model = plot.feature->model,
            .place = to_gl(plot.base - origin_),
            .facing = {facing.x, facing.z},
            .scale = static_cast<float>(
                plot.scale *
                (key_.level >= thinned_from_level || (lost && thinned > 0.5) ? 1.3 : 1)),
            .light = static_cast<float>(dice.between(0.84, 1.14)),
            .open =
                static_cast<float>(cave != nullptr ? cave_mouth_light * cave->openness(place) : 1),
            .seen_m = static_cast<float>(plot.feature->seen_to_m),
            .slope = key_.level <= planted_to_level ? slope_hugged(land_, plot) : glm::vec2()};
        plant(planted);
        if (plot.feature->radius_m >= 0.8 && cave == nullptr) {
            add_drift(place, dice);
        }
    }

    void add_drift(Vec2 place, Dice& dice) {
        if (const ModelId drift = key_.level == 0 ? land_.biome_at(place).drift : ModelId{}) {
            plant({.model = drift,
                   .kind = Planted::Kind::drift,
                   .place = to_gl(at_height(place, land_.terrain().ground(place)) - origin_),
                   .scale = static_cast<float>(dice.between(0.8, 1.5)),
                   .seen_m = 80});
        }
    }

    void add_clump(const Undergrowth& growth, Vec2 place, double seen_m, double light, Dice dice) {
        const Terrain& terrain = land_.terrain();
        const Relief relief = terrain.relief(place);
        const Vec2 slope = terrain.slope(place);
        if (relief.to_water_m < -0.5 || relief.rill.to_edge_m() < 0.1 || length(slope) > 0.85) {
            return;
        }
        const Vec2 facing = unit(dice.within(1));
        plant({.model = growth.model,
               .kind = Planted::Kind::undergrowth,
               .place = to_gl(
                   at_height(place, terrain.ground(place) - 0.05 * length(slope) * growth.width_m) -
                   origin_),
               .facing = {facing.x, facing.z},
               .scale = static_cast<float>(dice.between(0.7, 1.3)),
               .light = static_cast<float>(dice.between(0.86, 1.14) * mix(1, light, 0.7)),
               .seen_m = static_cast<float>(seen_m * dice.between(0.55, 1)),
               .slope = {slope.x, slope.z}});
    }

    void add_undergrowth(Cell cell) {
        const Vec2 centre = centre_of(cell, plot_m);
        if (is_lost_in_wood(centre) && Dice(0, "thinned", cell.x, cell.z).chance(0.6)) {
            return;
        }
        const Relief relief = land_.terrain().relief(centre);
        const Cover cover = land_.cover(centre, relief);
        const Brush brush = land_.brush_at(centre, relief, cover);
        for (const auto& [name, growth] : cover.first->undergrowth) {
            // In a wood, what is nearer soon hides it.
            const double seen_m =
                (36 + 34 * growth.height_m + 4 * growth.width_m) *
                mix(1, 0.6, brush.wood * ramp(0.2, 0.5, cover.mixed(&Biome::canopy)));
            Dice dice(hash_text(name), "undergrowth", cell.x, cell.z);
            const double clumps = brush.share_of(growth) * plot_m * plot_m /
                                  (pi / 4 * growth.width_m * growth.width_m);
            const auto count = seen_m > 1.1 * nearest_m() ? floor_of(clumps + dice.fraction()) : 0;
            for (int clump = 0; clump < count; ++clump) {
                const Vec2 place =
                    centre + Vec2{dice.between(-0.5, 0.5), dice.between(-0.5, 0.5)} * plot_m;
                add_clump(growth, place, seen_m, light_under_trees(cover, place, brush.wood),
                          Dice(dice.bits(), "clump"));
            }
        }
        if (Dice dice(0, "drift", cell.x, cell.z);
            key_.level == 0 && relief.to_water_m > plot_m && !land_.going(cell).crag &&
            dice.chance(0.5 * land_.going(cell).drift - 0.4)) {
            add_drift(centre + dice.within(3), dice);
        }
    }

    TileShape& shape_;
    const Land& land_;
    const Rigs& rigs_;
    TileKey key_;
    Vec3 origin_;
    /// How each model is drawn on a far tile.
    std::map<ModelId, Triangles> far_;
};

} // namespace

glm::mat4 stance_of(const Land& land, const Plot& plot, Cell cell, Vec3 origin) {
    glm::mat4 stance = placed(to_gl(plot.base - origin), to_gl(at_height(facing_of(cell), 0)),
                              static_cast<float>(plot.scale));
    const glm::vec2 slope = slope_hugged(land, plot);
    for (const int axis : {0, 2}) {
        stance[axis].y += glm::dot(slope, {stance[axis].x, stance[axis].z});
    }
    return stance;
}

void add_cover(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key) {
    CoverBuilder builder(shape, land, rigs, key);
    const double half = key.side_m() / 2;
    const Vec2 middle = key.corner() + Vec2{half, half};
    const auto is_in_tile = [&](Vec2 place) { return cell_of(place, key.side_m()) == key.cell; };
    land.each_landmark_near(middle, 1.5 * half,
                            [&](const LandmarkSite& site, const Landmark& /*kind*/) {
                                if (key.level > planted_to_level && is_in_tile(site.centre)) {
                                    builder.add_centrepiece(site);
                                }
                            });
    if (key.level > thinned_from_level) {
        return;
    }
    builder.build();
    each_cell_near(middle, half, region_m, [&](Cell region) {
        if (const Cave* cave = land.caves().in(region);
            cave != nullptr && is_in_tile(cave->centre)) {
            add_crag(shape.rock, land, rigs, *cave, key.corner(), key.level <= planted_to_level);
        }
    });
}

} // namespace ochre
