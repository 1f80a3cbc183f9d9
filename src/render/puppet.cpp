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

/// In the mesh's own space. Without a `colour`, its corners have their own.
void add_face(Skin& skin, const Imported& model, const Stance& rest, const Imported::Face& face,
              std::optional<glm::u8vec4> colour, bool glows) {
    const auto corner = [&](std::size_t i) -> const Imported::Corner& {
        return model.corners[face.corners.at(i)];
    };
    const glm::vec3 normal = normal_of(corner(0).position, corner(1).position, corner(2).position);
    const bool mirrored = rest.is_mirrored(face.corners[0]);
    for (int side = 0; side < (face.two_sided ? 2 : 1); ++side) {
        const bool turned = mirrored != (side == 1);
        for (const std::size_t i : {0, turned ? 2 : 1, turned ? 1 : 2}) {
            skin.mesh.indices.push_back(static_cast<std::uint32_t>(skin.bindings.size()));
            skin.mesh.vertices.push_back(
                {corner(i).position, packed_normal(side == 1 ? -normal : normal, glows ? 1 : 0),
                 colour.value_or(packed_colour(corner(i).colour))});
            skin.bindings.push_back({corner(i).bones, corner(i).weights, corner(i).uv});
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

Stance Puppet::stance_of(const glm::mat4& transform, const Clip* clip, double loops) const {
    const auto played = model_->animations.find(clip != nullptr ? clip->animation : "");
    glm::mat4 frame = transform;
    if (clip != nullptr && clip->topples && played == model_->animations.end()) {
        const glm::vec3 size = stretch_ * glm::vec4(model_->size_m, 0);
        frame = glm::rotate(glm::translate(frame, {0, 0.35F * size.z, -size.y / 2}),
                            glm::half_pi<float>(), {1, 0, 0});
    }
    return Stance(*model_, frame * stretch_,
                  played != model_->animations.end() ? &played->second : nullptr,
                  clip != nullptr && clip->holds ? 0.9999 : loops);
}

glm::vec3 Puppet::add_joints(std::vector<glm::mat4>& to, const glm::mat4& transform,
                             const Pose& pose) const {
    const Stance stance = stance_of(transform, pose.clip, pose.loops);
    const std::size_t first = to.size();
    to.insert(to.end(), stance.bones().begin(), stance.bones().end());
    if (const auto share = static_cast<float>(pose.last_share); share > 0) {
        const Stance last = stance_of(transform, pose.last_clip, pose.last_loops);
        for (std::size_t i = 0; i < last.bones().size(); ++i) {
            to[first + i] = to[first + i] * (1 - share) + last.bones()[i] * share;
        }
    }
    return grip_ == Imported::none ? glm::vec3(transform[3]) : stance.of_node(grip_);
}

Skin Puppet::skin(Detail detail) const {
    const Stance rest(*model_, stretch_);
    Skin skin;
    if (detail == Detail::far) {
        // The finest of the levels that are of whole faces.
        const auto cut = std::ranges::find_if(
            levels_, [&](const Baked& level) { return level.grain_m <= size_m_ / 15; });
        for (const Patch& patch : (cut == levels_.begin() ? cut : cut - 1)->patches) {
            add_face(skin, *model_, rest, {patch.corners, 0, patch.two_sided}, patch.colour,
                     patch.glows);
        }
        return skin;
    }
    for (std::uint32_t material = 0; material < model_->materials.size(); ++material) {
        const std::size_t first = skin.mesh.indices.size();
        for (const Imported::Face& face : model_->faces) {
            if (face.material == material) {
                add_face(skin, *model_, rest, face, std::nullopt,
                         model_->materials[material].glows);
            }
        }
        skin.runs.push_back({material, first, skin.mesh.indices.size() - first});
    }
    return skin;
}

glm::vec3 Puppet::add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const {
    const Stance stance = stance_of(transform, pose.clip, pose.loops);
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
