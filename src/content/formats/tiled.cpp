#include "content/formats/tiled.hpp"

#include "content/formats/assets.hpp"
#include "content/formats/tile_data.hpp"
#include "core/maths.hpp"
#include "core/text.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace ochre {
namespace {

/// The bits above say how a tile is flipped.
constexpr std::uint32_t tile_bits = 0x0fffffff;
constexpr std::size_t most_objects = 500;
constexpr std::size_t most_tiles_read = 1U << 20U;
constexpr int deepest_group = 16;
constexpr double far = 1e6;

/// Tiled 1.9 writes "class" where the versions before and after it write "type".
SiteClass class_of(const XmlFile& file, pugi::xml_node node,
                   const std::vector<std::string>& kinds) {
    const std::string text(
        trimmed(node.attribute("type").as_string(node.attribute("class").value())));
    const std::size_t dot = text.find('.');
    SiteClass is{text.substr(0, dot), dot == std::string::npos ? "" : text.substr(dot + 1),
                 file.place_of(node)};
    if (!text.empty() &&
        std::ranges::find(kinds, dot == std::string::npos ? text : is.kind + ".ID") ==
            kinds.end()) {
        file.refuse(node, fmt::format("the class '{}' means nothing here; {}", text,
                                      suggestion(is.kind, kinds)));
    }
    return is;
}

class MapReader {
public:
    explicit MapReader(const Path& path) : file_(path, {"map"}) {}

    SiteMap read() {
        const pugi::xml_node root = file_.root();
        if (std::string_view(root.attribute("orientation").as_string("orthogonal")) !=
            "orthogonal") {
            file_.refuse(root, "the map isn't orthogonal; set Orientation in its properties");
        }
        tile_ = {file_.number(root, "tilewidth", 0, 1, far),
                 file_.number(root, "tileheight", 0, 1, far)};
        map_.anchor = Vec2{file_.number(root, "width", 0, 1, widest_site),
                           file_.number(root, "height", 0, 1, widest_site)} *
                      0.5;
        for (const pugi::xml_node tileset : root.children("tileset")) {
            read_tileset(tileset);
        }
        read_group(root, {}, 0);
        return std::move(map_);
    }

private:
    void read_tileset(pugi::xml_node tileset) {
        const auto first = static_cast<std::uint32_t>(file_.number(tileset, "firstgid", 1, 1, far));
        const auto read_from = [&](const XmlFile& file, pugi::xml_node set) {
            for (const pugi::xml_node tile : set.children("tile")) {
                const SiteClass is = class_of(file, tile, {"clear", "plant.ID", "deposit.ID"});
                if (!is.kind.empty()) {
                    map_.classes[first + static_cast<std::uint32_t>(
                                             file.number(tile, "id", 0, 0, far))] = is;
                }
            }
        };
        if (const std::string source = tileset.attribute("source").value(); source.empty()) {
            read_from(file_, tileset);
        } else if (const std::optional<Path> path = file_beside(file_.path(), source)) {
            const XmlFile other(*path, {"tileset"});
            read_from(other, other.root());
        } else {
            file_.refuse(
                tileset,
                fmt::format(
                    "the tileset '{}' isn't in this mod; copy it in, or embed it in the map",
                    source));
        }
    }

    void read_group(pugi::xml_node group, Vec2 offset, int depth) {
        if (depth > deepest_group) {
            file_.refuse(group, fmt::format("groups are nested more than {} deep; flatten them",
                                            deepest_group));
        }
        for (const pugi::xml_node layer : group.children()) {
            const std::string_view kind = layer.name();
            const Vec2 own = offset + in_tiles(layer, "offsetx", "offsety");
            if (kind == "group") {
                read_group(layer, own, depth + 1);
            } else if (const pugi::xml_node data = layer.child("data"); kind == "layer") {
                for (const pugi::xml_node chunk : data.children("chunk")) {
                    read_patch(data, chunk, chunk);
                }
                if (file_.root().attribute("infinite").as_int() == 0) {
                    read_patch(data, data, layer);
                }
            } else if (kind == "objectgroup") {
                for (const pugi::xml_node object : layer.children("object")) {
                    read_object(object, own);
                }
            }
        }
    }

    void read_patch(pugi::xml_node data, pugi::xml_node chunk, pugi::xml_node extent) {
        const auto whole = [&](const char* name, int low) {
            return static_cast<int>(file_.number(extent, name, 0, low, widest_site));
        };
        const int width = whole("width", 1);
        const int count = width * whole("height", 1);
        tiles_read_ += count;
        if (tiles_read_ > most_tiles_read) {
            file_.refuse(extent, "the map has too many layers; merge some");
        }
        const std::vector<std::uint32_t> tiles = read_tiles(file_, data, chunk, count);
        const int left = whole("x", -widest_site);
        const int top = whole("y", -widest_site);
        for (int i = 0; i < count; ++i) {
            if (map_.classes.contains(tiles[i] & tile_bits)) {
                map_.tiles[{left + i % width, top + i / width}] = tiles[i] & tile_bits;
            }
        }
    }

    Vec2 in_tiles(pugi::xml_node node, const char* x, const char* y) const {
        return {file_.number(node, x, 0, -far, far) / tile_.x,
                file_.number(node, y, 0, -far, far) / tile_.z};
    }

    double property(pugi::xml_node object, const char* name, double otherwise, double high) const {
        return file_.number(object.child("properties").find_child_by_attribute("name", name),
                            "value", otherwise, 1, high);
    }

    /// From the object's own origin.
    std::vector<Vec2> points_of(pugi::xml_node object, Vec2 size) const {
        const pugi::xml_node line = object.child("polyline");
        std::vector<Vec2> points;
        for (const std::string& pair : split(line.attribute("points").value(), ' ')) {
            const std::size_t comma = pair.find(',');
            const auto x = parse_number<double>(pair.substr(0, comma));
            const auto y = parse_number<double>(pair.substr(comma + 1));
            if (!x || !y) {
                file_.refuse(line, "its points can't be read; draw the line again");
            }
            points.push_back({*x / tile_.x, *y / tile_.z});
        }
        // A tile that is used as an object stands on its bottom left corner.
        return points.empty()
                   ? std::vector<Vec2>{{size.x / 2,
                                        object.attribute("gid").empty() ? size.z / 2 : -size.z / 2}}
                   : points;
    }

    void read_object(pugi::xml_node node, Vec2 offset) {
        const Vec2 size = in_tiles(node, "width", "height");
        SiteObject object{class_of(file_, node,
                                   {"start", "marker", "band", "pond", "knoll", "cave",
                                    "species.ID", "item.ID", "structure.ID"}),
                          node.attribute("name").value(),
                          points_of(node, size),
                          std::clamp((size.x + size.z) / 4, 0.5, 25.0),
                          static_cast<int>(property(node, "count", 1, 200)),
                          property(node, "height_m", 5, 60)};
        for (Vec2& point : object.points) {
            point = offset + in_tiles(node, "x", "y") +
                    turned(point, radians(file_.number(node, "rotation", 0, -far, far)));
            if (!(length(point) < 3 * widest_site)) {
                file_.refuse(node, "this object lies far off the map; move it on");
            }
        }
        if (object.is.kind == "cave") {
            check_cave(node, object.points);
        }
        if (map_.objects.size() == most_objects) {
            file_.refuse(node,
                         fmt::format("the map has more than {} objects; use fewer", most_objects));
        }
        if (object.is.kind == "start") {
            map_.anchor = object.points.front();
        } else if (!object.is.kind.empty()) {
            map_.objects.push_back(std::move(object));
        }
    }

    void check_cave(pugi::xml_node node, const std::vector<Vec2>& points) const {
        const auto is_short = [](Vec2 a, Vec2 b) { return distance(a, b) < 0.4; };
        const auto is_far = [&](Vec2 point) { return distance(point, points.front()) > 10; };
        if (points.size() < 2 || points.size() > 16 || std::ranges::any_of(points, is_far) ||
            std::ranges::adjacent_find(points, is_short) != points.end()) {
            file_.refuse(node,
                         "this is no cave's passage; draw a line inward from the mouth, with 2 to "
                         "16 points, half a tile or more apart and within 10 tiles of the first");
        }
    }

    XmlFile file_;
    /// In pixels.
    Vec2 tile_;
    std::size_t tiles_read_ = 0;
    SiteMap map_;
};

} // namespace

SiteMap read_tiled(const Path& path) {
    return MapReader(path).read();
}

} // namespace ochre
