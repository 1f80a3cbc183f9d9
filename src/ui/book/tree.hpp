/// A topic's page in the handbook: where it comes from and what it is for, as rows of a tree.
#pragma once

#include "sim/minds/planning/planner.hpp"
#include "ui/book/book.hpp"

namespace ochre {

struct Branch {
    int depth = 0;
    ModelId icon;
    std::string text;
    std::string note;
    /// The page that it leads to.
    std::optional<Topic> link;
    bool heading = false;
};

/// It leads with the ways that the plan takes, or would if they had none of a thing; and with the
/// sources that are found where the player is.
std::vector<Branch> tree_of(const World& world, const Topic& topic, const Plan& plan);

const std::string& title_of(const Content& content, const Topic& topic);
/// An action's is that of what it makes, or else of what it uses.
ModelId icon_for(const Content& content, const Topic& topic);

/// An item's own icon, or else the model.
void show_icon(const Page& page, const Box& box, const Toolkit& kit,
               const std::optional<Topic>& topic, ModelId model = {});

} // namespace ochre
