/// How a `Rig` goes up, piece by piece.
#include "render/puppet.hpp"
#include "render/rig.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// A pole, a stone or a wall of a structure that is going up.
struct Timber {
    explicit Timber(std::span<const Vertex> of) : triangles(of), bounds(bounds_of(of)) {
        for (std::size_t i = 0; i + 2 < of.size(); i += 3) {
            area_m2 += glm::length(glm::cross(of[i + 1].position - of[i].position,
                                              of[i + 2].position - of[i].position)) /
                       2;
        }
    }

    /// It is too broad to be put up at once, and grows.
    bool is_cover() const { return area_m2 > 4 && bounds.high.y - bounds.low.y > 0.7F; }
    float work() const { return std::sqrt(area_m2) + 0.01F; }
    /// The frame comes before its cover, and the low before the high. Of pieces that are about
    /// level, one side is done before the other.
    std::pair<bool, float> turn() const {
        return {is_cover(), bounds.low.y + 0.1F * bounds.high.y + 0.02F * bounds.middle().z};
    }

    std::span<const Vertex> triangles;
    Bounds bounds;
    float area_m2 = 0;
};

} // namespace

void Rig::add_raised(Triangles& to, const glm::mat4& transform, double share,
                     const Rig* stage) const {
    if (puppet_) {
        puppet_->add_posed(to, glm::scale(transform, to_gl(Vec3{1, std::max(0.05, share), 1})), {});
        return;
    }
    std::vector<Timber> pieces;
    float work = 0;
    for (const Bone& bone : bones_) {
        const Shown shown = bone.part->shown;
        if ((shown != Shown::always && shown != Shown::near) ||
            (stage != nullptr && stage->part(*bone.name) != nullptr)) {
            continue;
        }
        const std::size_t each = bone.triangles.size() / bone.part->copies;
        for (std::size_t start = 0; each > 0 && start + each <= bone.triangles.size();
             start += each) {
            pieces.emplace_back(std::span(bone.triangles).subspan(start, each));
            work += pieces.back().work();
        }
    }
    std::ranges::stable_sort(pieces, {}, &Timber::turn);
    work *= static_cast<float>(share);
    for (auto piece = pieces.begin(); piece != pieces.end() && work >= 0; ++piece) {
        const float risen = piece->is_cover() ? std::clamp(work / piece->work(), 0.02F, 1.0F) : 1;
        const glm::vec3 foot{0, piece->bounds.low.y, 0};
        append(to, piece->triangles,
               glm::translate(glm::scale(glm::translate(transform, foot), {1, risen, 1}), -foot));
        work -= piece->work();
    }
}

} // namespace ochre
