#include "content/formats/gltf.hpp"

#include "content/formats/gltf_file.hpp"
#include "content/formats/gltf_pose.hpp"
#include <algorithm>
#include <set>

namespace ochre {
namespace {

constexpr std::size_t most_nodes = 8192;
constexpr float furthest_m = 100'000;

Imported::Node node_of(const tinygltf::Node& source, std::uint32_t parent) {
    Imported::Node node{.name = source.name,
                        .parent = parent,
                        .translation = vector_of(source.translation, glm::vec4(0)),
                        .rotation = vector_of(source.rotation, {0, 0, 0, 1}),
                        .scale = vector_of(source.scale, glm::vec4(1))};
    for (int column = 0; column < 4 && source.matrix.size() == 16; ++column) {
        node.fixed[column] =
            vector_of(std::span(source.matrix).subspan(std::size_t{4} * column), {});
    }
    return node;
}

/// Adds the nodes, parents first, and those of the scene before any others, which may be its bones.
/// Gives where each of the file's has gone, and how many are shown.
std::pair<std::vector<std::uint32_t>, std::size_t> add_nodes(Imported& to, const GltfFile& file) {
    check_count(file->nodes.size(), most_nodes, "objects and bones");
    std::vector<std::uint32_t> places(file->nodes.size(), Imported::none);
    std::vector<const tinygltf::Node*> added;
    std::size_t in_scene = 0;
    const auto add = [&](const std::vector<int>& indices, std::uint32_t parent) {
        for (const int index : indices) {
            const tinygltf::Node& node = entry_of(file->nodes, index, "node");
            // Unity's exporter leaves a parent of the scene's roots outside the scene.
            if (places[index] < in_scene) {
                continue;
            }
            if (places[index] != Imported::none) {
                refuse_damaged(fmt::format("node {} is in its tree twice", index));
            }
            added.push_back(&node);
            places[index] = static_cast<std::uint32_t>(to.nodes.size());
            to.nodes.push_back(node_of(*added.back(), parent));
        }
    };
    const auto add_trees = [&](const std::vector<int>& roots) {
        auto parent = static_cast<std::uint32_t>(to.nodes.size());
        for (add(roots, Imported::none); parent < to.nodes.size(); ++parent) {
            add(added[parent]->children, parent);
        }
    };
    if (!file->scenes.empty()) {
        add_trees(entry_of(file->scenes, std::max(file->defaultScene, 0), "scene").nodes);
    }
    in_scene = to.nodes.size();
    std::set<int> children;
    for (const tinygltf::Node& node : file->nodes) {
        children.insert(node.children.begin(), node.children.end());
    }
    for (int index = 0; index < std::ssize(places); ++index) {
        if (places[index] == Imported::none && !children.contains(index)) {
            add_trees({index});
        }
    }
    return {places, file->scenes.empty() ? to.nodes.size() : in_scene};
}

glm::vec3 size_of(const Imported& model) {
    if (model.faces.empty()) {
        throw Error("its scene has no faces; export it with at least one mesh");
    }
    const Stance rest(model);
    glm::vec3 low(furthest_m);
    glm::vec3 high(-furthest_m);
    for (std::uint32_t corner = 0; corner < model.corners.size(); ++corner) {
        const glm::vec3 place = rest.of_corner(corner);
        if (const float far = glm::length(place); std::isnan(far) || far > furthest_m) {
            throw Error(fmt::format("it reaches over {} m from its origin; scale it so that a "
                                    "unit is a metre",
                                    furthest_m));
        }
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    return high - low;
}

} // namespace

std::uint32_t Imported::node_named(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    return name.empty() || found == nodes.end() ? none
                                                : static_cast<std::uint32_t>(found - nodes.begin());
}

bool Imported::morphs_in_play() const {
    return std::ranges::any_of(animations, [](const auto& entry) {
        return std::ranges::count(entry.second.channels, Property::weight, &Channel::property) > 0;
    });
}

std::vector<Path> side_files_of(const Path& gltf) {
    try {
        return GltfFile(gltf).side_files();
    } catch (const Error& error) {
        throw Error(fmt::format("cannot import {}: {}", gltf.filename().string(), error.what()));
    }
}

Imported read_gltf(const Path& file) {
    try {
        GltfFile source(file);
        Imported model;
        const auto [nodes, shown] = add_nodes(model, source);
        add_meshes(model, source, nodes, shown);
        model.size_m = size_of(model);
        simplify(model);
        model.animations = animations_of(source, model, nodes);
        return model;
    } catch (const Error& error) {
        throw Error(fmt::format("cannot import {}: {}", file.filename().string(), error.what()));
    }
}

} // namespace ochre
