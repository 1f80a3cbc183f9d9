#include "render/puppet.hpp"

#include "render/rig.hpp"

namespace ochre {
namespace {

/// Detail smaller than this many pixels may be left out.
constexpr double unseen_px = 3;

void add_patches(Triangles& to, std::span<const Patch> patches, const Stance& stance,
                 const auto& colour_of) {
    std::array<glm::vec3, 3> face{};
    glm::vec3 normal{};
    bool mirrored = false;
    const Patch* last = nullptr;
    for (const Patch& patch : patches) {
        if (last == nullptr || last->corners != patch.corners) {
            std::ranges::transform(patch.corners, face.begin(),
                                   [&](auto corner) { return stance.of_corner(corner); });
            normal = normal_of(face[0], face[1], face[2]);
            mirrored = stance.is_mirrored(patch.corners[0]);
        }
        last = &patch;
        const glm::u8vec4 colour = colour_of(patch);
        const auto add_side = [&](bool back) {
            const auto packed = packed_normal(back ? -normal : normal, patch.glows ? 1 : 0);
            for (const glm::vec2 at :
                 {patch.at[0], patch.at[back ? 2 : 1], patch.at[back ? 1 : 2]}) {
                to.push_back({face[0] * (1 - at.x - at.y) + face[1] * at.x + face[2] * at.y, packed,
                              colour});
            }
        };
        add_side(mirrored);
        if (patch.two_sided) {
            add_side(!mirrored);
        }
    }
}

} // namespace

Puppet::Puppet(const Model& model)
    : model_(model.imported), stretch_(glm::scale(glm::mat4(1), to_gl(model.stretch))),
      grip_(model_->node_named(model.grip)), levels_(bake(*model_, Stance(*model_, stretch_))) {
    Triangles rest;
    add_posed(rest, glm::mat4(1), {.pixel_m = 1e6});
    size_m_ = std::max(bounds_of(rest).longest(), 0.0F);
}

bool Puppet::is_on(const Patch& patch, std::uint32_t node) const {
    std::uint32_t link = model_->bones[model_->corners[patch.corners[0]].bones.x].node;
    while (link != node && link != Imported::none) {
        link = model_->nodes[link].parent;
    }
    return link != Imported::none;
}

glm::vec3 Puppet::add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const {
    const auto played = model_->animations.find(pose.clip != nullptr ? pose.clip->animation : "");
    const Stance stance(*model_, transform * stretch_,
                        played != model_->animations.end() ? &played->second : nullptr, pose.loops);
    const Baked& level = *std::ranges::find_if(
        levels_, [&](const Baked& each) { return each.grain_m <= unseen_px * pose.pixel_m; });
    const std::uint32_t lit = model_->node_named(pose.lit_part);
    add_patches(to, level.patches, stance, [&](const Patch& patch) {
        return lit != Imported::none && is_on(patch, lit) ? highlighted(patch.colour)
                                                          : patch.colour;
    });
    return grip_ == Imported::none ? glm::vec3(transform[3]) : stance.of_node(grip_);
}

void Puppet::add_hand(Triangles& to, const glm::mat4& transform) const {
    if (grip_ == Imported::none) {
        return;
    }
    std::vector<Patch> hand;
    std::ranges::copy_if(levels_.back().patches, std::back_inserter(hand),
                         [&](const Patch& patch) { return is_on(patch, grip_); });
    const glm::vec3 grip = Stance(*model_, stretch_).of_node(grip_);
    add_patches(to, hand, Stance(*model_, glm::translate(transform, -grip) * stretch_),
                [](const Patch& patch) { return patch.colour; });
}

} // namespace ochre
