#include "render/crag.hpp"

#include "render/shapes.hpp"
#include "render/tile.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

/// Between samples of the passage's roof; those of the top are `coarser` times as far apart.
constexpr double sample_m = 1.25;
constexpr int coarser = 3;
/// Where there is no passage, the rock's underside is this far below the ground.
constexpr double buried_m = 0.6;

/// The rock lies between two sheets, each sampled in rings, and joined at the rim by cliffs.
class CragBuilder {
public:
    CragBuilder(Triangles& to, const Land& land, const Cave& cave, Vec2 origin)
        : to_(to), land_(land), cave_(cave), origin_(at_height(origin, 0)),
          biome_(land.biome_at(cave.centre)),
          rings_(coarser * static_cast<int>(cave.radius_m / (coarser * sample_m))),
          spokes_(static_cast<int>(full_turn * rings_ / coarser) * coarser) {}

    void build(bool inside_too) {
        near_ = inside_too;
        // From afar, no more is seen than the dark of its mouth.
        build_roof_near(cave_.mouth(), inside_too ? 3 * cave_.radius_m : 24);
        for (int spoke = 0; spoke < spokes_; spoke += coarser) {
            add_cliff(spoke);
            for (int ring = 0; ring < rings_; ring += coarser) {
                const int next = spoke + coarser;
                add_quad({top(ring, spoke), top(ring, next), top(ring + coarser, next),
                          top(ring + coarser, spoke)},
                         false);
            }
        }
        add_buttresses();
        if (inside_too) {
            add_dripstones();
        }
    }

    void build_roof_near(Vec2 place, double within_m) {
        for (int spoke = 0; spoke < spokes_; ++spoke) {
            for (int ring = 0; ring < rings_; ++ring) {
                if (distance(place_of(ring, spoke), place) < within_m) {
                    add_roof(ring, spoke);
                }
            }
        }
    }

private:
    Dice dice_at(int ring, int spoke) const {
        return {cave_.key, "crag", ring, ring == 0 ? 0 : spoke % spokes_};
    }

    Vec2 place_of(int ring, int spoke) const {
        return cave_.centre +
               heading(full_turn * (spoke % spokes_) / spokes_) * (cave_.radius_m * ring / rings_) +
               dice_at(ring, spoke).within(0.3);
    }

    Vec3 over(Vec2 place, double height_m) const {
        return at_height(place, land_.terrain().ground(place) + height_m);
    }

    Vec3 underside(int ring, int spoke) const {
        const Vec2 place = place_of(ring, spoke);
        const double roof_m = cave_.roof_m(place);
        const Vec3 point = over(place, roof_m > 0 ? roof_m : -buried_m);
        // A hill rises inside the rim, and the cliff must reach down past it.
        return roof_m == 0 && cave_.hill_m > 0 ? at_height(place, std::min(point.y, cave_.floor_m))
                                               : point;
    }

    Vec3 top(int ring, int spoke) const {
        Dice dice = dice_at(ring, spoke);
        const Vec2 place = place_of(ring, spoke);
        const Vec2 leaning = ring == rings_ ? unit(cave_.centre - place) * dice.between(-0.5, 1.3)
                                            : dice.within(1.1);
        return over(place, cave_.top_m(place) + dice.between(-0.6, 0.9)) + at_height(leaning, 0);
    }

    void add_roof(int ring, int spoke) {
        const auto is_hollow = [&](int out, int round) {
            return cave_.roof_m(place_of(ring + out, spoke + round)) > 0;
        };
        if (is_hollow(0, 0) || is_hollow(0, 1) || is_hollow(1, 0) || is_hollow(1, 1)) {
            add_quad({underside(ring, spoke), underside(ring + 1, spoke),
                      underside(ring + 1, spoke + 1), underside(ring, spoke + 1)},
                     true);
        }
    }

    /// A ledge, which juts or falls back, breaks the cliff between its foot and its top.
    Vec3 ledge(int spoke) const {
        Dice dice = dice_at(rings_ + 1, spoke);
        const Vec3 foot = underside(rings_, spoke);
        const Vec3 middle = foot + (top(rings_, spoke) - foot) * dice.between(0.4, 0.7);
        return middle + at_height(unit(on_map(foot) - cave_.centre) * dice.between(0, 1.2), 0);
    }

    void add_cliff(int spoke) {
        const Vec3 left = ledge(spoke);
        const Vec3 right = ledge(spoke + coarser);
        add_quad({top(rings_, spoke), top(rings_, spoke + coarser), right, left}, false);
        add_face({left, right, underside(rings_, spoke + 1)}, false);
        for (int step = 0; step < coarser; ++step) {
            add_face({step == 0 ? left : right, underside(rings_, spoke + step + 1),
                      underside(rings_, spoke + step)},
                     false);
        }
    }

    void add_quad(const std::array<Vec3, 4>& corners, bool inside) {
        add_face({corners[0], corners[1], corners[2]}, inside);
        add_face({corners[0], corners[2], corners[3]}, inside);
    }

    /// Breaks tall outer faces into blocks. Whether and where an edge is cut depends on that edge
    /// alone, so neighbours stay joined.
    void add_face(const std::array<Vec3, 3>& corners, bool inside) {
        constexpr double tallest_block_m = 1.7;
        std::vector<std::array<Vec3, 3>> faces{corners};
        while (!faces.empty()) {
            std::array<Vec3, 3> face = faces.back();
            faces.pop_back();
            const auto [low, high] = std::ranges::minmax_element(face, {}, &Vec3::y);
            if (inside || !near_ || high->y - low->y < tallest_block_m) {
                add_facet(face, inside);
                continue;
            }
            const Vec3 middle = (*low + *high) * 0.5;
            Dice dice(cave_.key, "block", floor_of(8 * middle.x), floor_of(8 * middle.y));
            const Vec3 foot = std::exchange(*low, middle + at_height(dice.within(0.3), 0));
            faces.push_back(face);
            *high = std::exchange(*low, foot);
            faces.push_back(face);
        }
    }

    void add_facet(const std::array<Vec3, 3>& corners, bool inside) {
        const auto local = [&](std::size_t corner) { return to_gl(corners.at(corner) - origin_); };
        const glm::vec3 normal = normal_of(local(0), local(1), local(2));
        Dice dice(cave_.key, "facet", to_.size());
        const glm::vec3 rock =
            blend(to_gl(biome_.rock), {0.9F, 0.82F, 0.66F},
                  inside || cave_.hill_m == 0 ? dice.between(0.35, 0.7) : dice.between(0, 0.2));
        const double bedded =
            inside
                ? 1
                : 1 + 0.2 * noise(6, {(corners[0].y + corners[1].y + corners[2].y) / 3, 0.3}, 1.6);
        const glm::vec3 colour =
            !inside && normal.y > 0.86
                ? blend(to_gl(biome_.lush), to_gl(biome_.wood), dice.fraction())
                : rock * static_cast<float>(dice.between(0.85, 1.08) * bedded);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const double open =
                inside ? cave_mouth_light * cave_.openness(on_map(corners.at(corner))) : 1;
            to_.push_back({local(corner), packed_normal(normal),
                           packed_colour(colour, static_cast<float>(open))});
        }
    }

    /// Towers of rock break up the outline of one with no hill, wherever they keep clear of the
    /// passage.
    void add_buttresses() {
        Dice dice(cave_.key, "buttresses");
        for (int attempt = 0; attempt < (cave_.hill_m > 0 ? 0 : 1.7 * cave_.radius_m); ++attempt) {
            const double girth = dice.between(0.1, 0.2) * cave_.radius_m;
            const double out = attempt % 3 == 0 ? dice.between(0.2, 0.8) * cave_.radius_m
                                                : cave_.radius_m + 1.2 - 0.8 * girth;
            const Vec2 place = cave_.centre + unit(dice.within(1)) * out;
            const double top_m = cave_.top_m(place);
            const double rise_m =
                top_m * (attempt % 3 == 0 ? dice.between(1.2, 1.6) : dice.between(0.35, 1.6));
            const bool over_passage = cave_.to_passage_m(place) < 1.25 * girth + 1.5;
            const double foot_m = over_passage ? top_m - 1.5 : -1;
            if (rise_m > foot_m + 2 && (!over_passage || attempt % 3 == 0)) {
                const Vec2 peak = place + unit(cave_.centre - place) * (0.15 * (rise_m - foot_m));
                const Part tower{.from = over(place, foot_m) - origin_,
                                 .to = over(peak, rise_m) - origin_,
                                 .radius_m = {girth},
                                 .end_radius_m = {girth * dice.between(0.25, 0.6)},
                                 .sides = 6,
                                 .rough = 0.22};
                const Triangles faces = triangles_of(tower, dice.bits());
                const auto corner = [&](std::size_t i) {
                    return origin_ +
                           Vec3{faces[i].position.x, faces[i].position.y, faces[i].position.z};
                };
                for (std::size_t i = 0; i < faces.size(); i += 3) {
                    add_face({corner(i), corner(i + 1), corner(i + 2)}, false);
                }
            }
        }
    }

    /// They hang above head height, and stand only where nobody can walk.
    void add_dripstones() {
        Dice dice(cave_.key, "dripstones");
        for (int attempt = 0; attempt < 0.45 * cave_.radius_m * cave_.radius_m; ++attempt) {
            const Vec2 place = cave_.centre + dice.within(cave_.radius_m - 7);
            const double roof_m = cave_.roof_m(place);
            const bool by_wall = cave_.to_passage_m(place) > 0.2;
            if (roof_m < (by_wall ? 1 : 3.3)) {
                continue;
            }
            const double span =
                by_wall ? dice.between(0.7, 2.2) : dice.between(0.3, 0.9) * (roof_m - 2.3);
            const Vec3 root = over(place, by_wall ? -0.1 : roof_m + 0.3) - origin_;
            const Part part{.from = root,
                            .to = root + Vec3{0, by_wall ? span : -span - 0.3, 0},
                            .radius_m = {0.1 + 0.11 * span},
                            .end_radius_m = {0},
                            .colour = {214, 200, 170}};
            const std::size_t first = to_.size();
            append(to_, triangles_of(part, dice.bits(), false), glm::mat4(1));
            shade_from(to_, first, cave_.openness(place));
        }
    }

    Triangles& to_;
    const Land& land_;
    const Cave& cave_;
    Vec3 origin_;
    const Biome& biome_;
    int rings_;
    int spokes_;
    bool near_ = false;
};

} // namespace

void add_crag(Triangles& to, const Land& land, const Rigs& rigs, const Cave& cave, Vec2 origin,
              bool inside_too) {
    CragBuilder(to, land, cave, origin).build(inside_too);
    each_cell_near(cave.centre, cave.radius_m, plot_m, [&](Cell cell) {
        Plot plot = land.untouched(cell);
        const Vec2 place = on_map(plot.base);
        if (plot.feature != nullptr && distance(place, cave.centre) < cave.radius_m - 3) {
            plot.base.y += cave.top_m(place) - 0.8;
            plot.scale *= cave.hill_m > 0 ? 0.9 : 0.6;
            append(to, rigs[plot.feature->model].still(inside_too ? Detail::middle : Detail::far),
                   stance_of(land, plot, cell, at_height(origin, 0)));
        }
    });
}

Triangles passage_near(const Land& land, const Cave& cave, Vec2 place, double within_m) {
    Triangles faces;
    CragBuilder(faces, land, cave, place).build_roof_near(place, within_m);
    return faces;
}

} // namespace ochre
