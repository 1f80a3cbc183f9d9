#include "sim/queries/crafts.hpp"

#include "sim/queries/people.hpp"

namespace ochre {

bool knows_how(const World& world, const Person& person, const Action& action) {
    const CraftId craft = world.content.recipes.craft_of[world.content.id_of(action)];
    const auto leads_to_it = [&](const Stack& output) {
        return contains(world.content[craft].handling, output.item);
    };
    return !craft || knows(world, person, craft) ||
           ((action.on == On::feature || action.on == On::carcass) &&
            std::ranges::any_of(action.outputs, leads_to_it));
}

bool band_knows(const World& world, const Band& band, CraftId craft) {
    return std::ranges::any_of(band.members, [&](EntityId id) {
        return knows(world, world.people[id], craft) && world.is_alive(id);
    });
}

int crafts_known(const World& world, const Band& band) {
    return static_cast<int>(
        std::ranges::count_if(world.content.all<Craft>(), [&](const Craft& craft) {
            const CraftId id = world.content.id_of(craft);
            return band_knows(world, band, id) && !world.content.is_absent(id);
        }));
}

bool is_findable(const World& world, const Band& band, CraftId craft) {
    return !band_knows(world, band, craft) && !world.content.is_absent(craft) &&
           std::ranges::all_of(world.content[craft].after,
                               [&](CraftId before) { return band_knows(world, band, before); });
}

int keeps(const World& world, const Person& person, ItemId item) {
    int count = world.content[item].keep;
    for (const CraftId craft : world.content.recipes.keepers[item]) {
        if (contains(world.bands[person.band].council.customs, craft) && is_grown(world, person)) {
            count = std::max(count, count_in(world.content[craft].keeps, item));
        }
    }
    return count;
}

} // namespace ochre
