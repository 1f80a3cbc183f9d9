#include "sim/minds/band/childhood.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"

namespace ochre {
namespace {

bool copy_elder(World& world, EntityId id) {
    const EntityId elder =
        nearest_in(world, Layer::people, world.place_of(id), camp_m, [&](EntityId other) {
            const Action* work = work_in_hand(world, world.people[other]);
            return work != nullptr && !work->skills.empty() &&
                   !is_child(world, world.people[other]) &&
                   world.belongs(other, world.people[id].band) &&
                   distance(world.place_of(other), world.camp_of(id)) < camp_m;
        }).found;
    return elder &&
           start_any(
               world, id, [](const Action& action) { return action.deed == Deed::copy; }, elder);
}

} // namespace

bool play(World& world, EntityId id) {
    const Person& child = world.people[id];
    const Vec2 camp = world.camp_of(id);
    const std::vector<ActionId>& games = world.life_course().games;
    if (!is_child(world, child) || games.empty() || child.needs[Need::warmth] < 90 ||
        child.needs[Need::food] < 50 || distance(camp, world.place_of(id)) > camp_m ||
        world.band_of(id).council.holds(Course::keep_in, world.now)) {
        return false;
    }
    Dice dice = world.dice(id, "play");
    const Vec2 place = camp + world.land.terrain().landward(camp) * 8 + dice.within(7);
    const double roll = dice.fraction();
    return (roll < 0.3 && copy_elder(world, id)) ||
           (roll < 0.65 && world.land.water_depth(place) == 0 &&
            walk_to(world, id, place, Gait::sprint)) ||
           (roll < 0.85 && start_errand(world, id, games[dice.bits() % games.size()], {}));
}

} // namespace ochre
