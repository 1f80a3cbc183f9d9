#include "ui/hud/panels.hpp"

namespace ochre {
namespace {

constexpr double gap = 6;

} // namespace

FilledPanel::FilledPanel(const World& world, Id<Panel> panel)
    : content_(&world.content), root_(world.content[panel].root.get()),
      values_(world.rules ? world.rules->values(panel) : PanelValues()) {}

std::string FilledPanel::text_of(const Widget& widget) const {
    const std::string line = content_->text(widget.text);
    std::string filled;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t close = line[at] == '{' ? line.find('}', at) : line.npos;
        const auto value =
            close != line.npos ? values_.find(line.substr(at + 1, close - at - 1)) : values_.end();
        filled += value != values_.end() ? value->second : line.substr(at, 1);
        at = value != values_.end() ? close : at;
    }
    return filled;
}

std::vector<const Widget*> FilledPanel::shown_in(const Widget& widget) const {
    std::vector<const Widget*> shown;
    for (const Widget& child : widget.children) {
        shown.insert(shown.end(), is_shown(child) ? 1 : 0, &child);
    }
    return shown;
}

double FilledPanel::height_of(const Page& page, const Widget& widget, double width) const {
    const std::vector<const Widget*> children = shown_in(widget);
    double height = 0;
    for (const Widget* child : children) {
        height = std::max(
            height, height_of(page, *child, width / static_cast<double>(children.size()) - gap));
    }
    switch (widget.kind) {
    case WidgetKind::label:
        return page.measure(text_of(widget), Face::body, width).y;
    case WidgetKind::bar:
        return widget.text.empty() ? 14 : 34;
    case WidgetKind::button:
        return 44;
    default:
        return height;
    }
}

double FilledPanel::height(const Page& page, double width) const {
    double height = 0;
    for (const Widget* child : shown_in(*root_)) {
        height += height_of(page, *child, width) + gap;
    }
    return height;
}

const Widget* FilledPanel::show_widget(const Page& page, const Widget& widget, const Box& box,
                                       Menu& menu) const {
    if (widget.kind == WidgetKind::button) {
        return menu.button(page, box, text_of(widget)) ? &widget : nullptr;
    }
    page.text({box.x, box.y}, text_of(widget),
              {widget.kind == WidgetKind::bar ? Face::small : Face::body, ink::bone, Align::left,
               box.width});
    if (widget.kind == WidgetKind::bar) {
        const auto value = values_.find(widget.value);
        page.bar({box.x, box.bottom() - 14, box.width, 14},
                 value != values_.end() ? parse_number<double>(value->second).value_or(0) : 0,
                 ink::ochre);
    }
    const std::vector<const Widget*> children = shown_in(widget);
    const Widget* pressed = nullptr;
    Box cell{box.x, box.y,
             (box.width + gap) / std::max(1.0, static_cast<double>(children.size())) - gap,
             box.height};
    for (const Widget* child : children) {
        const Widget* own = show_widget(page, *child, cell, menu);
        pressed = own != nullptr ? own : pressed;
        cell.x += cell.width + gap;
    }
    return pressed;
}

const Widget* FilledPanel::show(const Page& page, Box box, Menu& menu) const {
    const Widget* pressed = nullptr;
    for (const Widget* child : shown_in(*root_)) {
        box.height = height_of(page, *child, box.width);
        const Widget* own = show_widget(page, *child, box, menu);
        pressed = own != nullptr ? own : pressed;
        box.y += box.height + gap;
    }
    return pressed;
}

void Panels::show(const Page& page, const Toolkit& kit, const World& world, double y) {
    if (kit.now >= next_filling_) {
        next_filling_ = kit.now + std::chrono::milliseconds(250);
        filled_.clear();
        for (const Panel& panel : kit.content.all<Panel>()) {
            if (panel.root && panel.root->kind == WidgetKind::panel) {
                filled_.emplace_back(world, kit.content.id_of(panel));
            }
        }
    }
    for (const FilledPanel& panel : filled_) {
        if (panel.is_shown(panel.root())) {
            const double width = panel.root().width;
            const double top = panel.root().text.empty() ? 10 : 32;
            const Box box{page.whole().right() - 20 - width, y, width,
                          top + panel.height(page, width - 28) + 6};
            Menu no_buttons;
            page.fill(box, ink::plate, 10);
            page.text({box.x + 14, box.y + 9},
                      page.fitted(panel.text_of(panel.root()), Face::small, width - 28),
                      {Face::small, ink::ochre});
            panel.show(page, {box.x + 14, box.y + top, width - 28}, no_buttons);
            y = box.bottom() + 8;
        }
    }
}

} // namespace ochre
