#include "sim/strangers/encounters.hpp"

#include "sim/actions/activity.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/lives/chronicle.hpp"
#include "sim/lives/natures.hpp"
#include "sim/people/alarm.hpp"
#include "sim/people/errands.hpp"
#include "sim/people/inventory.hpp"
#include "sim/strangers/bands.hpp"
#include "sim/strangers/dealings.hpp"
#include "sim/things/stores.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double hail_m = 150;
constexpr double territory_m = 20'000;
/// For each hour of daylight, in the middle of a band's land.
constexpr double meets_per_h = 0.002;

Presence purpose_of(const OtherBand& band) {
    if (band.regard < -50) {
        return Presence::raiding;
    }
    return band.regard < -15 && band.spent > 0.5 ? Presence::robbing : Presence::visiting;
}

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
bool is_watched(const World& world, Vec2 place) {
    int eyes = 0;
    for (const auto& [id, person] : world.people) {
        const bool sees = world.is_member(id) && is_grown(world, person) &&
                          !is_asleep(world, person) && distance(world.place_of(id), place) < 40;
        eyes += sees ? 1 + 2 * static_cast<int>(person.order.kind == OrderKind::guard) : 0;
    }
    return eyes >= 3;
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
        !is_watched(world, place)) {
        const Lot loot = remove_from(world, holder, best - lots.begin(), best->count);
        add_to(band.goods, loot);
        record(world, {.what = Happening::robbed, .name = band.name});
        world.raise({.kind = EventKind::robbed,
                     .subject = id,
                     .other = holder,
                     .stack = loot.stack(),
                     .name = band.name});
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

std::vector<EntityId> parties_of(const World& world) {
    std::vector<EntityId> leaders;
    for (const auto& row : world.people) {
        if (world.is_member(row.id) && std::ranges::none_of(leaders, [&](EntityId leader) {
                return distance(world.place_of(leader), world.place_of(row.id)) < hail_m;
            })) {
            leaders.push_back(row.id);
        }
    }
    return leaders;
}

void send_party(World& world, EntityId band, EntityId member) {
    const Vec2 here = world.place_of(member);
    const Presence purpose = purpose_of(world.bands[band]);
    Vec2 place = kept_on_continent(here + unit(world.bands[band].camp - here) * 110);
    for (int turn = 0;
         turn < 8 && (world.land.going_at(place).wet || !world.land.going_at(place).is_passable());
         ++turn) {
        place = kept_on_continent(here + heading(full_turn * turn / 8) * 110);
    }
    unfold_band(world, band, purpose, place,
                std::min(world.bands[band].count - 1, purpose == Presence::robbing ? 2 : 4));
    OtherBand& comers = world.bands[band];
    comers.leaves_at = world.now + (purpose == Presence::visiting ? 4 * one_hour : 30 * one_minute);
    meet(world, band);
    if (purpose == Presence::raiding) {
        comers.hostile_until = comers.leaves_at + 10 * one_minute;
        // Their anger is spent by it.
        comers.regard += 25;
        record(world, {.what = Happening::raided, .name = comers.name});
        interrupt(world, member, Cause::danger, comers.present.front());
    }
    world.raise({.kind = EventKind::strangers_came,
                 .subject = comers.present.front(),
                 .other = member,
                 .name = comers.name});
}

void check_encounters(World& world) {
    for (const EntityId leader :
         world.bands.size() > 0 ? parties_of(world) : std::vector<EntityId>()) {
        const Vec2 place = world.place_of(leader);
        Nearest<EntityId> nearest{territory_m};
        for (const auto& [id, band] : world.bands) {
            if (band.presence == Presence::away && band.count > 2) {
                nearest.offer(id, distance(band.camp, place));
            }
        }
        if (nearest.found && !is_dark(world.now, place) && !world.riders.has(leader) &&
            world.dice(leader, "encounter")
                .chance(meets_per_h * ramp(territory_m, 0, nearest.distance_m))) {
            send_party(world, nearest.found, leader);
        }
    }
}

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
