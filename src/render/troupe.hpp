/// Keeps the skins and textures of the actors that are about, and draws them. Those that look alike
/// are one draw.
#pragma once

#include "render/figures.hpp"
#include "render/gl.hpp"

namespace ochre {

class Troupe {
public:
    /// The rigs must outlive it.
    explicit Troupe(const Rigs& rigs) : rigs_(rigs) {}

    /// Once a frame. Skins that have long been out of sight are dropped.
    void take(const Bodies& bodies);
    bool has_textures() const;
    /// Each draws with the program, which must be in use.
    void draw_plain(const Program& program) const;
    void draw_textured(const Program& program) const;
    void draw_loose() const { loose_.draw(); }

private:
    struct Costume {
        Costume(ModelId its_model, const Skin& skin)
            : model(its_model), mesh(skin.mesh, skin.bindings), runs(skin.runs) {}

        ModelId model;
        Mesh mesh;
        std::vector<Skin::Run> runs;
        std::vector<Instance> wearers;
        int idle_frames = 0;
    };

    void load_textures(ModelId model);
    void offer_joints(const Program& program) const;

    const Rigs& rigs_;
    std::map<std::uint64_t, Costume> costumes_;
    /// By model and material.
    std::map<std::pair<ModelId, std::uint32_t>, Texture> textures_;
    JointBuffer joints_;
    Mesh loose_;
};

} // namespace ochre
