#include "render/supple.hpp"

#include "core/maths.hpp"
#include "render/shapes.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace ochre {
namespace {

/// The nearest of a part's surface to a point.
struct Touch {
    /// Negative inside it.
    float gap_m = 0;
    glm::vec3 normal{};
};

Touch touch_of(const Bone& bone, glm::vec3 point) {
    const Part& part = *bone.part;
    const glm::vec3 side = bone.own({1, 1, 1});
    const glm::mat3 frame(placed({}, to_gl(unit(part.to - part.from))));
    const auto span_m = static_cast<float>(distance(part.from, part.to));
    const float along = glm::dot(point * side - to_gl(part.from), frame[0]) / span_m;
    const bool round = part.shape == Shape::ball;
    const Section section = section_at(part, round ? 0.5 : std::clamp(along, 0.0F, 1.0F));
    const glm::vec3 local = (point * side - to_gl(core_at(part, section.along))) * frame;
    const glm::vec3 radii =
        glm::max(glm::vec3(span_m / 2, section.depth, section.width), glm::vec3(1e-3F));
    const glm::vec3 scaled = glm::vec3(round ? local.x : 0, local.y, local.z) / radii;
    const float gap_m = (glm::length(scaled) - 1) * std::min(radii.y, radii.z);
    return {round ? gap_m : std::max(gap_m, 0.0F) + std::abs(local.x),
            glm::normalize(frame * (scaled / radii) + 1e-6F) * side};
}

/// Flesh flows into flesh, and a garment into itself; but nothing into what is far thinner.
bool fuse(const Bone& one, const Bone& other) {
    const Part& a = *one.part;
    const Part& b = *other.part;
    const auto is_soft = [](const Part& part) {
        return !part.apart && part.copies == 1 && part.shape != Shape::leaf &&
               part.shown == Shown::always && part.trait.empty();
    };
    return is_soft(a) && is_soft(b) && a.worn == b.worn && a.cuts == b.cuts &&
           is_between(girth_of(a) / std::max(girth_of(b), 1e-6), 0.28, 3.5);
}

void flow_into(Vertex& vertex, glm::vec3& normal, const Bone& own, const Bone& other) {
    const auto reach_m =
        static_cast<float>(0.6 * std::min(girth_of(*own.part), girth_of(*other.part)));
    const Touch touch = touch_of(other, vertex.position);
    const float near = 1 - std::clamp(touch.gap_m / reach_m, 0.0F, 1.0F);
    const float crease = std::clamp(1 - glm::dot(normal, touch.normal), 0.0F, 1.0F);
    normal = glm::normalize(normal * 1.001F + touch.normal * near * near);
    vertex.position += normal * (0.35F * reach_m * near * near * crease);
}

/// The share of a point's motion that comes from the far side of a joint.
double past_joint(const Bone& joint, glm::vec3 point) {
    const Part& part = *joint.part;
    const glm::vec3 axis = joint.own(unit(part.to - part.from));
    const double radius_m = std::max(part.radius_m.front(), part.radius_m.back());
    const double along = glm::dot(point - joint.own(part.from), axis) / radius_m;
    return ramp(-0.9, 0.9, along);
}

/// How near a point is to a joint, from 1 within its girth to 0.
double by_joint(const Bone& joint, glm::vec3 point) {
    const Part& part = *joint.part;
    const double radius_m = std::max(part.radius_m.front(), part.radius_m.back());
    return part.shape == Shape::limb && !part.apart && joint.parent != no_bone && radius_m > 0
               ? ramp(2.6, 1.5, glm::distance(point, joint.own(part.from)) / radius_m)
               : 0;
}

Weighting binding_of(std::span<const Bone> bones, const Bone& own,
                     std::span<const Bone* const> joints, glm::vec3 point) {
    std::vector<std::pair<double, std::size_t>> pulls;
    for (const Bone* joint : own.part->apart ? joints.first(0) : joints) {
        const double near = by_joint(*joint, point);
        if (near > 0 && joint->joint == own.joint) {
            pulls.emplace_back(near * (1 - past_joint(*joint, point)), bones[joint->parent].joint);
        } else if (near > 0) {
            pulls.emplace_back(near * past_joint(*joint, point), joint->joint);
        }
    }
    std::ranges::sort(pulls, std::greater());
    Weighting binding{glm::u16vec4(static_cast<std::uint16_t>(own.joint))};
    for (int slot = 1; slot < 4 && slot <= std::ssize(pulls); ++slot) {
        binding.joints[slot] = static_cast<std::uint16_t>(pulls[slot - 1].second);
        binding.weights[slot] = static_cast<float>(pulls[slot - 1].first);
        binding.weights[0] = std::max(0.0F, binding.weights[0] - binding.weights[slot]);
    }
    binding.weights /= glm::dot(binding.weights, glm::vec4(1));
    return binding;
}

/// One copy's rings, with normals that are the mean of the faces round each corner.
void add_copy(Skin& skin, std::vector<glm::vec3>& normals, const Bone& bone, const Rings& rings,
              std::vector<double>& alongs) {
    const auto first = static_cast<std::uint32_t>(normals.size());
    const glm::vec3 side = bone.own({1, 1, 1});
    // The corners of a tip are all one.
    std::vector<std::uint32_t> index_of;
    for (std::size_t i = 0; i < rings.corners.size(); ++i) {
        const bool repeats = i % rings.sides > 0 && rings.corners[i] == rings.corners[i - 1];
        if (!repeats) {
            skin.mesh.vertices.push_back({rings.corners[i] * side});
            normals.emplace_back(0, rings.sides == 2 ? 1 : 1e-9F, 0);
            alongs.push_back(rings.alongs[i / rings.sides]);
        }
        index_of.push_back(std::max(first, static_cast<std::uint32_t>(normals.size() - 1)));
    }
    const auto is_cap = [&](std::size_t a, std::size_t c) {
        return rings.alongs[a / rings.sides] == rings.alongs[c / rings.sides];
    };
    rings.each_face([&](std::size_t a, std::size_t b, std::size_t c) {
        const glm::vec3 normal = normal_of(rings.corners[a], rings.corners[b], rings.corners[c]);
        for (const std::size_t corner : {a, bone.twin ? c : b, bone.twin ? b : c}) {
            skin.mesh.indices.push_back(index_of[corner]);
            // A cap is mostly inside the next part, and must not show as a band round the joint.
            normals[index_of[corner]] += normal * side * (is_cap(a, c) ? 0.02F : 1);
        }
    });
}

/// How finely a part is cut.
struct MeshPlan {
    Part part;
    int sections = 0;
    bool caps = true;
};

MeshPlan mesh_plan(Part part, Detail detail, double size_m) {
    const double girth = girth_of(part) / size_m;
    const bool is_trunk = girth > 0.05;
    const bool is_flat = part.shape == Shape::leaf;
    if (detail == Detail::near) {
        const bool is_stout = girth > 0.018 && !part.apart;
        part.sides = is_stout ? std::max(part.sides, is_trunk ? 10 : 7) : part.sides;
        return {part, is_stout && part.swell.size() <= 2 && !is_flat ? 4 : 0};
    }
    const bool is_far = detail == Detail::far;
    const int thick_sides = is_far ? 4 : 6;
    const int thin_sides = is_far && part.shape != Shape::ball ? 3 : 4;
    part.sides = std::min(part.sides, is_trunk ? thick_sides : thin_sides);
    const bool is_shaped = is_flat || !part.swell.empty() || (!is_far && part.bow != Vec3{});
    return {part, is_shaped ? 3 : 2, is_trunk};
}

/// Those that it flows into. Two limbs side by side stay apart.
std::vector<const Bone*> neighbours_of(std::span<const Bone> bones, std::size_t index) {
    const Bone& bone = bones[index];
    std::vector<const Bone*> neighbours;
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Bone& other = bones[i];
        const bool abreast = other.parent == bone.parent && (!other.is_joint || !bone.is_joint);
        if (i != index && (other.parent == index || i == bone.parent || abreast) &&
            fuse(bone, other)) {
            neighbours.push_back(&other);
        }
    }
    return neighbours;
}

/// The joint that it moves with, and those on that. An ear or a tail doesn't drag the skin round
/// it.
std::vector<const Bone*> joints_by(std::span<const Bone> bones, const Bone& bone) {
    std::vector<const Bone*> joints;
    for (const Bone& other : bones) {
        const bool is_next = other.parent != no_bone && bones[other.parent].joint == bone.joint &&
                             girth_of(*other.part) > 0.3 * girth_of(*bone.part);
        if (other.is_joint && (other.joint == bone.joint || is_next)) {
            joints.push_back(&other);
        }
    }
    return joints;
}

} // namespace

Skin supple_skin(std::span<const Bone> bones, std::size_t index, Detail detail, double size_m) {
    const Bone& bone = bones[index];
    const auto [part, sections, caps] = mesh_plan(*bone.part, detail, size_m);
    Skin skin;
    std::vector<glm::vec3> normals;
    std::vector<double> alongs;
    Dice dice(hash_text(*bone.name), "part");
    for (int copy = 0; copy < part.copies; ++copy) {
        add_copy(skin, normals, bone, rings_of(part, copy, dice, caps, sections), alongs);
    }

    const std::vector<const Bone*> neighbours = neighbours_of(bones, index);
    const std::vector<const Bone*> joints = joints_by(bones, bone);
    for (std::size_t i = 0; i < normals.size(); ++i) {
        Vertex& vertex = skin.mesh.vertices[i];
        glm::vec3 normal = glm::normalize(normals[i]);
        for (const Bone* other : neighbours) {
            flow_into(vertex, normal, bone, *other);
        }
        const double mottle = 1 + (0.02 + 0.7 * part.rough) * dice.between(-1, 1);
        vertex.normal = packed_normal(normal, part.glows ? 1 : 0);
        vertex.colour =
            packed_colour(colour_at(part, alongs[i], normal) * static_cast<float>(mottle));
        skin.bindings.push_back(binding_of(bones, bone, joints, vertex.position));
    }
    return skin;
}

} // namespace ochre
