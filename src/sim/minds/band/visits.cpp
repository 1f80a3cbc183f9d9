#include "sim/minds/band/visits.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

Nearest<EntityId> member_nearest(const World& world, Vec2 place) {
    Nearest<EntityId> nearest{1e9};
    for (const auto& row : world.people) {
        if (world.is_member(row.id)) {
            nearest.offer(row.id, distance(world.place_of(row.id), place));
        }
    }
    return nearest;
}

bool linger(World& world, EntityId id, Turns span) {
    world.wake(Duty::think, id, world.now + span);
    return true;
}

/// The fullest store near the thief, or else the member's own pack.
EntityId loot_of(const World& world, EntityId thief, EntityId member) {
    Nearest<EntityId> fullest{0, member};
    for (const auto& [id, store] : world.stores) {
        fullest.offer(id, distance(world.place_of(id), world.place_of(thief)) < 400
                              ? -weight_of(world.content, store.lots)
                              : 0);
    }
    return fullest.found;
}

/// A guard, or three grown people who are awake, put thieves off.
bool is_guarded(const World& world, Vec2 place) {
    int eyes = 0;
    for (const auto& [id, person] : world.people) {
        const bool sees = world.is_member(id) && is_grown(world, person) &&
                          !is_asleep(world, person) && distance(world.place_of(id), place) < 40;
        eyes += sees ? 1 + 2 * static_cast<int>(person.order.kind == OrderKind::guard) : 0;
    }
    return eyes >= world.balance.encounters.eyes_deter;
}

bool rob(World& world, EntityId id, EntityId member) {
    OtherBand& band = world.bands[world.people[id].band];
    const EntityId holder = loot_of(world, id, member);
    const Vec2 place = world.place_of(holder);
    if (distance(place, world.place_of(id)) > 4 && walk_to(world, id, place)) {
        return true;
    }
    band.leaves_at = world.now;
    const std::span<const Lot> lots = lots_in(world, holder);
    const auto best = std::ranges::max_element(lots, {}, [&](const Lot& lot) {
        return lot.worn ? 0 : lot.count * worth_to(world, band, lot.item, 0);
    });
    if (best != lots.end() && !best->worn && distance(place, world.place_of(id)) <= 4 &&
        !is_guarded(world, place)) {
        const Lot loot = remove_from(world, holder, best - lots.begin(), best->count);
        add_to(band.goods, loot);
        world.report(id, event::Robbed{holder, loot.stack(), band.name});
    }
    return false;
}

/// On autopilot, a member is civil, and asks for a mate if they have none.
void receive(World& world, EntityId stranger) {
    for (const EntityId member :
         world.people.ids_where([](const Person& person) { return !person.band; })) {
        for (const Reply& reply : world.content.all<Reply>()) {
            const bool wanted = (reply.deal == Deal::none && reply.regard > 0) ||
                                reply.deal == Deal::court || reply.deal == Deal::teaching;
            if (wanted && world.people[stranger].band) {
                say(world, member, stranger, world.content.id_of(reply));
            }
        }
    }
}

} // namespace

bool pay_visit(World& world, EntityId person) {
    const EntityId band = world.people[person].band;
    if (!band || world.bands[band].presence == Presence::home) {
        return false;
    }
    const Vec2 here = world.place_of(person);
    const auto [apart, member] = member_nearest(world, here);
    if (!member || world.now >= world.bands[band].leaves_at - one_minute) {
        return walk_to(world, person, here + unit(world.bands[band].camp - here) * 300) ||
               linger(world, person, one_minute);
    }
    if (world.bands[band].presence == Presence::robbing) {
        return rob(world, person, member) || linger(world, person, one_second);
    }
    const Vec2 there = world.place_of(member);
    // In short stages, so as to see the enemy in time.
    if (world.bands[band].presence == Presence::raiding &&
        walk_to(world, person, here + unit(there - here) * 15)) {
        return true;
    }
    if (apart > 6 &&
        walk_to(world, person,
                there + turned(unit(here - there), 0.5 * (person.index % 4) - 0.75) * 4)) {
        return true;
    }
    face(world, person, there);
    if (world.player.autopilot && !world.player.directed) {
        receive(world, person);
    }
    return linger(world, person, 5 * one_minute);
}

} // namespace ochre
