#include "content/formats/gltf_file.hpp"
#include "core/random.hpp"
#include <algorithm>
#include <bit>
#include <glm/gtc/color_space.hpp>
#include <numeric>
#include <optional>

namespace ochre {
namespace {

constexpr std::size_t most_triangles = 2'000'000;
constexpr std::size_t most_corners = 3'000'000;
constexpr std::size_t most_bones = 32'768;
constexpr std::size_t most_morphs = 1024;

Imported::Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Imported::Wrap::clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Imported::Wrap::mirror
                                                         : Imported::Wrap::repeat;
}

/// The colour and its texture, from whichever of glTF's kinds of material has them.
tinygltf::PbrMetallicRoughness surface_of(const tinygltf::Material& material) {
    tinygltf::PbrMetallicRoughness surface = material.pbrMetallicRoughness;
    const auto glossy = material.extensions.find("KHR_materials_pbrSpecularGlossiness");
    const auto part = [](const tinygltf::Value& of, const char* key) {
        return of.IsObject() ? of.Get(key) : tinygltf::Value();
    };
    if (glossy != material.extensions.end()) {
        const tinygltf::Value colour = part(glossy->second, "diffuseFactor");
        surface.baseColorFactor.assign(4, 1);
        for (int i = 0; i < 4 && colour.ArrayLen() == 4; ++i) {
            surface.baseColorFactor[i] = colour.Get(i).GetNumberAsDouble();
        }
        if (const tinygltf::Value texture = part(glossy->second, "diffuseTexture");
            part(texture, "index").IsNumber()) {
            surface.baseColorTexture.index = part(texture, "index").GetNumberAsInt();
            surface.baseColorTexture.texCoord = part(texture, "texCoord").GetNumberAsInt();
        }
    }
    // Blender writes a shadeless material as black that gives its own light.
    if (surface.baseColorTexture.index < 0 &&
        glm::vec3(vector_of(surface.baseColorFactor, glm::vec4(1))) == glm::vec3(0)) {
        surface.baseColorFactor =
            material.emissiveFactor.empty() ? surface.baseColorFactor : material.emissiveFactor;
        surface.baseColorTexture = material.emissiveTexture;
    }
    return surface;
}

/// Three indices for each face of a strip or a fan.
std::vector<float> as_triangles(const std::vector<float>& indices, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        return indices;
    }
    std::vector<float> triangles;
    for (std::size_t i = 2; i < indices.size(); ++i) {
        const std::size_t odd = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? i % 2 : 0;
        triangles.insert(triangles.end(), {indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2],
                                           indices[i - 1 + odd], indices[i - odd]});
    }
    return triangles;
}

/// What Blender's Mapping node does to a texture's coordinates.
glm::mat3x2 mapping_of(const tinygltf::TextureInfo& texture) {
    const auto found = texture.extensions.find("KHR_texture_transform");
    const auto pair = [&](const char* key, float usual) {
        std::vector<double> given;
        if (found != texture.extensions.end() && found->second.Has(key)) {
            const tinygltf::Value& value = found->second.Get(key);
            for (int i = 0; i < (value.IsArray() && value.ArrayLen() == 2 ? 2 : 1); ++i) {
                const tinygltf::Value& one = value.ArrayLen() == 2 ? value.Get(i) : value;
                given.push_back(one.IsNumber() ? one.GetNumberAsDouble() : usual);
            }
        }
        return glm::vec2(vector_of(given, glm::vec4(usual)));
    };
    const float angle = pair("rotation", 0).x;
    const glm::vec2 scale = pair("scale", 1);
    return {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::vec2(std::sin(angle), std::cos(angle)) * scale.y, pair("offset", 0)};
}

/// Whether each edge is met as often one way as the other, so that no face's back can be seen.
bool is_closed(std::span<const Imported::Face> faces, std::span<const Imported::Corner> corners) {
    const auto hash = [&](std::uint32_t corner) {
        // Adding zero makes -0 the same as 0.
        const auto bits =
            std::bit_cast<std::array<std::uint32_t, 3>>(corners[corner].position + 0.0F);
        return Dice(0, "corner", bits[0], bits[1], bits[2]).bits();
    };
    std::uint64_t balance = 0;
    for (const Imported::Face& face : faces) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint64_t from = hash(face.corners[i]);
            const std::uint64_t to = hash(face.corners[(i + 1) % 3]);
            balance += scramble(from + 3 * to) - scramble(to + 3 * from);
        }
    }
    return balance == 0;
}

class MeshReader {
public:
    MeshReader(Imported& to, GltfFile& file, std::span<const std::uint32_t> nodes)
        : to_(to), file_(file), nodes_(nodes) {}

    void add(const tinygltf::Node& node, std::uint32_t index) {
        first_bone_ = static_cast<std::uint32_t>(to_.bones.size());
        skinned_ = node.skin >= 0;
        if (skinned_) {
            add_bones(entry_of(file_->skins, node.skin, "skin"));
        } else {
            to_.bones.push_back({index});
        }
        const std::size_t first = to_.faces.size();
        const tinygltf::Mesh& mesh = entry_of(file_->meshes, node.mesh, "mesh");
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.mode >= TINYGLTF_MODE_TRIANGLES) {
                const std::size_t first_corner = to_.corners.size();
                add_primitive(primitive);
                add_morphs(primitive, index, first_corner,
                           node.weights.empty() ? mesh.weights : node.weights);
            }
        }
        // Blender marks nearly all as two-sided, which would double what is drawn.
        if (const std::span faces = std::span(to_.faces).subspan(first);
            is_closed(faces, to_.corners)) {
            for (Imported::Face& face : faces) {
                face.two_sided = face.two_sided && to_.materials[face.material].cutoff > 0;
            }
        }
    }

private:
    void add_bones(const tinygltf::Skin& skin) {
        check_count(to_.bones.size() + skin.joints.size(), most_bones, "bones over all its meshes");
        entry_of(skin.joints, 0, "joint");
        const std::vector binds = skin.inverseBindMatrices < 0
                                      ? std::vector(skin.joints.size(), glm::mat4(1))
                                      : file_.matrices(skin.inverseBindMatrices);
        for (int i = 0; i < std::ssize(skin.joints); ++i) {
            entry_of(file_->nodes, skin.joints[i], "node");
            if (nodes_[skin.joints[i]] == Imported::none) {
                refuse_damaged(
                    fmt::format("the bone at node {} is not in its scene", skin.joints[i]));
            }
            to_.bones.push_back({nodes_[skin.joints[i]], entry_of(binds, i, "bind matrix")});
        }
    }

    void add_morphs(const tinygltf::Primitive& primitive, std::uint32_t node,
                    std::size_t first_corner, const std::vector<double>& weights) {
        check_count(to_.morphs.size() + primitive.targets.size(), most_morphs, "shape keys");
        for (std::uint32_t target = 0; target < primitive.targets.size(); ++target) {
            const auto moved = primitive.targets[target].find("POSITION");
            Imported::Morph& morph = to_.morphs.emplace_back(Imported::Morph{node, target});
            morph.rest =
                vector_of(std::span(weights).subspan(std::min<std::size_t>(target, weights.size())),
                          glm::vec4(0))
                    .x;
            auto corner = static_cast<std::uint32_t>(first_corner);
            for (const glm::vec3 shift : moved != primitive.targets[target].end()
                                             ? file_.vectors(moved->second, 3, 3)
                                             : std::vector<glm::vec4>()) {
                if (shift != glm::vec3(0) && corner < to_.corners.size()) {
                    morph.shifts.emplace_back(corner, shift);
                    to_.corners[corner].position += shift * morph.rest;
                }
                ++corner;
            }
        }
    }

    Imported::Material material_of(const tinygltf::Material& source) {
        const glm::vec3 glow = vector_of(source.emissiveFactor, glm::vec4(0));
        Imported::Material material{
            .cutoff = source.alphaMode == "OPAQUE"
                          ? 0
                          : static_cast<float>(std::clamp(source.alphaCutoff, 0.0, 1.0)),
            .glows =
                source.emissiveTexture.index < 0 && std::max({glow.r, glow.g, glow.b}) >= 0.5F};
        if (const int index = surface_of(source).baseColorTexture.index; index >= 0) {
            const tinygltf::Texture& texture = entry_of(file_->textures, index, "texture");
            const auto [image, fresh] = images_.try_emplace(texture.source, to_.images.size());
            if (fresh) {
                to_.images.push_back(file_.image(texture.source));
            }
            material.image = image->second;
            if (texture.sampler >= 0) {
                const tinygltf::Sampler& sampler =
                    entry_of(file_->samplers, texture.sampler, "sampler");
                material.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
            }
        }
        return material;
    }

    /// One for each of `count` corners.
    std::vector<glm::vec4> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                     int fewest, int most, std::optional<std::size_t> count) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            throw Error(fmt::format("a mesh has no {}; export it with its UVs and skinning", name));
        }
        std::vector<glm::vec4> values = file_.vectors(found->second, fewest, most);
        if (count && values.size() != *count) {
            refuse_damaged(fmt::format("accessor {} has {} elements for {} vertices", found->second,
                                       values.size(), *count));
        }
        return values;
    }

    void bind(const tinygltf::Primitive& primitive, std::span<Imported::Corner> corners) {
        const std::vector joints = attribute(primitive, "JOINTS_0", 4, 4, corners.size());
        const std::vector weights = attribute(primitive, "WEIGHTS_0", 4, 4, corners.size());
        const auto bones = static_cast<float>(to_.bones.size() - first_bone_);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec4 weight = glm::max(weights[i], 0.0F);
            const float sum = glm::dot(weight, glm::vec4(1));
            std::array order{0, 1, 2, 3};
            std::ranges::sort(order, {}, [&](int slot) { return std::pair(-weight[slot], slot); });
            for (int slot = 0; slot < 4 && (slot == 0 || weight[order[slot]] > 0); ++slot) {
                const float joint = joints[i][order[slot]];
                if (joint < 0 || joint >= bones) {
                    refuse_damaged(fmt::format("a skin lacks joint {}", joint));
                }
                corners[i].bones[slot] = first_bone_ + static_cast<std::uint32_t>(joint);
                corners[i].weights[slot] = sum > 0 ? weight[order[slot]] / sum : 1;
            }
        }
    }

    std::vector<Imported::Corner> corners_of(const tinygltf::Primitive& primitive,
                                             const tinygltf::PbrMetallicRoughness& surface) {
        const std::vector places = attribute(primitive, "POSITION", 3, 3, std::nullopt);
        const std::size_t count = places.size();
        check_count(to_.corners.size() + count, most_corners, "vertices");
        const tinygltf::TextureInfo& texture = surface.baseColorTexture;
        const std::vector uvs =
            texture.index < 0 ||
                    !primitive.attributes.contains(fmt::format("TEXCOORD_{}", texture.texCoord))
                ? std::vector(count, glm::vec4(0))
                : attribute(primitive, fmt::format("TEXCOORD_{}", texture.texCoord), 2, 2, count);
        const std::vector tints = primitive.attributes.contains("COLOR_0")
                                      ? attribute(primitive, "COLOR_0", 3, 4, count)
                                      : std::vector(count, glm::vec4(1));
        const glm::vec4 colour = vector_of(surface.baseColorFactor, glm::vec4(1));
        const glm::mat3x2 mapping = mapping_of(texture);
        std::vector<Imported::Corner> corners(count);
        for (std::size_t i = 0; i < count; ++i) {
            corners[i] = {places[i], mapping * glm::vec3(uvs[i].x, uvs[i].y, 1),
                          glm::convertLinearToSRGB(glm::clamp(colour * tints[i], 0.0F, 1.0F)),
                          glm::uvec4(first_bone_)};
        }
        if (skinned_ && primitive.attributes.contains("JOINTS_0")) {
            bind(primitive, corners);
        }
        return corners;
    }

    void add_primitive(const tinygltf::Primitive& primitive) {
        const tinygltf::Material& material =
            primitive.material < 0 ? plain_
                                   : entry_of(file_->materials, primitive.material, "material");
        const std::vector corners = corners_of(primitive, surface_of(material));
        std::vector<float> indices(corners.size());
        std::iota(indices.begin(), indices.end(), 0.0F);
        if (primitive.indices >= 0) {
            indices = file_.scalars(primitive.indices);
        }
        indices = as_triangles(indices, primitive.mode);
        check_count(to_.faces.size() + indices.size() / 3, most_triangles, "triangles");
        const auto corner = [&](std::size_t i) {
            if (indices[i] < 0 || indices[i] >= static_cast<float>(corners.size())) {
                refuse_damaged(fmt::format("accessor {} names vertex {} of {}", primitive.indices,
                                           indices[i], corners.size()));
            }
            return static_cast<std::uint32_t>(to_.corners.size() +
                                              static_cast<std::size_t>(indices[i]));
        };
        for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
            to_.faces.push_back({{corner(i), corner(i + 1), corner(i + 2)},
                                 static_cast<std::uint32_t>(to_.materials.size()),
                                 material.doubleSided});
        }
        to_.materials.push_back(material_of(material));
        to_.corners.insert(to_.corners.end(), corners.begin(), corners.end());
    }

    Imported& to_;
    GltfFile& file_;
    std::span<const std::uint32_t> nodes_;
    tinygltf::Material plain_;
    /// From the file's index to the imported one.
    std::map<int, std::uint32_t> images_;
    /// Of the mesh being read.
    std::uint32_t first_bone_ = 0;
    bool skinned_ = false;
};

} // namespace

void add_meshes(Imported& to, GltfFile& file, std::span<const std::uint32_t> nodes,
                std::size_t shown) {
    MeshReader reader(to, file, nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i] < shown && file->nodes[i].mesh >= 0) {
            reader.add(file->nodes[i], nodes[i]);
        }
    }
}

} // namespace ochre
