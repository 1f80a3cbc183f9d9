/// What only shows from one frame to the next: a gait keeps its step as the pace changes, one clip
/// gives way to another, and heads and beasts take a moment to turn.
#pragma once

#include "render/snapshot.hpp"

namespace ochre {

/// The model's clip of that name, or the nearest that it has; or none.
const Clip* clip_like(const Rig& rig, std::string_view name);
/// How many loops of the clip the figure plays in a second.
double loops_a_second(const Clip& clip, const Figure& figure);

class Motions {
public:
    /// Eases each figure on from how it was in the last frame. `seconds` is real time.
    void follow(std::span<Figure> figures, const Rigs& rigs, double seconds);

private:
    struct Motion {
        std::string_view clip;
        double loops = 0;
        std::string_view last_clip;
        double last_loops = 0;
        double last_share = 0;
        double glance = 0;
        Vec3 facing;
    };

    std::map<EntityId, Motion> motions_;
    double seconds_ = 0;
};

} // namespace ochre
