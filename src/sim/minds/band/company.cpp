#include "sim/minds/band/company.hpp"

#include "sim/actions/activity.hpp"
#include "sim/minds/band/evenings.hpp"
#include "sim/minds/band/visits.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/bands/dealings.hpp"

namespace ochre {

bool mingle(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    const bool is_host = world.is_played(world.people[id].band);
    if (days_until_gathering(world) > 0 ||
        (is_host ? date_of(world.now).hour < 13 || !is_at_gathering(world, band.camp)
                 : !band.camp_before)) {
        return false;
    }
    const std::optional<GatheringPlace> place = gathering_place(world, band.camp);
    // They keep to one knot of people for some hours, and do there what the rest do.
    constexpr int knots = 12;
    const auto spell = world.now / (3 * one_hour);
    Dice own(world.setting.terrain.seed, "mingling", id.number(), spell);
    const int knot = own.whole(0, knots - 1);
    if (!place) {
        return false;
    }
    const Vec2 middle = place->green + heading(2.4 * knot) * (5.5 * std::sqrt(knot));
    const Vec2 spot = middle + heading(own.between(0, full_turn)) * own.between(1.6, 2.4);
    if (distance(world.place_of(id), spot) > 2.5 && take_place(world, id, spot, middle)) {
        return true;
    }
    face(world, id, middle);
    if (is_host) {
        be_civil(world, id,
                 nearest_in(world, Layer::people, world.place_of(id), talks_within_m,
                            [&](EntityId other) {
                                return world.is_alive(other) &&
                                       !world.is_played(world.people[other].band);
                            })
                     .found);
    }
    const bool dances = Dice(world.setting.terrain.seed, "knots", knot, spell).chance(0.25);
    Dice dice = world.dice(id, "pastime");
    const auto suits = [&](const Action& action) {
        return action.on == On::self && action.tools.empty() && !action.effect.shared &&
               action.posture == (dances ? Posture::dance : Posture::talk);
    };
    if (!dice.chance(dances ? 0.7 : 0.4) || !take_up_pastime(world, id, dice, suits)) {
        world.wake(Duty::think, id, world.now + 20 * one_minute);
    }
    return true;
}

void watch_comers(World& world) {
    constexpr double notices_m = 70;
    constexpr double trusts_from = 55;
    for (const auto& row : world.controllers) {
        const EntityId comer = row.id;
        if (!world.is_steered(comer) || !world.is_alive(comer) ||
            !weapon_in_hand(world.content, world.people[comer])) {
            continue;
        }
        for (const EntityId id : people_near(world, world.place_of(comer), notices_m)) {
            Person& person = world.people[id];
            const Band& band = world.bands[person.band];
            if (!world.is_played(person.band) && !band.camp_before &&
                world.now >= person.mind.next_pause &&
                band.relation_to(world.people[comer].band).regard < trusts_from &&
                is_at_leisure(person.mind.motive) && !is_asleep(world, person)) {
                stop_action(world, id);
                face(world, id, world.place_of(comer));
                person.mind.motive = Motive::watching;
                person.mind.next_pause = world.now + one_hour;
                world.wake(Duty::think, id, world.now + 90 * one_second);
            }
        }
    }
}

} // namespace ochre
