/// Things to choose from, by the mouse or by the arrow keys and Enter. A screen keeps one, calls
/// `begin` on each frame, and then offers its choices in order.
#pragma once

#include "ui/widgets/page.hpp"

namespace ochre {

class Menu {
public:
    /// In `columns`, up and down move by a whole row. With none, left and right are the caller's.
    void begin(int columns = 1);

    /// Paints only the highlight; the caller paints what stands in the box. True when chosen.
    bool choice(const Page& page, const Box& box);
    bool button(const Page& page, const Box& box, std::string_view label,
                Align align = Align::centre);
    /// A small button, which is lit while `on`.
    bool chip(const Page& page, const Box& box, std::string_view label, bool on = false);
    /// For a choice that is scrolled out of sight.
    void skip() { ++offered_; }

    int selected() const { return selected_; }
    void select(int index) { selected_ = index; }
    /// The index that the next choice will have.
    int next() const { return offered_; }

private:
    int selected_ = 0;
    int offered_ = 0;
};

/// Which rows of a long list are in sight.
class Scroll {
public:
    /// The list's rows are the menu's choices from `first_choice` on. The wheel scrolls it while
    /// the pointer is in the box, and it follows the menu's selection.
    void follow(const Page& page, const Box& box, const Menu& menu, int first_choice, int rows,
                double row_height, int columns = 1);

    /// Nothing for a row that is out of sight.
    std::optional<Box> box_of(int row) const;

private:
    Box first_box_;
    int top_ = 0;
    int shown_ = 0;
    int followed_ = -1;
};

/// Escape.
bool wants_back();

/// -1 for the left arrow, 1 for the right, or else 0.
int sideways();
bool is_pressed(ImGuiKey key, bool repeats = false);

} // namespace ochre
