/// A model made ready to draw: its parts as triangles, joined as bones.
#pragma once

#include "content/content.hpp"
#include "render/triangles.hpp"
#include <memory>
#include <optional>

namespace ochre {

/// How one person differs from their model.
struct Dress {
    /// The colour of what is worn in each place.
    ForEach<WornOn, std::optional<Colour>> garments;
    std::optional<Colour> skin;
    std::optional<Colour> hair;
    /// The parts that are left out: those for men, those for women, or on a child both.
    bool man = false;
    bool woman = false;
    /// From 0 to 1: how far the parts for one who is with child have grown.
    double expecting = 0;
    /// Of the parts that are painted on; with none they are left out.
    std::optional<Colour> paint;
};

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
    /// Whether it is seen only from the origin of the space that it is put in.
    bool fronts_only = false;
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
    Remains remains;
};

/// The colour of a part that an editor points out.
inline glm::u8vec4 highlighted(glm::u8vec4 colour) {
    return glm::mix(glm::vec4(colour), glm::vec4(255, 150, 20, 255), 0.65F);
}

class Puppet;

/// How much of a model that never moves is drawn.
enum class Detail : std::uint8_t { near, middle, far };

constexpr auto names_of(Detail /*unused*/) {
    return words("near", "middle", "far");
}

class Rig {
public:
    explicit Rig(const Model& model);

    /// None if the model has no such thing.
    const Clip* clip(std::string_view name) const;
    const Part* part(std::string_view name) const;

    /// Appends the posed model. Gives the end of its grip, or else its origin.
    glm::vec3 add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const;
    /// Appends just the grip part and those on it, with the grip's end at the transform's origin.
    void add_hand(Triangles& to, const glm::mat4& transform, const Dress& dress) const;

    /// Appends that share of its pieces, the lowest first, but for the parts that `stage` has too.
    void add_raised(Triangles& to, const glm::mat4& transform, double share,
                    const Rig* stage) const;

    /// At rest, and without the stock.
    const Triangles& still(Detail detail) const { return still_[detail]; }
    const Triangles& stock() const { return stock_; }
    /// The front of its part "head", at rest.
    std::optional<glm::vec3> mouth() const { return mouth_; }
    /// Along its longest side, at rest.
    double size_m() const { return size_m_; }
    /// The mean of its faces.
    glm::vec3 colour() const;

private:
    static constexpr std::size_t no_bone = SIZE_MAX;

    struct Bone {
        const std::string* name = nullptr;
        const Part* part = nullptr;
        bool twin = false;
        /// Stands earlier in the list.
        std::size_t parent = no_bone;
        Triangles triangles;
        Triangles coarse;
        /// Whether it is the part "head", or on that.
        bool of_head = false;
    };

    void add_children(const Model& model, const std::string& of, std::size_t parent,
                      std::size_t parents_twin);
    void add_still(const Bone& bone, const Triangles& open);
    /// None for one that only goes with its parent.
    static std::optional<glm::mat4> motion_of(const Bone& bone, const Pose& pose);

    /// Bones point into it.
    std::unique_ptr<const Model> model_;
    std::vector<Bone> bones_;
    std::size_t grip_ = no_bone;
    ForEach<Detail, Triangles> still_;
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
