/// A model made ready to draw: its parts as triangles, joined as bones.
#pragma once

#include "content/content.hpp"
#include "render/dress.hpp"
#include "render/silhouette.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace ochre {

/// What is left of a dead animal.
struct Remains {
    /// The share of its meat.
    double flesh = 1;
    bool skinned = false;

    bool is_whole() const { return flesh >= 1 && !skinned; }
};

struct Pose {
    /// None for the model at rest.
    const Clip* clip = nullptr;
    /// How many loops of the clip have passed.
    double loops = 0;
    bool stocked = true;
    /// The size of a pixel there. Parts of a few are drawn coarsely, and smaller ones left out.
    double pixel_m = 1e-6;
    Dress dress;
    /// The name of a part to highlight.
    std::string_view lit_part;
    /// Real time, by which flames flicker.
    double seconds = 0;
    /// Clips whose first keys are added to the pose, each by its share.
    std::array<std::pair<const Clip*, double>, 2> leanings{};
    /// The share of the way from rest to the clip.
    double strength = 1;
    /// The share of the stock parts that show, and any colour that they are given.
    double filled = 1;
    std::optional<glm::vec3> stock_colour;
    /// Scales the height of the stock parts.
    float grown = 1;
    Remains remains;
    /// The clip that it is leaving, how far through that it was, and how much of it is left.
    const Clip* last_clip = nullptr;
    double last_loops = 0;
    double last_share = 0;
    /// For one that stands: the height of the ground under a point, both in the model's space.
    std::function<float(glm::vec3)> ground;
    /// Whether a foot is always on the ground, as in a walk.
    bool treads = false;
};

/// The colour of a part that an editor points out.
inline glm::u8vec4 highlighted(glm::u8vec4 colour) {
    return glm::mix(glm::vec4(colour), glm::vec4(255, 150, 20, 255), 0.65F);
}

class Puppet;

class Rig {
public:
    explicit Rig(const Model& model);

    /// None if the model has no such thing.
    const Clip* clip(std::string_view name) const;
    const Part* part(std::string_view name) const;

    /// Appends the posed model. Gives the end of its grip, or else its origin.
    glm::vec3 add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const;
    /// The same for a shader: appends the frames of its joints, which bend its `skin`.
    glm::vec3 add_joints(std::vector<glm::mat4>& to, const glm::mat4& transform,
                         const Pose& pose) const;
    Skin skin(const Dress& dress, Detail detail, bool stocked) const;
    /// For one that is so large in the picture.
    Detail detail_at(double pixel_m) const;
    /// Appends just the grip part and those on it, with the grip's end at the transform's origin.
    void add_hand(Triangles& to, const glm::mat4& transform, const Dress& dress) const;

    /// Appends that share of its pieces, the lowest first, but for the parts that `stage` has too.
    void add_raised(Triangles& to, const glm::mat4& transform, double share,
                    const Rig* stage) const;

    /// At rest, and without the stock.
    const Triangles& still(Detail detail) const { return still_[detail]; }
    /// The same, with that share of the leaves that it sheds.
    Triangles in_leaf(Detail detail, double share) const;
    const Silhouette& silhouette() const { return silhouette_; }
    const Model& model() const { return *model_; }
    const Triangles& stock() const { return stock_; }
    /// The front of its part "head", at rest.
    std::optional<glm::vec3> mouth() const { return mouth_; }
    /// Along its longest side, at rest.
    double size_m() const { return size_m_; }
    /// The mean of its faces.
    glm::vec3 colour() const;

private:
    void add_children(const Model& model, const std::string& of, std::size_t parent,
                      std::size_t parents_twin);
    void add_still(const Bone& bone);
    /// Of each joint, in the model's space.
    std::vector<glm::mat4> frames_of(const Pose& pose) const;
    glm::vec3 grip_in(std::span<const glm::mat4> frames, const glm::mat4& transform) const;

    /// Bones point into it.
    std::unique_ptr<const Model> model_;
    std::vector<Bone> bones_;
    /// The bones that are joints, in order.
    std::vector<std::size_t> joints_;
    std::size_t grip_ = no_bone;
    ForEach<Detail, Triangles> still_;
    Silhouette silhouette_;
    Triangles stock_;
    std::optional<glm::vec3> mouth_;
    double size_m_ = 0;
    /// For an imported model, which has no bones here.
    std::shared_ptr<const Puppet> puppet_;
};

/// A rig for each model of the content, which must outlive it.
class Rigs {
public:
    explicit Rigs(const Content& content);

    /// A thing with no model is drawn as a plain lump.
    const Rig& operator[](ModelId model) const { return model ? rigs_[model.index] : rigs_.back(); }

    /// Whether it is a plant's, and so bends in the wind.
    bool grows(ModelId model) const { return model && grows_[model.index]; }

private:
    std::vector<Rig> rigs_;
    std::vector<bool> grows_;
};

} // namespace ochre
