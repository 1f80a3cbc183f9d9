#include "sim/minds/band/observances.hpp"

#include "sim/actions/activity.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/rosters.hpp"

namespace ochre {

bool attend_rite(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    if (band.rites.empty() || band.rites.front().ends_at == never ||
        world.people[id].needs[Need::rest] < world.balance.minds.pressing) {
        return false;
    }
    const Rite& rite = band.rites.front();
    const Vec2 middle = rite.place.value_or(band.camp);
    const auto turn =
        static_cast<double>(std::ranges::find(band.members, id) - band.members.begin());
    const auto count = static_cast<double>(band.members.size());
    const SoulIndex soul = world.people[id].life.soul;
    const bool is_honoured = soul == rite.soul || soul == rite.other ||
                             std::ranges::count(world.people[id].life.infants, rite.soul) > 0;
    const double out_m = is_honoured ? 1.7 : std::max(2.9, 0.2 * count);
    return distance(middle, world.place_of(id)) < world.balance.minds.reach_m &&
           (take_place(world, id, middle + heading(full_turn * turn / count) * out_m, middle) ||
            start_errand(world, id, world.life_course().rites[rite.kind], {}));
}

bool grieve(World& world, EntityId id) {
    constexpr double visits_m = 300;
    Person& person = world.people[id];
    const Recollection* loss =
        world.now >= person.mind.next_pause ? stirred(world, person, Emotion::grief) : nullptr;
    if (loss == nullptr || person.needs[Need::warmth] < 85) {
        return false;
    }
    const Vec2 camp = world.camp_of(id);
    const EntityId grave =
        nearest_in(world, Layer::structures, camp, visits_m, [&](EntityId built) {
            return world.built[built].structure == world.life_course().grave;
        }).found;
    const Vec2 middle =
        grave ? world.place_of(grave) : camp + world.land.terrain().landward(camp) * 14;
    if (take_place(world, id, middle + heading(id.index) * 1.8, middle)) {
        return true;
    }
    person.mind.next_pause = world.now + 20 * one_hour;
    return start_any(world, id,
                     [](const Action& action) { return action.needs == Circumstance::grief; }, {});
}

void call_to_rite(World& world, const Event& event, const event::RiteBegan& /*news*/) {
    for (const EntityId id : living_members(world, event.band)) {
        if (world.mode_of(id) == Mode::mind && is_at_leisure(world.people[id].mind.motive)) {
            stop_action(world, id);
        }
    }
}

} // namespace ochre
