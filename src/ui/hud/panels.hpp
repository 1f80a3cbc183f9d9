/// Mods' panels and dialogs, from their XML.
#pragma once

#include "content/formats/widgets.hpp"
#include "sim/state/world.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

/// One panel with its values filled in.
class FilledPanel {
public:
    FilledPanel(const World& world, Id<Panel> panel);

    const Widget& root() const { return *root_; }
    bool is_shown(const Widget& widget) const {
        return widget.shown_if.empty() || values_.contains(widget.shown_if);
    }
    std::string text_of(const Widget& widget) const;
    double height(const Page& page, double width) const;
    /// Gives the button that was pressed, if any.
    const Widget* show(const Page& page, Box box, Menu& menu) const;

private:
    double height_of(const Page& page, const Widget& widget, double width) const;
    const Widget* show_widget(const Page& page, const Widget& widget, const Box& box,
                              Menu& menu) const;
    std::vector<const Widget*> shown_in(const Widget& widget) const;

    const Content* content_;
    const Widget* root_;
    PanelValues values_;
};

/// Those that stay on the HUD, down its right side.
class Panels {
public:
    void show(const Page& page, const Toolkit& kit, const World& world, double y);

private:
    std::vector<FilledPanel> filled_;
    Clock::time_point next_filling_;
};

} // namespace ochre
