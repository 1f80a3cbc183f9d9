#include "render/motions.hpp"

#include "render/clip_choice.hpp"

namespace ochre {
namespace {

constexpr double blends_in_s = 0.28;
/// A blow must not be late.
constexpr double strikes_in_s = 0.1;
/// After a longer gap than this, nothing is eased.
constexpr double longest_frame_s = 0.5;

} // namespace

const Clip* clip_like(const Rig& rig, std::string_view name) {
    while (!name.empty() && rig.clip(name) == nullptr) {
        name = stand_in_for(name);
    }
    return rig.clip(name);
}

double loops_a_second(const Clip& clip, const Figure& figure) {
    return clip.stride_m > 0 ? figure.speed_m_s / (clip.stride_m * figure.scale)
                             : 1 / clip.length_s;
}

void Motions::follow(std::span<Figure> figures, const Rigs& rigs, double seconds) {
    const double passed_s = seconds - std::exchange(seconds_, seconds);
    std::map<EntityId, Motion> before = std::exchange(motions_, {});
    if (!is_between(passed_s, 0, longest_frame_s)) {
        before.clear();
    }
    for (Figure& figure : figures) {
        const Clip* clip = figure.id ? clip_like(rigs[figure.model], figure.clip) : nullptr;
        if (clip == nullptr) {
            continue;
        }
        const double rate = loops_a_second(*clip, figure);
        // The offset keeps a herd from moving as one.
        Motion motion = before
                            .try_emplace(figure.id, Motion{.clip = figure.clip,
                                                           .loops = (seconds - passed_s) * rate +
                                                                    0.618 * figure.id.index,
                                                           .glance = figure.glance,
                                                           .facing = figure.facing})
                            .first->second;
        if (motion.clip != figure.clip) {
            motion.last_clip = std::exchange(motion.clip, figure.clip);
            motion.last_loops = motion.loops;
            motion.last_share = 1;
        }
        motion.last_share = std::max(
            0.0, motion.last_share - passed_s / (figure.attack ? strikes_in_s : blends_in_s));
        motion.loops = figure.attack.value_or(motion.loops + passed_s * rate);
        const double eased = std::clamp(passed_s / (0.5 * blends_in_s), 0.0, 1.0);
        figure.glance = motion.glance = mix(motion.glance, figure.glance, eased);
        // What a person carries is placed by their facing, so only a beast's may lag.
        if (!figure.dress.skin && !figure.attack) {
            figure.facing = unit(motion.facing + (figure.facing - motion.facing) * eased);
        }
        motion.facing = figure.facing;
        figure.loops = motion.loops;
        figure.last_clip = motion.last_clip;
        figure.last_loops = motion.last_loops;
        figure.last_share = ramp(0, 1, motion.last_share);
        motions_[figure.id] = motion;
    }
}

} // namespace ochre
