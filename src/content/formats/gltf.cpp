#include "content/formats/gltf.hpp"

#include "content/formats/gltf_file.hpp"
#include "content/formats/gltf_pose.hpp"
#include <algorithm>

namespace ochre {
namespace {

constexpr std::size_t most_nodes = 1024;
constexpr float furthest_m = 1000;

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

/// Adds the scene's nodes, parents first. Gives where each of the file's has gone.
std::vector<std::uint32_t> add_nodes(Imported& to, const GltfFile& file) {
    check_count(file->nodes.size(), most_nodes, "objects and bones");
    std::vector<std::uint32_t> places(file->nodes.size(), Imported::none);
    std::vector<const tinygltf::Node*> added;
    const auto add = [&](const std::vector<int>& indices, std::uint32_t parent) {
        for (const int index : indices) {
            added.push_back(&entry_of(file->nodes, index, "node"));
            if (places[index] != Imported::none) {
                refuse_damaged(fmt::format("node {} is in its tree twice", index));
            }
            places[index] = static_cast<std::uint32_t>(to.nodes.size());
            to.nodes.push_back(node_of(*added.back(), parent));
        }
    };
    add(entry_of(file->scenes, std::max(file->defaultScene, 0), "scene").nodes, Imported::none);
    for (std::uint32_t parent = 0; parent < to.nodes.size(); ++parent) {
        add(added[parent]->children, parent);
    }
    return places;
}

void check_size(const Imported& model) {
    if (model.faces.empty()) {
        throw Error("its scene has no faces; export it with at least one mesh");
    }
    const Stance rest(model);
    for (std::uint32_t corner = 0; corner < model.corners.size(); ++corner) {
        if (const float far = glm::length(rest.of_corner(corner));
            std::isnan(far) || far > furthest_m) {
            throw Error(fmt::format("it reaches over {} m from its origin; scale it so that a "
                                    "unit is a metre",
                                    furthest_m));
        }
    }
}

} // namespace

std::uint32_t Imported::node_named(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    return name.empty() || found == nodes.end() ? none
                                                : static_cast<std::uint32_t>(found - nodes.begin());
}

Imported read_gltf(const Path& file) {
    try {
        GltfFile source(file);
        Imported model;
        const std::vector<std::uint32_t> nodes = add_nodes(model, source);
        add_meshes(model, source, nodes);
        check_size(model);
        model.animations = animations_of(source, nodes);
        return model;
    } catch (const Error& error) {
        throw Error(fmt::format("cannot import {}: {}", file.filename().string(), error.what()));
    }
}

} // namespace ochre
