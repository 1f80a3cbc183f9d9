#include "content/formats/widgets.hpp"

#include "content/formats/xml.hpp"
#include "core/text.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::size_t most_children = 24;

std::vector<std::string> attributes_of(WidgetKind kind) {
    switch (kind) {
    case WidgetKind::row:
        return {"if"};
    case WidgetKind::label:
        return {"if", "text"};
    case WidgetKind::bar:
        return {"if", "text", "value"};
    case WidgetKind::button:
        return {"if", "text", "click", "closes"};
    default:
        return {"if", "text", "width"};
    }
}

/// `allowed` is what may stand here.
Widget read_widget(const XmlFile& file, pugi::xml_node node, std::vector<std::string> allowed,
                   bool in_dialog) {
    const std::optional<WidgetKind> kind = named<WidgetKind>(node.name());
    if (!kind || std::ranges::find(allowed, node.name()) == allowed.end()) {
        file.refuse(node, node.type() == pugi::node_element
                              ? fmt::format("<{}> can't stand here; {}", node.name(),
                                            kind == WidgetKind::button && !in_dialog
                                                ? "buttons belong in a <dialog>"
                                                : suggestion(node.name(), allowed))
                              : R"(these words stand alone; write <label text="..."/>)");
    }
    const std::vector<std::string> known = attributes_of(*kind);
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (std::ranges::find(known, attribute.name()) == known.end()) {
            file.refuse(node, fmt::format("<{}> has no '{}'; {}", node.name(), attribute.name(),
                                          suggestion(attribute.name(), known)));
        }
    }
    Widget widget{*kind,
                  node.attribute("text").value(),
                  node.attribute("value").value(),
                  node.attribute("if").value(),
                  node.attribute("click").value(),
                  node.attribute("closes").as_bool(),
                  file.number(node, "width", in_dialog ? 520 : 240, 100, 1000)};
    allowed.clear();
    if (*kind <= WidgetKind::row) {
        allowed = {"label", "bar"};
        allowed.insert(allowed.end(), in_dialog ? 1 : 0, "button");
        allowed.insert(allowed.end(), *kind != WidgetKind::row ? 1 : 0, "row");
    }
    for (const pugi::xml_node child : node.children()) {
        if (widget.children.size() == most_children) {
            file.refuse(child, fmt::format("more than {} widgets stand together; use fewer",
                                           most_children));
        }
        widget.children.push_back(read_widget(file, child, allowed, in_dialog));
    }
    return widget;
}

} // namespace

Widget read_widgets(const Path& path) {
    const XmlFile file(path, {"panel", "dialog"});
    return read_widget(file, file.root(), {"panel", "dialog"},
                       std::string_view(file.root().name()) == "dialog");
}

} // namespace ochre
