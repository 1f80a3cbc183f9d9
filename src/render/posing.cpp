/// How a `Rig`'s clips move its joints.
#include "core/maths.hpp"
#include "render/puppet.hpp"
#include "render/rig.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// The looped track's value, eased from key to key.
float sample(const Tracks& tracks, const std::string& part, double loops) {
    const auto track = tracks.find(part);
    if (track == tracks.end()) {
        return 0;
    }
    const std::vector<double>& keys = track->second;
    const double place = (loops - std::floor(loops)) * static_cast<double>(keys.size());
    const auto key = static_cast<std::size_t>(place);
    const double share = place - std::floor(place);
    const double eased = mix(share, ramp(0, 1, share), 0.5);
    return static_cast<float>(mix(keys[key % keys.size()], keys[(key + 1) % keys.size()], eased));
}

glm::mat4 motion_of(const Bone& bone, const Pose& pose) {
    const auto played = [&](const Clip* clip, double loops, Tracks Clip::*tracks) {
        return clip != nullptr
                   ? sample(clip->*tracks, *bone.name, loops - (bone.twin ? clip->twin_lag : 0))
                   : 0;
    };
    const auto value = [&](Tracks Clip::*tracks, double strength) {
        const double own = strength * played(pose.clip, pose.loops, tracks);
        return pose.last_share > 0
                   ? mix(own, played(pose.last_clip, pose.last_loops, tracks), pose.last_share)
                   : own;
    };
    const auto angle = [&](Tracks Clip::*tracks) {
        double degrees = value(tracks, pose.strength);
        for (const auto& [leaning, share] : pose.leanings) {
            degrees += leaning != nullptr && share != 0
                           ? share * sample(leaning->*tracks, *bone.name, 0)
                           : 0;
        }
        return static_cast<float>(radians(degrees));
    };
    const float side = bone.twin ? -1 : 1;
    const glm::vec3 joint = bone.own(bone.part->from);
    const glm::vec3 lift(0, value(&Clip::lift_m, pose.strength * pose.strength), 0);
    const glm::vec3 angles(side * angle(&Clip::roll_deg), side * angle(&Clip::yaw_deg),
                           angle(&Clip::pitch_deg));
    glm::mat4 motion = glm::translate(glm::mat4(1), joint + lift);
    for (const int axis : {1, 0, 2}) {
        motion = angles[axis] == 0 ? motion : glm::rotate(motion, angles[axis], glm::mat3(1)[axis]);
    }
    return glm::translate(motion, -joint);
}

/// Lowers the body until a foot is down, if it `treads`; then lifts or drops each leg to the ground
/// under it.
void set_feet_down(std::span<glm::mat4> frames, std::span<const Bone> bones,
                   std::span<const std::size_t> joints, const Pose& pose) {
    const double hip_m = bones.front().part->from.y;
    const auto end_of = [&](std::size_t joint) {
        const Bone& bone = bones[joints[joint]];
        return glm::vec3(frames[joint] * glm::vec4(bone.own(bone.part->to), 1));
    };
    const auto rests_m = [&](std::size_t joint) { return bones[joints[joint]].part->to.y; };
    const auto most_m = static_cast<float>(0.2 * hip_m);
    std::optional<float> aloft_m;
    for (std::size_t joint = 1; pose.treads && joint < frames.size(); ++joint) {
        if (rests_m(joint) < 0.15 * hip_m) {
            aloft_m = std::min(aloft_m.value_or(most_m),
                               end_of(joint).y - static_cast<float>(rests_m(joint)));
        }
    }
    for (std::size_t joint = 0; joint < frames.size(); ++joint) {
        const auto low =
            static_cast<float>(joint > 0 ? ramp(0.75 * hip_m, 0.15 * hip_m, rests_m(joint)) : 0);
        const float ground_m =
            low > 0 ? std::clamp(pose.ground(end_of(joint)), -most_m, most_m) : 0;
        frames[joint][3].y += low * ground_m - aloft_m.value_or(0);
    }
}

} // namespace

std::vector<glm::mat4> Rig::frames_of(const Pose& pose) const {
    std::vector<glm::mat4> frames;
    frames.reserve(joints_.size());
    for (const std::size_t index : joints_) {
        const Bone& bone = bones_[index];
        const glm::mat4 motion = motion_of(bone, pose);
        frames.push_back(bone.parent == no_bone ? motion
                                                : frames[bones_[bone.parent].joint] * motion);
    }
    if (pose.ground && !bones_.empty() && bones_.front().part->from.y > 0) {
        set_feet_down(frames, bones_, joints_, pose);
    }
    return frames;
}

glm::vec3 Rig::grip_in(std::span<const glm::mat4> frames, const glm::mat4& transform) const {
    return grip_ == no_bone
               ? transform[3]
               : frames[bones_[grip_].joint] * glm::vec4(to_gl(bones_[grip_].part->to), 1);
}

glm::vec3 Rig::add_joints(std::vector<glm::mat4>& to, const glm::mat4& transform,
                          const Pose& pose) const {
    if (puppet_) {
        return puppet_->add_joints(to, transform, pose);
    }
    const std::size_t first = to.size();
    for (const glm::mat4& frame : frames_of(pose)) {
        to.push_back(transform * frame);
    }
    return grip_in(std::span(to).subspan(first), transform);
}

} // namespace ochre
