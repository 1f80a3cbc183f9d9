/// How a `Rig` that never moves is drawn at a distance, and as its leaves fall.
#include "core/maths.hpp"
#include "render/rig.hpp"
#include "render/shapes.hpp"

namespace ochre {
namespace {

void add_scaled(Triangles& to, std::span<const Vertex> clump, double scale) {
    const glm::vec3 middle = bounds_of(clump).middle();
    for (Vertex vertex : clump) {
        vertex.position = middle + (vertex.position - middle) * static_cast<float>(scale);
        to.push_back(vertex);
    }
}

/// Single leaves, where a clump of them was. Each is seen from both sides.
void add_last_leaves(Triangles& to, std::span<const Vertex> clump, double share, double size_m,
                     Dice& dice) {
    const glm::vec3 middle = bounds_of(clump).middle();
    for (std::size_t face = 0; face + 2 < clump.size(); face += 3) {
        if (!dice.chance(0.25 + 0.5 * share)) {
            continue;
        }
        const glm::vec3 place = blend(
            middle,
            (clump[face].position + clump[face + 1].position + clump[face + 2].position) / 3.0F,
            dice.between(0.6, 1.05));
        std::array<Vertex, 3> leaf{clump[face], clump[face], clump[face]};
        for (Vertex& corner : leaf) {
            corner.position =
                place + to_gl(at_height(dice.within(size_m), size_m * dice.between(-1, 1)));
        }
        to.insert(to.end(), {leaf[0], leaf[1], leaf[2], leaf[2], leaf[1], leaf[0]});
    }
}

/// Clumps go one by one, and those that are left grow thin.
void add_shedding(Triangles& to, const Bone& bone, const Triangles& whole, double share,
                  double leaf_m) {
    const std::size_t each = whole.size() / bone.part->copies;
    for (std::size_t start = 0; each > 0 && start + each <= whole.size(); start += each) {
        const std::span<const Vertex> clump = std::span(whole).subspan(start, each);
        Dice dice(hash_text(*bone.name), "leaves", start / each);
        const bool stays = dice.chance(share);
        if (bone.part->shape == Shape::leaf) {
            to.insert(to.end(), clump.begin(), stays ? clump.end() : clump.begin());
            continue;
        }
        if (stays) {
            add_scaled(to, clump, mix(0.45, 0.95, share));
        }
        if (leaf_m > 0) {
            add_last_leaves(to, clump, share, leaf_m, dice);
        }
    }
}

} // namespace

Triangles Rig::in_leaf(Detail detail, double share) const {
    if (puppet_) {
        return still_[detail];
    }
    // A far outline can't thin, so the limbs of a tree that has lost most of its leaves are drawn.
    const bool outlined =
        detail == Detail::far && share > 0.5 && std::ranges::any_of(bones_, [](const Bone& bone) {
            return bone.part->shown == Shown::far;
        });
    Triangles triangles;
    for (const Bone& bone : bones_) {
        const Part& part = *bone.part;
        const bool is_fine = distance(part.from, part.to) * girth_of(part) <
                             size_m_ * size_m_ / (detail == Detail::far ? 700 : 2500);
        if ((part.shown != Shown::always && part.shown != (outlined ? Shown::far : Shown::near)) ||
            (detail != Detail::near && is_fine && part.copies > 1)) {
            continue;
        }
        const Triangles& whole = detail == Detail::near ? bone.triangles : bone.coarse;
        if (!part.sheds || share == 1 || outlined) {
            triangles.insert(triangles.end(), whole.begin(), whole.end());
        } else if (share > 0) {
            add_shedding(triangles, bone, whole, share,
                         detail == Detail::near ? 0.05 + 0.017 * size_m_ : 0);
        }
    }
    return triangles;
}

} // namespace ochre
