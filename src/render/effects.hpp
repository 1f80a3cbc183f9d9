/// What figures stir up in the air and the water: triangles relative to the eye, to be blended.
#pragma once

#include "render/figures.hpp"
#include "render/puff.hpp"
#include <set>

namespace ochre {

/// A glow, sparks and smoke over whatever glows among the figure's triangles.
void add_fire(Triangles& to, const Staging& staging, const Figure& figure,
              std::span<const Vertex> drawn);

/// If the air is cold. With `gaze`, the figure is the player, who looks that way.
void add_breath(Triangles& to, const Staging& staging, const Figure& figure,
                std::optional<Vec3> gaze);

/// Rings round what wades, swims or floats, and spray if it moves.
void add_wake(Triangles& to, const Staging& staging, const Figure& figure);

/// The steam, mist, smoke and birds over landmarks.
void add_plumes(Triangles& to, const Staging& staging);

/// Notices what has fallen into the water since the last frame.
class Splashes {
public:
    void watch(const World& world, const Snapshot& snapshot, double seconds);
    /// Those that are not yet over.
    const std::vector<Puff>& puffs() const { return puffs_; }

private:
    /// Those that were in the air.
    std::set<EntityId> aloft_;
    std::vector<Puff> puffs_;
    double seconds_ = 0;
};

} // namespace ochre
