/// A model from a glTF 2.0 file, checked and cut down to what the game draws. It keeps the file's
/// axes; `gltf_pose.hpp` turns them to the game's.
#pragma once

#include "core/files.hpp"
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <vector>

namespace ochre {

/// Every index in it is in range and every number finite.
struct Imported {
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        std::string name;
        /// Stands earlier in the list.
        std::uint32_t parent = none;
        /// For a node that is given as a matrix, and so never moves.
        glm::mat4 fixed{1};
        glm::vec3 translation{0};
        /// A quaternion: x, y, z, w.
        glm::vec4 rotation{0, 0, 0, 1};
        glm::vec3 scale{1};
    };

    /// What corners move with: a node, and the way into its space from the mesh's.
    struct Bone {
        std::uint32_t node = 0;
        glm::mat4 bind{1};
    };

    struct Corner {
        glm::vec3 position{};
        glm::vec2 uv{};
        /// sRGB and opacity, from 0 to 1. The texture multiplies it.
        glm::vec4 colour{1};
        /// The first is the heaviest, and the weights add up to 1.
        glm::uvec4 bones{};
        glm::vec4 weights{1, 0, 0, 0};
    };

    /// sRGB and opacity, top row first.
    struct Image {
        glm::ivec2 size{};
        std::vector<glm::u8vec4> pixels;
    };

    enum class Wrap : std::uint8_t { repeat, mirror, clamp };

    struct Material {
        std::uint32_t image = none;
        std::array<Wrap, 2> wrap{};
        /// What is less opaque than this is cut away.
        float cutoff = 0;
        bool glows = false;
    };

    struct Face {
        std::array<std::uint32_t, 3> corners{};
        std::uint32_t material = 0;
        bool two_sided = false;
    };

    enum class Property : std::uint8_t { translation, rotation, scale, weight };
    enum class Easing : std::uint8_t { linear, step, spline };

    struct Channel {
        /// For a `weight`, the morph; its values have only an x.
        std::uint32_t node = 0;
        Property property = Property::translation;
        Easing easing = Easing::linear;
        /// In order, and at least one.
        std::vector<float> times_s;
        /// One for each time; for a spline, with a tangent before and after it.
        std::vector<glm::vec4> values;
    };

    /// A shape key. The corners stand as they do at its `rest` weight.
    struct Morph {
        std::uint32_t node = 0;
        std::uint32_t target = 0;
        float rest = 0;
        std::vector<std::pair<std::uint32_t, glm::vec3>> shifts;
    };

    struct Animation {
        /// Its name in lower case, with a space before each word.
        std::string words;
        float from_s = 0;
        float to_s = 0;
        std::vector<Channel> channels;
    };

    std::vector<Node> nodes;
    std::vector<Bone> bones;
    std::vector<Corner> corners;
    std::vector<Face> faces;
    std::vector<Morph> morphs;
    std::vector<Material> materials;
    std::vector<Image> images;
    /// By name in lower case, less Blender's "Armature|".
    std::map<std::string, Animation> animations;

    /// The first of that name, or `none`.
    std::uint32_t node_named(std::string_view name) const;
    /// Whether any animation changes a shape key, which no bone can show.
    bool morphs_in_play() const;
    /// Its length, height and width at rest, in the game's axes.
    glm::vec3 size_m{};
};

/// Reads nothing outside the file's mod. Throws an `Error` that says what is wrong and what would
/// be right; the limits are in docs/graphics.md.
Imported read_gltf(const Path& file);

/// The other files that it names, and that are there.
std::vector<Path> side_files_of(const Path& gltf);

} // namespace ochre
