/// The part of the new game screen where the band is made or rolled.
#pragma once

#include "sim/rules/lives/natures.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

class FoundersSheet {
public:
    FoundersSheet(const Toolkit& kit, SpeciesId people, int count);

    void show(const Page& page, const Box& box, Menu& menu);
    /// With names that are fit to keep.
    std::vector<Founder> founders() const;
    bool is_naming() const { return naming_; }

private:
    void roll(std::size_t count);
    void show_founder(const Page& page, const Box& row, Menu& menu, std::size_t index);
    void next_trait(Nature& nature, std::size_t place) const;

    const Toolkit& kit_;
    const Species& people_;
    Dice dice_;
    std::vector<Founder> founders_;
    /// About what the pointer is on.
    std::string hint_;
    bool naming_ = false;
};

/// The entry after this one, and the first after the last.
template <class Entry>
Id<Entry> next_in(const Content& content, Id<Entry> id) {
    const std::size_t size = content.all<Entry>().entries.size();
    return size == 0 ? id : Id<Entry>{static_cast<std::uint32_t>((id ? id.index + 1 : 0) % size)};
}

} // namespace ochre
