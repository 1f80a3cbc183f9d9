#include "content/formats/tiled_objects.hpp"

#include "content/formats/assets.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochre {
namespace {

constexpr double farthest_px = 1e6;

} // namespace

std::string Traits::text(const char* attribute) const {
    const auto found = std::ranges::find_if(
        chain_, [&](const Element& each) { return !each.node.attribute(attribute).empty(); });
    return found != chain_.end() ? std::string(trimmed(found->node.attribute(attribute).value()))
                                 : "";
}

double Traits::number(const char* attribute, double otherwise) const {
    for (const auto& [file, node, tileset] : chain_) {
        if (!node.attribute(attribute).empty() && std::string_view(node.name()) == "object") {
            return file->number(node, attribute, otherwise, -farthest_px, farthest_px);
        }
    }
    return otherwise;
}

double Traits::property(const char* name, double otherwise, double high) const {
    for (const auto& [file, node, tileset] : chain_) {
        if (const pugi::xml_node found =
                node.child("properties").find_child_by_attribute("name", name)) {
            return file->number(found, "value", otherwise, 1, high);
        }
    }
    return otherwise;
}

Element Traits::child(const char* name) const {
    const auto found = std::ranges::find_if(
        chain_, [&](const Element& each) { return !each.node.child(name).empty(); });
    return found != chain_.end() ? Element{found->file, found->node.child(name)} : Element{};
}

SiteClass Traits::site_class() const {
    for (const auto& [file, node, tileset] : chain_) {
        const std::string given(
            trimmed(node.attribute("type").as_string(node.attribute("class").value())));
        if (const std::size_t dot = given.find('.'); !given.empty()) {
            return {given.substr(0, dot), dot == std::string::npos ? "" : given.substr(dot + 1),
                    file->place_of(node)};
        }
    }
    return {};
}

Vec2 Traits::corner() const {
    if (text("gid").empty()) {
        return {};
    }
    const std::string_view given = chain_.back().tileset.attribute("objectalignment").value();
    const std::string_view aligned = given.empty() || given == "unspecified" ? "bottomleft" : given;
    const auto share = [](bool first, bool last) { return (first ? 0.5 : 0) - (last ? 1 : 0.5); };
    return {share(aligned.ends_with("left"), aligned.ends_with("right")),
            share(aligned.starts_with("top"), aligned.starts_with("bottom"))};
}

const XmlFile& TiledLibrary::file_named(const XmlFile& from, pugi::xml_node node,
                                        const char* attribute, std::string_view root) {
    const std::string name = node.attribute(attribute).value();
    const XmlFile*& known = named_[{&from, name}];
    if (known == nullptr) {
        const std::optional<Path> path = file_beside(from.path(), name);
        if (!path) {
            from.refuse(
                node,
                fmt::format("the {} '{}' isn't in this mod; copy it in, or embed it in the map",
                            root, name));
        }
        known = &files_.emplace_back(*path, std::initializer_list<std::string_view>{root});
    }
    return *known;
}

Element TiledLibrary::tile(const XmlFile& holder, std::uint32_t gid) {
    // The bits above say how a tile is flipped.
    gid &= 0x0fffffffU;
    const auto [entry, fresh] = tiles_.try_emplace({&holder, gid});
    for (pugi::xml_node set = holder.root().child("tileset"); fresh && !set.empty();
         set = set.next_sibling("tileset")) {
        const auto first =
            static_cast<std::uint32_t>(holder.number(set, "firstgid", 1, 1, farthest_px));
        const XmlFile& file =
            set.attribute("source").empty() ? holder : file_named(holder, set, "source", "tileset");
        if (first <= gid) {
            const pugi::xml_node tileset = &file == &holder ? set : file.root();
            entry->second = {
                &file,
                tileset.find_child_by_attribute("tile", "id", std::to_string(gid - first).c_str()),
                tileset};
        }
    }
    return entry->second;
}

Traits TiledLibrary::traits_of(pugi::xml_node object) {
    std::vector<Element> chain{{&map_, object}};
    if (!object.attribute("template").empty()) {
        const XmlFile& file = file_named(map_, object, "template", "template");
        chain.push_back({&file, file.root().child("object")});
    }
    const auto with_tile = std::ranges::find_if(
        chain, [](const Element& each) { return !each.node.attribute("gid").empty(); });
    if (const Element found =
            with_tile != chain.end()
                ? tile(*with_tile->file, with_tile->node.attribute("gid").as_uint())
                : Element{};
        !found.tileset.empty()) {
        chain.push_back(found);
    }
    return Traits(std::move(chain));
}

} // namespace ochre
