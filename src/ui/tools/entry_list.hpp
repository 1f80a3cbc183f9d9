/// The left column of each editor: finding an entry, and making, copying, renaming and removing
/// one.
#pragma once

#include "ui/tools/tools_state.hpp"

namespace ochre {

class EntryList {
public:
    static constexpr double width = 250;

    /// Chooses the state's entry. Gives the room that is left.
    Box show(const Page& page, const Box& room, Toolkit& kit, ToolsState& state);

private:
    void show_entries(ToolsState& state);

    std::string search_;
    EntryName followed_;
};

} // namespace ochre
