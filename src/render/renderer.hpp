/// Draws a world, and never changes it. It needs a current OpenGL 3.3 core context.
#pragma once

#include "render/effects.hpp"
#include "render/landscape.hpp"
#include "render/motions.hpp"
#include "render/shot.hpp"
#include "render/treading.hpp"
#include "render/troupe.hpp"

#include <functional>

namespace ochre {

class HighPasses;

class Renderer {
public:
    using Budget = std::chrono::milliseconds;

    /// What a frame of play spares for building the land.
    static constexpr Budget frame_budget{6};

    using Warn = std::function<void(std::string_view)>;

    /// If the driver can't do `high`, `warn` is given its words, and `low` is drawn from then on.
    Renderer(const Content& content, const Path& assets, const Quality& quality, Warn warn);
    ~Renderer();

    const Quality& quality() const { return quality_; }
    /// Takes effect at the next frame, and costs nothing if it is no change.
    void set_quality(Quality quality);

    /// Builds the land round the eye for about so long. Gives the share that is ready.
    double prepare(const World& world, Vec3 eye, Budget budget);

    /// See `Landscape::shape_ahead`. It does nothing before the first `prepare`.
    double prepare_ahead(Vec2 eye, const std::stop_token& stop) {
        return landscape_ ? landscape_->shape_ahead(eye, stop) : 0;
    }

    /// Draws the land as last prepared.
    void draw(const World& world, Shot shot, Size size);

    /// Draws off screen, `samples` times as large each way, and averages that down.
    /// Three bytes a pixel, top row first.
    std::string photograph(const World& world, const Shot& shot, Size size, int samples);

private:
    struct Frame;

    /// The variants of solid.vert, with one fragment shader.
    struct Solids {
        Solids(const Path& shaders, std::string_view fragment, Preset preset);

        Program plain;
        Program grained;
        Program faceted;
        Program planted;
        Program skinned;
        Program textured;
    };

    struct Programs {
        Programs(const Path& shaders, Preset preset);

        Solids solids;
        /// For the shadow maps of `high`.
        std::optional<Solids> casters;
        Program grass;
        Program water;
        Program cloud;
        Program sky;
    };

    void load_preset(Preset preset);
    void give_up_high(std::string_view cause);
    /// In a reflection, what lies under the `waterline` is left out.
    void use(const Program& program, const Frame& frame, const View& view,
             glm::vec4 waterline = {}) const;
    void draw_solids(const Solids& solids, const Frame& frame, const View& view,
                     glm::vec4 waterline = {});
    void draw_shadows_and_mirror(const Frame& frame, const Camera& camera, Size size);
    void draw_land(const Frame& frame);
    void draw_loose(const Triangles& triangles);
    static Triangles clouds_of(const Frame& frame);

    Path shaders_;
    Warn warn_;
    Quality quality_;
    bool high_fails_ = false;
    Rigs rigs_;
    std::unique_ptr<Programs> programs_;
    /// Only on `high`.
    std::unique_ptr<HighPasses> high_passes_;
    Troupe figures_;
    Troupe unseen_;
    Scenery scenery_;
    /// The grain of near ground on `low`.
    Texture grain_;
    /// Each is built afresh every frame. The last is refilled for each thing that is drawn once.
    Mesh clouds_;
    Mesh loose_;
    Splashes splashes_;
    Motions motions_;
    Footprints footprints_;
    std::optional<Landscape> landscape_;
};

} // namespace ochre
