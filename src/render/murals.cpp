#include "render/murals.hpp"

#include "render/crag.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace ochre {
namespace {

constexpr glm::u8vec4 red_ochre{166, 52, 26, 255};
constexpr glm::u8vec4 charcoal{32, 26, 24, 255};
constexpr float ground_line_m = 1;

class Mural {
public:
    Mural(const World& world, const Rigs& rigs) : world_(world), rigs_(rigs) {}

    /// In profile, with its feet at the point. At a negative scale it faces left.
    void add_shape(ModelId model, const Pose& pose, glm::vec2 at, float scale, glm::u8vec4 colour) {
        Triangles whole;
        rigs_[model].add_posed(whole, glm::mat4(1), pose);
        for (std::size_t i = 0; i + 2 < whole.size(); i += 3) {
            const auto corner = [&](std::size_t k) {
                return at + glm::vec2(whole[i + k].position) * glm::vec2(scale, std::abs(scale));
            };
            if (normal_of(whole[i].position, whole[i + 1].position, whole[i + 2].position).z > 0) {
                add_patch({corner(0), corner(1), corner(2)}, colour);
            }
        }
    }

    void add_beast(SpeciesId species, glm::vec2 at, float length_m, std::string_view clip) {
        const Rig& rig = rigs_[world_.content[species].model];
        add_shape(world_.content[species].model,
                  {.clip = rig.clip(clip), .loops = at.x, .pixel_m = rig.size_m() / 70}, at,
                  -length_m / static_cast<float>(rig.size_m()), red_ochre);
    }

    void add_person(glm::vec2 at, float height_m, std::string_view clip,
                    glm::u8vec4 colour = charcoal) {
        const Species& people = world_.content[world_.setting.people];
        add_shape(people.model,
                  {.clip = rigs_[people.model].clip(clip),
                   .loops = 0.3 + (clip == "throw" ? 0 : at.x),
                   .pixel_m = 0.045},
                  at, height_m / static_cast<float>(people.height_m), colour);
    }

    void add_stroke(glm::vec2 from, glm::vec2 to, float width_m, glm::u8vec4 colour) {
        const glm::vec2 along = glm::normalize(to - from);
        const glm::vec2 across = glm::vec2(-along.y, along.x) * (width_m / 2);
        add_patch({from - across, to - across, to + across}, colour);
        add_patch({from - across, to + across, from + across}, colour);
    }

    Triangles take() { return std::move(triangles_); }

private:
    void add_patch(std::array<glm::vec2, 3> corners, glm::u8vec4 colour) {
        const glm::vec2 one = corners[1] - corners[0];
        const glm::vec2 other = corners[2] - corners[0];
        if (one.x * other.y < one.y * other.x) {
            std::swap(corners[1], corners[2]);
        }
        // Black goes over red.
        const float layer_m = colour == charcoal ? -0.02F : -0.01F;
        for (const glm::vec2 corner : corners) {
            triangles_.push_back(
                {{layer_m, corner.y, corner.x}, packed_normal({-1, 0, 0}), colour});
        }
    }

    const World& world_;
    const Rigs& rigs_;
    Triangles triangles_;
};

void paint_encounter(Mural& mural, const Annal& annal, int others) {
    const bool fell = annal.what == AnnalKind::death || annal.what == AnnalKind::mauled;
    if (annal.what == AnnalKind::drive) {
        for (int i = 0; i < std::min(5, static_cast<int>(annal.amount)); ++i) {
            const auto turn = static_cast<float>(i);
            mural.add_beast(annal.species,
                            {0.15F + 0.2F * turn, ground_line_m + (i % 2 == 0 ? 0 : 0.5F)}, 0.55F,
                            "run");
        }
    } else {
        mural.add_beast(annal.species, {0.55F, ground_line_m + 0.1F}, 1.15F,
                        fell ? "attack" : "run");
    }
    for (int i = 0; i <= std::min(others, 3); ++i) {
        const glm::vec2 at{-0.3F - 0.27F * static_cast<float>(i),
                           ground_line_m + (i % 2 == 0 ? 0 : 0.42F)};
        const float height_m = i == 0 ? 0.62F : 0.46F;
        mural.add_person(at, height_m, i == 0 && fell ? "dead" : "throw");
        if (i > 0 || !fell) {
            mural.add_stroke(at + glm::vec2(-0.3F, 0.85F) * height_m,
                             at + glm::vec2(0.7F, 1.05F) * height_m, 0.012F, charcoal);
        }
    }
}

/// Whom it is about stands out, in red, between the rest.
void paint_company(Mural& mural, const Annal& annal, int others) {
    const bool walks = annal.what == AnnalKind::founded || annal.what == AnnalKind::journey;
    const bool is_grim = annal.what == AnnalKind::death || annal.what == AnnalKind::raided;
    const std::string_view glad = walks ? "walk" : "dance";
    mural.add_person({0, ground_line_m}, 0.85F, annal.what == AnnalKind::death ? "dead" : "walk",
                     red_ochre);
    if (annal.what == AnnalKind::birth || annal.what == AnnalKind::paired) {
        mural.add_person({0.27F, ground_line_m}, annal.what == AnnalKind::birth ? 0.3F : 0.85F,
                         "dance", red_ochre);
    }
    for (int i = 0; i < std::min(others, 6); ++i) {
        const int rank = i / 2;
        const float side = i % 2 == 0 ? -1 : 1;
        mural.add_person({side * (0.55F + 0.25F * static_cast<float>(rank)),
                          ground_line_m + 0.12F * static_cast<float>(rank)},
                         0.58F, is_grim ? "mourn" : glad);
    }
}

} // namespace

Triangles mural_of(const World& world, const Rigs& rigs, const Chronicle& chronicle,
                   const Painting& painting) {
    const Annal& annal = chronicle.annals.at(painting.annal);
    const auto count =
        static_cast<int>(std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
            return (soul.came != never ? soul.came : soul.born) <= annal.turn &&
                   std::min(soul.died, soul.left) >= annal.turn;
        }));
    Mural mural(world, rigs);
    (annal.species ? paint_encounter : paint_company)(mural, annal, count - 1);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at{0.055F * static_cast<float>(2 * i - count),
                           ground_line_m - 0.14F + 0.015F * static_cast<float>(i % 3)};
        mural.add_stroke(at, at + glm::vec2(0.008F, 0.05F), 0.035F, red_ochre);
    }
    return mural.take();
}

void press_onto_wall(std::span<Vertex> vertices, const Land& land, Vec3 site, Vec2 facing,
                     Vec3 eye) {
    constexpr float flat_m = 0.1F;
    constexpr float from_m = 2;
    constexpr float proud_m = 0.03F;
    const Cave* cave = land.caves().over(on_map(site));
    const Triangles rock =
        cave != nullptr ? passage_near(land, *cave, on_map(site), 4) : Triangles();
    const glm::vec3 origin = to_gl(at_height(on_map(site), 0) - eye);
    const glm::vec3 inward = to_gl(at_height(facing, 0));
    for (Vertex& vertex : vertices) {
        const float depth_m = glm::dot(vertex.position - origin, inward);
        const glm::vec3 start = vertex.position - origin - inward * (depth_m + from_m);
        float nearest_m = 3 * from_m;
        for (std::size_t i = 0; i + 2 < rock.size() && std::abs(depth_m) < flat_m; i += 3) {
            glm::vec2 within;
            if (float hit_m = 0;
                glm::intersectRayTriangle(start, inward, rock[i].position, rock[i + 1].position,
                                          rock[i + 2].position, within, hit_m) &&
                hit_m > 0 && hit_m < nearest_m) {
                nearest_m = hit_m;
                vertex.position = origin + start + inward * (hit_m + depth_m - proud_m);
                vertex.normal = rock[i].normal;
            }
        }
    }
}

void add_murals(Triangles& to, const Staging& staging) {
    constexpr double seen_m = 30;
    const World& world = staging.world;
    for (const auto& row : world.bands) {
        for (const Painting& painting : row.component.chronicle.paintings) {
            const Vec3 site =
                at_height(painting.place, world.land.terrain().ground(painting.place));
            const Cave* cave = distance(site, staging.view.eye()) < seen_m
                                   ? world.land.caves().over(painting.place)
                                   : nullptr;
            if (cave != nullptr && staging.view.sees(site, 4)) {
                const std::size_t first = to.size();
                append(to, mural_of(world, staging.rigs, row.component.chronicle, painting),
                       placed(staging.view.from_eye(site), to_gl(at_height(painting.facing, 0))));
                shade_from(to, first, cave_mouth_light * cave->openness(painting.place));
                press_onto_wall(std::span(to).subspan(first), world.land, site, painting.facing,
                                staging.view.eye());
            }
        }
    }
}

} // namespace ochre
