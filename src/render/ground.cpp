#include "render/tile.hpp"

#include "core/random.hpp"
#include "render/bintree.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

/// By level: coarser cells than this are cut up where there is a bank, so that no river is lost.
/// Beyond 2 km one is seldom a pixel wide.
constexpr ForEach<Preset, std::array<double, 7>> widest_bank_cell_m{
    {{{16, 16, 16, 16, 16, 32, 128}, {16, 16, 16, 16, 16, 16, 32}}}};

struct Sample {
    Vec2 place;
    Relief relief;
    Cover cover;
    glm::vec3 soil{};
    glm::vec3 rock{};
    double openness = 1;
    /// Of the ground round it, where that is shaded smoothly.
    std::optional<glm::vec3> normal;
    double scoured = 0;
};

/// A corner of a brook or a pool, and the measures that its edges are cut by.
struct Wetted {
    glm::vec3 position{};
    float from_brook_m = 0;
    float to_pool_m = 0;
};

/// The part of a convex outline where `measure` is negative.
std::vector<Wetted> clipped(const std::vector<Wetted>& outline, const auto& measure) {
    std::vector<Wetted> inside;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Wetted& here = outline[i];
        const Wetted& next = outline[(i + 1) % outline.size()];
        if (measure(here) < 0) {
            inside.push_back(here);
        }
        if ((measure(here) < 0) != (measure(next) < 0)) {
            const float share = measure(here) / (measure(here) - measure(next));
            inside.push_back({glm::mix(here.position, next.position, share),
                              glm::mix(here.from_brook_m, next.from_brook_m, share),
                              glm::mix(here.to_pool_m, next.to_pool_m, share)});
        }
    }
    return inside;
}

/// Where the water's edge crosses between a wet and a dry sample.
Sample edge_between(const Sample& a, const Sample& b) {
    const double share = a.relief.to_water_m / (a.relief.to_water_m - b.relief.to_water_m);
    const double level = mix(a.relief.water, b.relief.water, share);
    return {a.place + (b.place - a.place) * share,
            {.ground = level, .water = level, .white_water = a.relief.white_water},
            a.cover,
            (a.relief.to_water_m < 0 ? b : a).soil * 0.8F,
            a.rock};
}

class GroundBuilder {
public:
    GroundBuilder(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key, Preset preset)
        : shape_(shape), land_(land), rigs_(rigs), origin_(key.corner()),
          cell_m_(key.side_m() / tile_cells),
          bank_cell_m_(widest_bank_cell_m[preset].at(key.level)),
          smooth_(key.level <= smooth_to_level) {}

    void build() {
        for (int z = 0; z <= tile_cells; ++z) {
            for (int x = 0; x <= tile_cells; ++x) {
                grid_.push_back(sample(origin_ + Vec2{x * cell_m_, z * cell_m_}));
                if (smooth_) {
                    round_off(grid_.back());
                }
            }
        }
        const Bintree tree([&](Cell middle, Cell from, Cell to) {
            return smooth_ || shows(sample_at(middle), sample_at(from), sample_at(to));
        });
        for (const auto& [first, second, apex] : tree.triangles()) {
            const Cell cell{std::min(first.x, second.x), std::min(first.z, second.z)};
            const std::array<Cell, 4> square{
                {cell, {cell.x + 1, cell.z}, {cell.x + 1, cell.z + 1}, {cell.x, cell.z + 1}}};
            if (std::abs(first.x - second.x) != 1 ||
                !std::ranges::all_of(square, [&](Cell point) { return tree.keeps(point); })) {
                add_triangle({sample_at(first), sample_at(second), sample_at(apex)});
            } else if (apex.z == cell.z) {
                add_cell({sample_at(square[0]), sample_at(square[1]), sample_at(square[2]),
                          sample_at(square[3])});
            }
        }
        Cell last;
        Cell point;
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            for (int step = 0; step < tile_cells; ++step) {
                point = {point.x + way.x, point.z + way.z};
                if (tree.keeps(point)) {
                    add_skirt(sample_at(std::exchange(last, point)), sample_at(point));
                }
            }
        }
    }

private:
    const Sample& sample_at(Cell point) const {
        return grid_[point.z * (tile_cells + 1) + point.x];
    }

    /// Whether leaving out a point between two others would be seen, from as near as the tile is.
    bool shows(const Sample& middle, const Sample& from, const Sample& to) const {
        const double off_m = position(middle).y - (position(from).y + position(to).y) / 2;
        const double off_colour = glm::distance(middle.soil, (from.soil + to.soil) / 2.0F);
        return std::abs(middle.relief.to_water_m) < (bank_cell_m_ < 64 ? 1.5 : 0.4) * cell_m_ ||
               (middle.relief.to_water_m < 0) != (from.relief.to_water_m < 0) ||
               (middle.relief.to_water_m < 0) != (to.relief.to_water_m < 0) ||
               std::abs(off_m) > 0.045 * cell_m_ ||
               off_colour > mix(0.2, 0.08, ramp(20, 120, middle.relief.above_valley()));
    }

    /// The ground takes the colour of what grows on it, the more so where no clumps are drawn.
    glm::vec3 overgrown(const Sample& at, const Soil& soil) const {
        glm::vec3 colour = soil.colour;
        if (cell_m_ > 16) {
            return colour;
        }
        const Brush brush = land_.brush_at(at.place, at.relief, at.cover);
        for (const auto& [name, growth] : at.cover.first->undergrowth) {
            const double share = brush.share_of(growth) * mix(2, 3.5, ramp(2, 8, cell_m_));
            colour = blend(colour,
                           rigs_[growth.model].silhouette().colour *
                               static_cast<float>(0.9 * soil.light),
                           std::min(0.6, share));
        }
        return colour;
    }

    Sample sample(Vec2 place) const {
        Sample at{place, land_.terrain().relief(place)};
        at.cover = land_.cover(place, at.relief);
        const Soil soil = soil_at(land_, at.cover, place, at.relief);
        at.rock = soil.rock;
        // Far woods have few trees drawn or none, so the ground takes their darkness.
        const glm::vec3 woods = colour_of(at.cover, &Biome::wood) * glm::vec3(0.55F, 0.75F, 0.9F);
        at.soil = blend(overgrown(at, soil), woods, ramp(8, 64, cell_m_) * soil.woodland);
        const Cave* cave = cell_m_ <= 32 ? land_.caves().near(place, 5) : nullptr;
        if (cave != nullptr && cell_m_ > 4) {
            // So coarse a pit would show round the crag.
            at.relief.ground =
                cave->hill_m > 0 ? cave->floor_m + cave->hillside_m(place) : at.relief.ground;
        } else if (cave != nullptr) {
            const double inside = ramp(5, -1, distance(place, cave->centre) - cave->radius_m);
            at.soil = blend(at.soil,
                            glm::vec3(0.55F, 0.45F, 0.33F) *
                                static_cast<float>(1 + 0.2 * noise(5, place, 5)),
                            inside);
            at.openness = cave->covers(place) ? cave_mouth_light * cave->openness(place) : 1;
        }
        return at;
    }

    /// Gives it a normal, darkens it in a hollow, and lets the wind scour a crest.
    void round_off(Sample& at) const {
        const auto rise_m = [&](Vec2 way) {
            const Relief there = land_.terrain().relief(at.place + way * cell_m_);
            return there.ground_or_water() - std::max(at.relief.ground, at.relief.water);
        };
        const glm::dvec4 rises{rise_m({-1, 0}), rise_m({1, 0}), rise_m({0, -1}), rise_m({0, 1})};
        // A cliff beside it is faceted, and must not tilt it.
        const glm::dvec4 gentle = glm::clamp(rises, -0.8 * cell_m_, 0.8 * cell_m_);
        at.normal =
            glm::normalize(glm::dvec3(gentle.x - gentle.y, 2 * cell_m_, gentle.z - gentle.w));
        const double sunk_m = glm::dot(gentle, glm::dvec4(8)) / (cell_m_ * cell_m_);
        at.soil *= static_cast<float>(1 - 0.3 * std::clamp(sunk_m, -0.4, 0.5));
        at.scoured = ramp(0.5, 0, drift_of(sunk_m));
    }

    glm::vec3 position(const Sample& at) const {
        return to_gl(at_height(at.place - origin_, std::max(at.relief.ground, at.relief.water)));
    }

    /// Corners go clockwise from the north-west.
    void add_cell(const std::array<Sample, 4>& corners) {
        const double side = corners[1].place.x - corners[0].place.x;
        const bool bank = std::ranges::any_of(corners, [&](const Sample& corner) {
            return std::abs(corner.relief.to_water_m) < 0.6 * side;
        });
        if (side <= bank_cell_m_ || !bank) {
            // The same cut as in Terrain::ground.
            add_triangle({corners[0], corners[2], corners[1]});
            add_triangle({corners[0], corners[3], corners[2]});
            return;
        }
        const auto at = [&](int x, int z) {
            return sample(corners[0].place + Vec2{x * side / 2, z * side / 2});
        };
        for (const auto& [x, z] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            add_cell({at(x, z), at(x + 1, z), at(x + 1, z + 1), at(x, z + 1)});
        }
    }

    /// Cuts the triangle along the water's edge.
    void add_triangle(const std::array<Sample, 3>& corners) {
        std::vector<Sample> dry;
        std::vector<Sample> wet;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Sample& here = corners[i];
            const Sample& next = corners[(i + 1) % corners.size()];
            (here.relief.to_water_m < 0 ? wet : dry).push_back(here);
            if ((here.relief.to_water_m < 0) != (next.relief.to_water_m < 0)) {
                dry.push_back(edge_between(here, next));
                wet.push_back(dry.back());
            }
        }
        for (std::size_t i = 2; i < dry.size(); ++i) {
            add_land(dry[0], dry[i - 1], dry[i]);
        }
        if (wet.empty() && smooth_) {
            add_rills(corners);
        }
        for (std::size_t i = 2; i < wet.size(); ++i) {
            for (const Sample& corner : {wet[0], wet[i - 1], wet[i]}) {
                shape_.water.push_back(water_vertex(corner));
            }
            if (cell_m_ == Terrain::lattice_m) {
                add_bed({wet[0], wet[i - 1], wet[i]});
            }
        }
    }

    static Dice dice_at(Vec2 place) { return {0, "facet", floor_of(place.x), floor_of(place.z)}; }

    Vertex water_vertex(const Sample& at) const {
        Dice dice = dice_at(at.place);
        const double depth = ramp(0, 6, -at.relief.to_water_m);
        const Vec3 phases{dice.between(-1, 1), dice.between(-1, 1), at.relief.white_water};
        return {position(at), packed_normal(to_gl(phases)),
                packed_colour(
                    blend(colour_of(at.cover, &Biome::shallow), colour_of(at.cover, &Biome::deep),
                          depth),
                    static_cast<float>(mix(0.2, 1, ramp(-1, 2.6, -at.relief.above_valley()))))};
    }

    void add_rill(const std::vector<Wetted>& outline, const Sample& by, glm::vec3 normal,
                  glm::vec3 colour, float white) {
        for (std::size_t i = 2; i < outline.size(); ++i) {
            for (const Wetted& corner : {outline[0], outline[i - 1], outline[i]}) {
                Dice dice = dice_at(origin_ + Vec2{corner.position.x, corner.position.z});
                const Vec3 phases{dice.between(-1, 1), dice.between(-1, 1), white};
                shape_.water.push_back(
                    {corner.position + normal * static_cast<float>(0.03 * cell_m_),
                     packed_normal(to_gl(phases), static_cast<float>(1 - by.openness)),
                     packed_colour(colour, 0.55F + 0.45F * white)});
            }
        }
    }

    /// Lays any brook or pool over the face.
    void add_rills(const std::array<Sample, 3>& corners) {
        std::vector<Wetted> face;
        face.reserve(corners.size());
        for (const Sample& at : corners) {
            face.push_back({position(at), at.relief.rill.from_brook_m, at.relief.rill.to_pool_m});
        }
        const glm::vec3 normal = normal_of(face[0].position, face[1].position, face[2].position);
        const Sample& by = corners[0];
        const glm::vec3 clear =
            blend(colour_of(by.cover, &Biome::shallow), colour_of(by.cover, &Biome::deep), 0.35);
        if (const auto pool = clipped(face, [](const Wetted& at) { return at.to_pool_m; });
            !pool.empty() && normal.y > 0.95F) {
            const std::optional<SitedLandmark> site = land_.landmark_by(by.place);
            add_rill(pool, by, {0, 1, 0},
                     site && site->holds(by.place)
                         ? to_gl(site->kind->water)
                         : blend(clear, by.soil * 0.4F,
                                 0.7 * std::max<double>(by.relief.footing.bog, 1 - by.openness)),
                     0);
        }
        // Further out, the measure may have jumped from one brook to the next.
        const auto is_by_brook = [&](const Wetted& at) {
            return std::abs(at.from_brook_m) < 3 * cell_m_;
        };
        if (std::ranges::all_of(face, is_by_brook)) {
            const auto within = [this](float side) {
                return [this, side](const Wetted& at) {
                    const double swell =
                        noise(side > 0 ? 3 : 4, origin_ + Vec2{at.position.x, at.position.z}, 6);
                    return side * at.from_brook_m -
                           Rill::brook_half_m * static_cast<float>(1 + 0.6 * swell);
                };
            };
            add_rill(clipped(clipped(face, within(1)), within(-1)), by, normal,
                     blend(clear, by.soil * 0.5F, 0.4),
                     static_cast<float>(mix(0.15, 1, ramp(0.97, 0.8, normal.y))));
        }
    }

    void add_bed(const std::array<Sample, 3>& corners) {
        const auto low = [&](const Sample& at) {
            return to_gl(at_height(at.place - origin_, at.relief.ground));
        };
        const glm::vec3 normal = normal_of(low(corners[0]), low(corners[1]), low(corners[2]));
        const auto mottle =
            static_cast<float>(dice_at(corners[0].place + corners[2].place).between(0.6, 0.85));
        for (const Sample& at : corners) {
            const glm::vec3 colour =
                blend(colour_of(at.cover, &Biome::shore), colour_of(at.cover, &Biome::deep),
                      0.4 * ramp(0, 9, -at.relief.above_valley()));
            shape_.bed.push_back({low(at), packed_normal(normal), packed_colour(colour * mottle)});
        }
    }

    /// Soil blends from corner to corner; rock and snow take whole facets.
    Vertex land_vertex(const Sample& at, glm::vec3 normal, const Sample& facet) const {
        const bool rounded = at.normal && normal.y > 0.78F;
        const Sample& rolled = rounded ? at : facet;
        Dice dice = dice_at(rolled.place);
        const double height = rolled.relief.above_valley() * dice.between(0.9, 1.1);
        normal = rounded ? *at.normal : normal;
        const double bare = std::max(ramp(0.8, 0.72, normal.y),
                                     ramp(1.15, 1.5, height / at.cover.mixed(&Biome::tree_line_m)));
        const bool snowy =
            height > at.cover.mixed(&Biome::snow_line_m) * (1 + 0.6 * ramp(0.75, 0.4, normal.y));
        // A cliff shows its beds.
        const auto bedded = static_cast<float>(1 + 0.13 * ramp(0.7, 0.4, normal.y) *
                                                       noise(6, {rolled.relief.ground, 0.3}, 2.2));
        const glm::vec3 colour =
            snowy ? colour_of(at.cover, &Biome::snow) : blend(at.soil, at.rock * bedded, bare);
        const auto mottle = static_cast<float>(1 + dice.between(-1, 1) * (0.03 + 0.06 * bare));
        return {position(at), packed_normal(normal),
                packed_colour(colour * mottle, static_cast<float>(at.openness)), Finish::soil,
                static_cast<std::uint8_t>(255 * at.scoured)};
    }

    void add_land(const Sample& a, const Sample& b, const Sample& c) {
        const glm::vec3 normal = normal_of(position(a), position(b), position(c));
        const Sample facet{
            (a.place + b.place + c.place) * (1.0 / 3),
            {(a.relief.ground + b.relief.ground + c.relief.ground) / 3, a.relief.water}};
        for (const Sample* corner : {&a, &b, &c}) {
            shape_.ground.push_back(land_vertex(*corner, normal, facet));
        }
    }

    /// A wall below the tile's edge, which hides the gap to a coarser or finer neighbour.
    void add_skirt(const Sample& a, const Sample& b) {
        if (std::min(a.relief.to_water_m, b.relief.to_water_m) < 0) {
            return;
        }
        // Lit as the ground beside it, so that a gap doesn't show as a bright line.
        const glm::vec3 normal = normal_of(
            position(a), position(sample(b.place + right_of(b.place - a.place))), position(b));
        const Vertex left = land_vertex(a, normal, a);
        const Vertex right = land_vertex(b, normal, a);
        const double height = a.relief.above_valley();
        const auto lowered = [&](Vertex vertex) {
            vertex.position.y -= static_cast<float>(cell_m_ * (0.25 + 0.55 * ramp(2, 60, height)));
            return vertex;
        };
        shape_.ground.insert(shape_.ground.end(),
                             {left, right, lowered(left), right, lowered(right), lowered(left)});
    }

    TileShape& shape_;
    const Land& land_;
    const Rigs& rigs_;
    Vec2 origin_;
    double cell_m_;
    double bank_cell_m_;
    bool smooth_;
    /// Row by row.
    std::vector<Sample> grid_;
};

} // namespace

void add_ground(TileShape& shape, const Land& land, const Rigs& rigs, TileKey key, Preset preset) {
    GroundBuilder(shape, land, rigs, key, preset).build();
}

} // namespace ochre
