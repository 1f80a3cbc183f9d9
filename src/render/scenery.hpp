/// Draws what is planted on the near tiles. Each model has a mesh for each detail and each stage of
/// autumn, and all that use one are one draw.
#pragma once

#include "render/camera.hpp"
#include "render/gl.hpp"
#include "render/tile.hpp"

#include "core/capsule.hpp"

namespace ochre {

/// What the season and the band have done to what is planted.
struct GrowthState {
    double leaves_fallen = 0;
    double snow_m = 0;
    Vec2 wind{1, 0};
    /// No undergrowth stands in these.
    std::span<const Capsule> trodden;
    /// Things are drawn as finely as if they were so many times nearer.
    double fineness = 1;
};

class Scenery {
public:
    /// The rigs must outlive it.
    explicit Scenery(const Rigs& rigs) : rigs_(rigs) {}

    /// Adds those that are in view to the next drawing.
    void gather(std::span<const Planted> planted, Vec2 corner, const View& view,
                const GrowthState& conditions);
    /// With the program that is in use.
    void draw();

private:
    /// From none to all of the leaves.
    static constexpr int leaf_stages = 4;

    struct Batch {
        explicit Batch(const Indexed& shape) : mesh(shape) {}

        Mesh mesh;
        std::vector<Instance> instances;
    };

    Batch& batch_of(ModelId model, Detail detail, int leaf_stage);

    const Rigs& rigs_;
    /// By detail, so that the nearest are drawn first; and then by model and stage.
    ForEach<Detail, std::vector<std::unique_ptr<Batch>>> batches_;
};

} // namespace ochre
