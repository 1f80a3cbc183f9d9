/// Chooses an item by part of its name, and how many.
#pragma once

#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

class ItemPicker {
public:
    /// It fills 118 units of height.
    void show(const Page& page, const Box& box, const Toolkit& kit, Menu& menu);

    Stack chosen() const { return {item_, count_}; }
    bool is_typing() const { return typing_; }

private:
    std::string search_;
    ItemId item_;
    int count_ = 5;
    bool typing_ = false;
};

} // namespace ochre
