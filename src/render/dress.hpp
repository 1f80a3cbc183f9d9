/// How one person differs from their model.
#pragma once

#include "render/bone.hpp"

#include <optional>

namespace ochre {

struct Dress {
    /// The colour of what is worn in each place.
    ForEach<WornOn, std::optional<Colour>> garments;
    std::optional<Colour> skin;
    std::optional<Colour> hair;
    /// The parts that are left out: those for men, those for women, or on a child both.
    bool man = false;
    bool woman = false;
    bool old = false;
    /// From 0 to 1: how far the parts for one who is with child have grown.
    double expecting = 0;
    /// From 1 at birth, to 0 when grown.
    double infancy = 0;
    /// Of the parts that are painted on; with none they are left out.
    std::optional<Colour> paint;
    /// Of each garment; and under `none`, the style of their people.
    ForEach<WornOn, std::string_view> cuts;
    /// Seeds their traits. With 0, each roll is 0 and no part varies.
    std::uint64_t face = 0;

    /// The same for two that look the same.
    std::uint64_t hash() const;
};

/// How a bone appears on one wearer.
struct Guise {
    bool shown = true;
    /// At rest.
    glm::mat4 shaped{1};
    std::optional<Colour> dye;

    /// Dyes what is drawn of the part.
    void colour(std::span<Vertex> vertices, const Part& part) const;
};

/// One for each bone. The one named is shown whatever the dress.
std::vector<Guise> guises_of(std::span<const Bone> bones, const Dress& dress,
                             std::string_view always_shown = {});

} // namespace ochre
