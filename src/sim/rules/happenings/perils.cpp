#include "sim/rules/happenings/perils.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/happenings/ruin.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

bool has(const Person& person, AilmentId ailment, Turns by) {
    return std::ranges::any_of(person.physique.illnesses, [&](const Illness& illness) {
        return illness.ailment == ailment && illness.from <= by;
    });
}

void infect(World& world, Occurrence& sickness, EntityId id, Dice& dice) {
    sickness.touched.push_back(id);
    take_risk(world, id, {world.content[sickness.happening].ailment, 1}, dice);
}

} // namespace

void flood_land(World& world, Occurrence& flood) {
    constexpr double sweeps_m = 0.3;
    if (!flood.begun || world.now % (10 * one_minute) != Turns{}) {
        return;
    }
    const auto depth_m = [&](EntityId id) {
        return world.land.water_depth(world.place_of(id)) > 0
                   ? 0
                   : flood_depth_m(world, world.place_of(id));
    };
    ruin_all(
        world, [&](EntityId id) { return depth_m(id) > sweeps_m; }, false);
    for (const EntityId id : world.people.ids_where([](const Person& person) {
             return person.activity && !person.activity->approaching;
         })) {
        if (depth_m(id) > 0.05 && !world.riders.has(id) &&
            world.now >= std::exchange(world.people[id].alert_until, world.now + 11 * one_minute)) {
            world.report(id, fact::Alarmed{Cause::drowning});
        }
    }
}

void try_ice(World& world, Occurrence& thaw) {
    constexpr double shock = 45;
    constexpr std::size_t most_holes = 20;
    const double chance = world.content[thaw.happening].amount;
    std::vector<EntityId> fallen;
    for (const auto& [id, person] : world.people) {
        const Vec2 place = world.place_of(id);
        if (world.land.going_at(place).wet && thaw.holes.size() < most_holes &&
            world.is_alive(id) && world.bodies[id].support == Support::ground &&
            world.frost_at(place).is_frozen() && world.land.water_depth(place) > 0.6 &&
            world.dice(id, "ice").chance(chance * world.force_at(thaw, place))) {
            thaw.holes.push_back(place);
            fallen.push_back(id);
        }
    }
    for (const EntityId id : fallen) {
        Person& person = world.people[id];
        person.wetness = 1;
        person.needs[Need::warmth] = std::max(0.0, person.needs[Need::warmth] - shock);
        let_go_of_heaviest(world, id);
        halt(world, id);
        dip(world, id);
        world.report(id, event::BrokeThrough{});
        world.report(id, fact::Alarmed{Cause::drowning});
    }
}

bool begin_sickness(World& world, Occurrence& sickness, Dice& dice) {
    const std::vector<EntityId> members = living_members(world, sickness.band);
    if (members.empty()) {
        return false;
    }
    const EntityId first = members[dice.bits() % members.size()];
    sickness.name = world.people[first].name;
    infect(world, sickness, first, dice);
    return true;
}

void spread_sickness(World& world, Occurrence& sickness) {
    constexpr double carries_m = 5;
    if (!sickness.begun || world.now % one_hour != Turns{}) {
        return;
    }
    const Happening& happening = world.content[sickness.happening];
    bool lasts = false;
    for (const EntityId id : std::vector(sickness.touched)) {
        if (!world.people.has(id) || !world.is_alive(id) ||
            !has(world.people[id], happening.ailment, never)) {
            continue;
        }
        lasts = true;
        for (const EntityId other : has(world.people[id], happening.ailment, world.now)
                                        ? people_near(world, world.place_of(id), carries_m)
                                        : std::vector<EntityId>()) {
            Dice dice(world.setting.terrain.seed, "catching", id.number(), other.number(),
                      world.now.count);
            if (std::ranges::count(sickness.touched, other) == 0 && dice.chance(happening.amount)) {
                infect(world, sickness, other, dice);
            }
        }
    }
    sickness.until = lasts ? sickness.until : world.now;
}

} // namespace ochre
