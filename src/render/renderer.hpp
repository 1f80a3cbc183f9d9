/// Draws a world, and never changes it. It needs a current OpenGL 3.3 core context.
#pragma once

#include "render/landscape.hpp"
#include "render/shot.hpp"

namespace ochre {

class Renderer {
public:
    using Budget = std::chrono::milliseconds;

    /// What a frame of play spares for building the land.
    static constexpr Budget frame_budget{6};

    Renderer(const Content& content, const Path& assets);

    /// Builds the land round the eye for about so long. Gives the share that is ready.
    double prepare(const World& world, Vec3 eye, Budget budget);

    /// Draws the land as last prepared.
    void draw(const World& world, const Shot& shot, Size size);

    /// Draws off screen, `samples` times as large each way, and averages that down.
    /// Three bytes a pixel, top row first.
    std::string photograph(const World& world, const Shot& shot, Size size, int samples);

private:
    void draw_loose(const Triangles& triangles);
    void drift_clouds(const Weather& weather, Turns now);

    Rigs rigs_;
    Program solid_;
    Program grass_;
    Program water_;
    Program cloud_;
    Program sky_;
    /// Refilled for each thing that is built afresh every frame.
    Mesh loose_;
    std::optional<Landscape> landscape_;
    /// How far the wind has carried the clouds, and up to which turn.
    Vec2 cloud_drift_;
    Turns drifted_to_ = never;
};

} // namespace ochre
