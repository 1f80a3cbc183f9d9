#include "sim/minds/band/fancies.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

bool make_ornament(World& world, EntityId id) {
    const Content& content = world.content;
    Nearest<ItemId> easiest{20 * 3600};
    for (const Item& item : content.all<Item>()) {
        const ItemId each = content.id_of(item);
        if (item.wear.spirits > 0 && item.wear.on == WornOn::neck &&
            std::ranges::any_of(content.recipes.makers[each], [&](ActionId way) {
                return knows_how(world, world.people[id], content[way]);
            })) {
            easiest.offer(each, content.recipes.item_s[each]);
        }
    }
    return easiest.found && obtain(world, id, {easiest.found, 1});
}

bool paint_wall(World& world, EntityId id, const Cave& cave, const Action& action) {
    constexpr double between_m = 0.9;
    if (std::ranges::any_of(action.inputs, [&](const Stack& input) {
            return count_of(world.people[id].carried, input.item) < input.count &&
                   obtain(world, id, input);
        })) {
        return true;
    }
    // Side by side, along the hall's wall.
    const auto painted = static_cast<double>(world.band_of(id).chronicle.paintings.size());
    const Vec2 way = turned(right_of(unit(cave.hall() - cave.mouth())), between_m * painted);
    return take_place(world, id, cave.hall() + way * (cave.passage[1].radius_m - 1.5),
                      cave.hall() + way * 100) ||
           start_errand(world, id, world.content.id_of(action), {});
}

} // namespace

bool follow_fancy(World& world, EntityId id) {
    const Person& person = world.people[id];
    if (wishes_for(world, person, Experience::adorned) && !is_adorned(world.content, person) &&
        person.needs[Need::food] > 70 && make_ornament(world, id)) {
        return true;
    }
    const Band& band = world.band_of(id);
    const Cave* cave = world.land.caves().over(band.camp);
    const bool has_painted = !band.chronicle.paintings.empty() &&
                             world.now < band.chronicle.paintings.back().turn + 60 * one_day;
    return cave != nullptr && !has_painted && !is_dark(world.now, band.camp) &&
           !is_dark(world.now + 3 * one_hour, band.camp) && is_grown(world, person) &&
           next_to_paint(band.chronicle) &&
           std::ranges::any_of(world.content.all<Action>(), [&](const Action& action) {
               return action.deed == Deed::paint && knows_how(world, person, action) &&
                      paint_wall(world, id, *cave, action);
           });
}

} // namespace ochre
