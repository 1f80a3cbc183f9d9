#include "content/formats/gltf_pose.hpp"

#include <algorithm>

namespace ochre {
namespace {

/// glTF's models face +z, with +x on their left.
constexpr glm::mat4 to_game_axes{{0, 0, -1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 1}};

glm::quat turn_of(glm::vec4 value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::vec4 value_at(const Imported::Channel& channel, float time_s) {
    const std::vector<float>& times = channel.times_s;
    const auto after =
        static_cast<std::size_t>(std::ranges::upper_bound(times, time_s) - times.begin());
    const std::size_t last = after == 0 ? 0 : after - 1;
    const std::size_t next = std::min(after, times.size() - 1);
    const float span = times[next] - times[last];
    const float share = span > 0 ? (time_s - times[last]) / span : 0;
    const std::vector<glm::vec4>& values = channel.values;
    if (channel.easing == Imported::Easing::step) {
        return values[last];
    }
    if (channel.easing == Imported::Easing::spline) {
        const glm::vec4 bend = values[3 * last + 2] * (1 - share) - values[3 * next] * share;
        return glm::mix(values[3 * last + 1], values[3 * next + 1],
                        glm::smoothstep(0.0F, 1.0F, share)) +
               bend * (span * share * (1 - share));
    }
    if (channel.property == Imported::Property::rotation) {
        const glm::quat turn = glm::slerp(turn_of(values[last]), turn_of(values[next]), share);
        return {turn.x, turn.y, turn.z, turn.w};
    }
    return glm::mix(values[last], values[next], share);
}

} // namespace

Stance::Stance(const Imported& model, const glm::mat4& transform,
               const Imported::Animation* animation, double loops)
    : model_(model) {
    // By `Property`.
    std::vector<std::array<glm::vec4, 3>> values;
    values.reserve(model.nodes.size());
    for (const Imported::Node& node : model.nodes) {
        values.push_back({glm::vec4(node.translation, 0), node.rotation, glm::vec4(node.scale, 0)});
    }
    if (animation != nullptr) {
        const float time_s =
            glm::mix(animation->from_s, animation->to_s, loops - std::floor(loops));
        for (const Imported::Channel& channel : animation->channels) {
            const glm::vec4 value = value_at(channel, time_s);
            if (channel.property != Imported::Property::weight) {
                values[channel.node][static_cast<std::size_t>(channel.property)] = value;
                continue;
            }
            const Imported::Morph& morph = model.morphs[channel.node];
            shifts_.resize(model.corners.size(), glm::vec3(0));
            for (const auto& [corner, shift] : morph.shifts) {
                shifts_[corner] += shift * (value.x - morph.rest);
            }
        }
    }
    const glm::mat4 root = transform * to_game_axes;
    for (const Imported::Node& node : model.nodes) {
        const auto& [translation, rotation, scale] = values[nodes_.size()];
        const glm::mat4 own = glm::translate(node.fixed, glm::vec3(translation)) *
                              glm::scale(glm::mat4_cast(turn_of(rotation)), glm::vec3(scale));
        nodes_.push_back((node.parent == Imported::none ? root : nodes_[node.parent]) * own);
    }
    for (const Imported::Bone& bone : model.bones) {
        bones_.push_back(nodes_[bone.node] * bone.bind);
    }
}

glm::vec3 Stance::of_corner(std::uint32_t corner) const {
    const Imported::Corner& at = model_.corners[corner];
    const glm::vec4 own(shifts_.empty() ? at.position : at.position + shifts_[corner], 1);
    glm::vec4 place(0);
    for (int i = 0; i < 4 && at.weights[i] > 0; ++i) {
        place += bones_[at.bones[i]] * own * at.weights[i];
    }
    return place;
}

bool Stance::is_mirrored(std::uint32_t corner) const {
    return glm::determinant(glm::mat3(bones_[model_.corners[corner].bones.x])) < 0;
}

} // namespace ochre
