#include "render/tile.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

/// Coarser cells than this are cut up where there is a bank, so that no river is lost.
constexpr double widest_bank_cell_m = 16;

glm::vec3 colour_of(const Cover& cover, Colour Biome::*colour) {
    return blend(to_gl(cover.first->*colour), to_gl(cover.second->*colour), cover.share);
}

struct Sample {
    Vec2 place;
    Relief relief;
    Cover cover;
    glm::vec3 soil{};
    double openness = 1;
};

/// Where the water's edge crosses between a wet and a dry sample.
Sample edge_between(const Sample& a, const Sample& b) {
    const double share = a.relief.to_water_m / (a.relief.to_water_m - b.relief.to_water_m);
    const double level = mix(a.relief.water, b.relief.water, share);
    return {a.place + (b.place - a.place) * share,
            {level, level, 0},
            a.cover,
            colour_of(a.cover, &Biome::shore) * 0.8F};
}

class GroundBuilder {
public:
    GroundBuilder(TileShape& shape, const Land& land, TileKey key)
        : shape_(shape), land_(land), origin_(key.corner()), cell_m_(key.side_m() / tile_cells) {}

    void build() {
        constexpr int across = tile_cells + 1;
        std::vector<Sample> grid;
        for (int z = 0; z < across; ++z) {
            for (int x = 0; x < across; ++x) {
                grid.push_back(sample(origin_ + Vec2{x * cell_m_, z * cell_m_}));
            }
        }
        const auto at = [&](int x, int z) -> const Sample& { return grid[z * across + x]; };
        for (int z = 0; z < tile_cells; ++z) {
            for (int x = 0; x < tile_cells; ++x) {
                add_cell({at(x, z), at(x + 1, z), at(x + 1, z + 1), at(x, z + 1)});
            }
            add_skirt(at(z, 0), at(z + 1, 0));
            add_skirt(at(tile_cells, z), at(tile_cells, z + 1));
            add_skirt(at(z + 1, tile_cells), at(z, tile_cells));
            add_skirt(at(0, z + 1), at(0, z));
        }
    }

private:
    Sample sample(Vec2 place) const {
        const Relief relief = land_.terrain().relief(place);
        // Far woods have few trees drawn or none, so the ground takes their darkness.
        const Cover cover = land_.cover(place, relief);
        const double woodland = land_.woodland(place, relief, cover);
        const double canopy = ramp(8, 64, cell_m_) * woodland;
        const glm::vec3 soil = soil_colour(cover, place, relief, woodland);
        if (const Cave* cave = cell_m_ <= 4 ? land_.caves().near(place, 5) : nullptr) {
            const double inside = ramp(5, -1, distance(place, cave->centre) - cave->radius_m);
            return {place, relief, cover, blend(soil, {0.55F, 0.45F, 0.33F}, inside),
                    cave->covers(place) ? 0.8 * cave->openness(place) : 1};
        }
        return {place, relief, cover, blend(soil, soil * glm::vec3(0.55F, 0.75F, 0.95F), canopy)};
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
        if (side <= std::max(widest_bank_cell_m, cell_m_ / 4) || !bank) {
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
        const Vec3 phases{dice.between(-1, 1), dice.between(-1, 1), 0};
        return {position(at), packed_normal(to_gl(phases)),
                packed_colour(
                    blend(colour_of(at.cover, &Biome::shallow), colour_of(at.cover, &Biome::deep),
                          depth),
                    static_cast<float>(mix(0.2, 1, ramp(-1, 2.6, -at.relief.above_valley()))))};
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
        Dice dice = dice_at(facet.place);
        const double height = facet.relief.above_valley() * dice.between(0.9, 1.1);
        const double bare = std::max(ramp(0.8, 0.72, normal.y),
                                     ramp(1.15, 1.5, height / at.cover.mixed(&Biome::tree_line_m)));
        const bool snowy =
            height > at.cover.mixed(&Biome::snow_line_m) * (1 + 0.6 * ramp(0.75, 0.4, normal.y));
        const glm::vec3 colour = snowy ? colour_of(at.cover, &Biome::snow)
                                       : blend(at.soil, colour_of(at.cover, &Biome::rock), bare);
        const auto mottle = static_cast<float>(1 + dice.between(-1, 1) * (0.025 + 0.06 * bare));
        return {position(at), packed_normal(normal),
                packed_colour(colour * mottle, static_cast<float>(at.openness)), 0, 1};
    }

    void add_land(const Sample& a, const Sample& b, const Sample& c) {
        const glm::vec3 normal = normal_of(position(a), position(b), position(c));
        const Sample facet{
            (a.place + b.place + c.place) * (1.0 / 3),
            {(a.relief.ground + b.relief.ground + c.relief.ground) / 3, a.relief.water}};
        for (const Sample* corner : {&a, &b, &c}) {
            shape_.solid.push_back(land_vertex(*corner, normal, facet));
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
            vertex.position.y -= static_cast<float>(cell_m_ * (0.1 + 0.7 * ramp(2, 60, height)));
            return vertex;
        };
        shape_.solid.insert(shape_.solid.end(),
                            {left, right, lowered(left), right, lowered(right), lowered(left)});
    }

    TileShape& shape_;
    const Land& land_;

    Vec2 origin_;
    double cell_m_;
};

} // namespace

glm::vec3 soil_colour(const Cover& cover, Vec2 point, const Relief& relief, double woodland) {
    const double patches =
        0.5 * noise(1, point, 120) + 0.7 * noise(2, point, 27) + 0.4 * noise(3, point, 7);
    const double parched = ramp(-0.5, 0.6, patches - 0.5 * ramp(25, 4, relief.to_water_m));
    glm::vec3 colour =
        blend(colour_of(cover, &Biome::lush), colour_of(cover, &Biome::dry), parched);
    colour = blend(colour, colour_of(cover, &Biome::wood), 0.85 * woodland);
    return blend(colour, colour_of(cover, &Biome::shore),
                 ramp(5.5, 2.5, std::min(relief.to_water_m, relief.to_sea_m / 5) + 2 * patches));
}

void add_ground(TileShape& shape, const Land& land, TileKey key) {
    GroundBuilder(shape, land, key).build();
}

} // namespace ochre
