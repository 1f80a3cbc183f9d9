/// Who knows which crafts, and what their band's customs have them carry.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline bool knows(const World& world, const Person& person, CraftId craft) {
    return !world.setting.discovery || contains(person.crafts, craft);
}

/// Anyone may pick up the material by which a craft is found.
bool knows_how(const World& world, const Person& person, const Action& action);
/// Whether any of its living members does.
bool band_knows(const World& world, const Band& band, CraftId craft);
inline bool band_can(const World& world, const Band& band, ActionId action) {
    const CraftId craft = world.content.recipes.craft_of[action];
    return !craft || band_knows(world, band, craft);
}
int crafts_known(const World& world, const Band& band);
/// Whether it is unknown, and all that comes before it is known.
bool is_findable(const World& world, const Band& band, CraftId craft);

/// How many of the item they like to carry.
int keeps(const World& world, const Person& person, ItemId item);

} // namespace ochre
