/// The left column of each editor: finding an entry, and making, copying, renaming and removing
/// one.
#pragma once

#include "ui/tools/atelier.hpp"

namespace ochre {

class EntryList {
public:
    static constexpr double width = 250;

    /// Chooses the atelier's entry. Gives the room that is left.
    Box show(const Page& page, const Box& room, Shell& shell, Atelier& atelier);

private:
    void show_entries(Atelier& atelier);

    std::string search_;
    EntryName followed_;
};

} // namespace ochre
