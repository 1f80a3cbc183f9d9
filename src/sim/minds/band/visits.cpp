#include "sim/minds/band/visits.hpp"

#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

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

/// Enough grown people who are awake put thieves off. A guard counts for three.
bool is_guarded(const World& world, EntityId band, Vec2 place) {
    int eyes = 0;
    for (const EntityId id : people_near(world, place, 40)) {
        const Person& person = world.people[id];
        const bool sees =
            person.band == band && is_grown(world, person) && !is_asleep(world, person);
        eyes += sees ? 1 + 2 * static_cast<int>(person.order.kind == OrderKind::guard) : 0;
    }
    return eyes >= world.balance.encounters.eyes_deter;
}

bool rob(World& world, EntityId id, EntityId member) {
    Band& band = world.band_of(id);
    const EntityId holder = loot_of(world, id, member);
    const Vec2 place = world.place_of(holder);
    if (distance(place, world.place_of(id)) > 4 && walk_to(world, id, place)) {
        return true;
    }
    band.leaves_at = world.now;
    const std::span<const Lot> lots = lots_in(world, holder);
    const auto best = std::ranges::max_element(lots, {}, [&](const Lot& lot) {
        return lot.worn ? 0 : lot.count * worth_to(world, band, band.host, lot.item, 0);
    });
    if (best != lots.end() && !best->worn && distance(place, world.place_of(id)) <= 4 &&
        !is_guarded(world, band.host, place)) {
        const Lot loot = remove_from(world, holder, best - lots.begin(), best->count);
        add_to(band.goods, loot);
        world.report(id, event::Robbed{holder, loot.stack(), band.name}, band.host);
    }
    return false;
}

} // namespace

void be_civil(World& world, EntityId member, EntityId stranger) {
    constexpr std::array deals{Deal::court, Deal::teaching, Deal::places, Deal::contest};
    const EntityId host = world.people[member].band;
    if (!stranger || has_player_in(world, host, Mode::steered) ||
        has_player_in(world, host, Mode::queue)) {
        return;
    }
    for (const Reply& reply : world.content.all<Reply>()) {
        if ((reply.deal == Deal::none && reply.regard > 0) ||
            std::ranges::count(deals, reply.deal) > 0) {
            say(world, member, stranger, world.content.id_of(reply));
        }
    }
}

bool pay_visit(World& world, EntityId person) {
    const EntityId band = world.people[person].band;
    if (!world.bands[band].is_abroad()) {
        return false;
    }
    const Vec2 here = world.place_of(person);
    const EntityId host = world.bands[band].host;
    const auto [apart, member] = nearest_person(world, here, anywhere_m, host);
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
    for (const EntityId each : living_members(world, host)) {
        be_civil(world, each, person);
    }
    return linger(world, person, 5 * one_minute);
}

} // namespace ochre
