/// A topic's page in the handbook: where it comes from and what it is for, as rows of a tree.
#pragma once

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

/// Sources that are found `here` come first.
std::vector<Branch> tree_of(const Content& content, const Topic& topic, BiomeId here);

const std::string& title_of(const Content& content, const Topic& topic);
/// An action's is that of what it makes, or else of what it uses.
ModelId icon_for(const Content& content, const Topic& topic);

/// An item's own icon, or else the model.
void show_icon(const Page& page, const Box& box, const Toolkit& kit,
               const std::optional<Topic>& topic, ModelId model = {});

} // namespace ochre
