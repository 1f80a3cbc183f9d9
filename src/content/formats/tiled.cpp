#include "content/formats/tiled.hpp"

#include "content/formats/tile_data.hpp"
#include "content/formats/tiled_objects.hpp"
#include "core/maths.hpp"
#include "core/text.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::size_t most_objects = 500;
constexpr std::size_t most_tiles_read = 1U << 20U;
constexpr int deepest_group = 16;
constexpr double far = 1e6;

bool stands_on_tiles(const SiteClass& is) {
    return is.kind == "clear" || is.kind == "plant" || is.kind == "deposit";
}

/// The middle and the area of an outline; of a point or a line, its first point and 0.
std::pair<Vec2, double> measure(const std::vector<Vec2>& outline) {
    Vec2 moment;
    double doubled = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const double part = dot(right_of(outline[i - 1] - outline[0]), outline[i] - outline[0]);
        moment = moment + (outline[0] + outline[i - 1] + outline[i]) * (part / 3);
        doubled += part;
    }
    return {std::abs(doubled) > 1e-9 ? moment * (1 / doubled) : outline.front(),
            std::abs(doubled) / 2};
}

bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    Vec2 last = outline.back();
    for (const Vec2 next : outline) {
        if ((last.z > point.z) != (next.z > point.z)) {
            inside =
                inside != (point.x < mix(last.x, next.x, (point.z - last.z) / (next.z - last.z)));
        }
        last = next;
    }
    return inside;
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
        // A missing tileset is a fault even if no tile is used.
        library_.tile(file_, 0);
        read_group(root, {}, 0);
        return std::move(map_);
    }

private:
    /// With no kind if it means nothing.
    SiteClass class_of(const Traits& traits) {
        static const std::vector<std::string> known{
            "start", "marker",   "band",       "pond",       "knoll",   "cave",
            "clear", "plant.ID", "deposit.ID", "species.ID", "item.ID", "structure.ID"};
        SiteClass is = traits.site_class();
        if (is.kind.empty() ||
            std::ranges::count(known, is.id.empty() ? is.kind : is.kind + ".ID") > 0) {
            return is;
        }
        if (map_.warnings.size() < most_objects) {
            map_.warnings.emplace_back(
                is.place, fmt::format("the class '{}' means nothing here, and is passed over; {}",
                                      is.id.empty() ? is.kind : is.kind + "." + is.id,
                                      suggestion(is.kind, known)));
        }
        return {};
    }

    void put_on_tile(const SiteClass& is, Vec2 point) {
        const auto known = std::ranges::find_if(map_.classes, [&](const SiteClass& other) {
            return other.kind == is.kind && other.id == is.id;
        });
        map_.tiles[{floor_of(point.x), floor_of(point.z)}] =
            static_cast<std::size_t>(known - map_.classes.begin());
        if (known == map_.classes.end()) {
            map_.classes.push_back(is);
        }
    }

    void count_tiles(pugi::xml_node node, double count) {
        tiles_read_ += static_cast<std::size_t>(count);
        if (tiles_read_ > most_tiles_read) {
            file_.refuse(node, "the map has too many layers; merge some");
        }
    }

    void read_group(pugi::xml_node group, Vec2 offset, int depth) {
        if (depth > deepest_group) {
            file_.refuse(group, fmt::format("groups are nested more than {} deep; flatten them",
                                            deepest_group));
        }
        for (const pugi::xml_node layer : group.children()) {
            const std::string_view kind =
                layer.attribute("visible").as_bool(true) ? layer.name() : "";
            const Vec2 own = offset + in_tiles(layer, "offsetx", "offsety");
            if (kind == "group") {
                read_group(layer, own, depth + 1);
            } else if (const pugi::xml_node data = layer.child("data"); kind == "layer") {
                for (const pugi::xml_node chunk : data.children("chunk")) {
                    read_patch(data, chunk, chunk, own);
                }
                if (file_.root().attribute("infinite").as_int() == 0) {
                    read_patch(data, data, layer, own);
                }
            } else if (kind == "objectgroup") {
                for (const pugi::xml_node object : layer.children("object")) {
                    read_object(object, own);
                }
            }
        }
    }

    void read_patch(pugi::xml_node data, pugi::xml_node chunk, pugi::xml_node extent, Vec2 offset) {
        const auto whole = [&](const char* name, int low) {
            return static_cast<int>(file_.number(extent, name, 0, low, widest_site));
        };
        const int width = whole("width", 1);
        const int count = width * whole("height", 1);
        count_tiles(extent, count);
        const std::vector<std::uint32_t> tiles = read_tiles(file_, data, chunk, count);
        const int left = whole("x", -widest_site);
        const int top = whole("y", -widest_site);
        for (int i = 0; i < count; ++i) {
            if (const Element tile = library_.tile(file_, tiles[i]); !tile.node.empty()) {
                const auto [row, column] = std::div(i, width);
                add(Traits({tile}), extent, {offset + Vec2{left + column + 0.5, top + row + 0.5}});
            }
        }
    }

    Vec2 in_tiles(pugi::xml_node node, const char* x, const char* y) const {
        return {file_.number(node, x, 0, -far, far) / tile_.x,
                file_.number(node, y, 0, -far, far) / tile_.z};
    }

    /// From the object's own origin: a line, or the outline of its shape.
    std::vector<Vec2> points_of(const Traits& object) const {
        const Element line =
            object.child(object.child("polygon").node.empty() ? "polyline" : "polygon");
        std::vector<Vec2> points;
        for (const std::string& pair : split(line.node.attribute("points").value(), ' ')) {
            const std::size_t comma = pair.find(',');
            const auto x = parse_number<double>(pair.substr(0, comma));
            const auto y = parse_number<double>(pair.substr(comma + 1));
            if (!x || !y || points.size() == most_objects) {
                line.file->refuse(line.node, "its points can't be read; draw the line again");
            }
            points.push_back({*x / tile_.x, *y / tile_.z});
        }
        // A rectangle is a polygon of four sides, and an ellipse one of many.
        const bool round = !object.child("ellipse").node.empty();
        const int sides = round ? 24 : 4;
        for (int side = 0; line.node.empty() && side < sides; ++side) {
            const Vec2 share =
                object.corner() + Vec2{0.5, 0.5} +
                heading(full_turn * (side + 0.5) / sides) * (round ? 0.5 : std::sqrt(0.5));
            points.push_back({share.x * object.number("width", 0) / tile_.x,
                              share.z * object.number("height", 0) / tile_.z});
        }
        if (points.empty()) {
            line.file->refuse(line.node, "this line has no points; draw it again");
        }
        return points;
    }

    void read_object(pugi::xml_node node, Vec2 offset) {
        const Traits object = library_.traits_of(node);
        std::vector<Vec2> points = points_of(object);
        for (Vec2& point : points) {
            point = offset + in_tiles(node, "x", "y") +
                    turned(point, radians(object.number("rotation", 0)));
        }
        if (object.number("visible", 1) != 0) {
            add(object, node, points);
        }
    }

    void fill(const SiteClass& is, pugi::xml_node node, const std::vector<Vec2>& outline) {
        const auto [middle, area] = measure(outline);
        if (area < 1.5) {
            put_on_tile(is, middle);
            return;
        }
        const auto [left, right] = std::ranges::minmax(outline, {}, &Vec2::x);
        const auto [top, bottom] = std::ranges::minmax(outline, {}, &Vec2::z);
        count_tiles(node, (right.x - left.x + 1) * (bottom.z - top.z + 1) *
                              static_cast<double>(outline.size()) / 24);
        for (std::int64_t row = floor_of(top.z); row <= floor_of(bottom.z); ++row) {
            for (std::int64_t column = floor_of(left.x); column <= floor_of(right.x); ++column) {
                if (const Vec2 point{static_cast<double>(column) + 0.5,
                                     static_cast<double>(row) + 0.5};
                    encloses(outline, point)) {
                    put_on_tile(is, point);
                }
            }
        }
    }

    void add(const Traits& traits, pugi::xml_node node, const std::vector<Vec2>& points) {
        const SiteClass is = class_of(traits);
        if (is.kind.empty()) {
            return;
        }
        if (!std::ranges::all_of(points,
                                 [](Vec2 point) { return length(point) < 3 * widest_site; })) {
            file_.refuse(node, "this lies far off the map; move it on");
        }
        if (is.kind == "cave") {
            check_cave(node,
                       traits.child("polyline").node.empty() && traits.child("polygon").node.empty()
                           ? std::vector<Vec2>()
                           : points);
        }
        const auto [middle, area] = measure(points);
        if (stands_on_tiles(is)) {
            fill(is, node, points);
        } else if (is.kind == "start") {
            map_.anchor = middle;
        } else if (map_.objects.size() == most_objects) {
            file_.refuse(node,
                         fmt::format("the map has more than {} objects; use fewer", most_objects));
        } else {
            const double across =
                traits.number("width", 0) / tile_.x + traits.number("height", 0) / tile_.z;
            map_.objects.push_back(
                {is, traits.text("name"), is.kind == "cave" ? points : std::vector{middle},
                 std::clamp(across > 0 ? across / 4 : std::sqrt(area / pi), 0.5, 25.0),
                 static_cast<int>(traits.property("count", 1, 200)),
                 traits.property("height_m", 5, 60)});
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
    TiledLibrary library_{file_};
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
