#include "sim/minds/band/signals.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/hunting.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

bool rejoin(World& world, EntityId id) {
    Order& order = world.people[id].order;
    order = {.kind = OrderKind::follow, .seat = order.seat};
    world.wake(Duty::think, id, world.now);
    return true;
}

/// Crouched and still, they throw at any game that comes in range.
bool lie_in_wait(World& world, EntityId id) {
    const Vec2 here = world.place_of(id);
    const ItemId missile = missile_in_hand(world.content, world.people[id]);
    const EntityId game =
        nearest_in(world, Layer::animals, here, world.balance.hunting.throws_from_m,
                   [&](EntityId each) {
                       return world.animals.has(each) &&
                              is_game(world.content, world.species_of(each)) &&
                              !world.herds[world.animals[each].herd].master &&
                              !is_friend_in_way(world, id, each);
                   })
            .found;
    if (game && missile) {
        throw_at(world, id, game, missile);
        world.people[id].mind.quarry = {};
        return true;
    }
    halt(world, id);
    if (const EntityId quarry = world.people[id].order.quarry; world.bodies.has(quarry)) {
        face(world, id, world.place_of(quarry));
    }
    world.people[id].sneaking = true;
    world.wake(Duty::think, id, world.now + one_second);
    return true;
}

/// The next point of a wide arc, out of the herd's senses, to the side that is away from the
/// hunter. None once they are there. Several spread out, so that it doesn't break to one side.
std::optional<Vec2> round_behind(const World& world, EntityId id, const Herd& herd) {
    const Species& species = world.content[herd.species];
    const Vec2 middle = middle_of(world, herd);
    const Vec2 own = unit(world.place_of(id) - middle);
    const Vec2 far_side =
        turned(unit(middle - world.people[id].order.place), id.index % 2 == 0 ? 0.12 : -0.12);
    if (dot(own, far_side) > 0.985) {
        return std::nullopt;
    }
    const double wide_m = std::max(species.notices_m, species.smells_m) +
                          spread_of(species, herd.members.size()) + 10;
    return round_to(middle, world.place_of(id), far_side, wide_m);
}

/// They walk straight at it, to be seen, until it is with the hunter.
bool beat(World& world, EntityId id, const Herd& herd) {
    constexpr double step_m = 12;
    constexpr double brought_m = 25;
    const Vec2 here = world.place_of(id);
    const Vec2 stand = world.people[id].order.place;
    const Vec2 middle = middle_of(world, herd);
    const bool is_past = dot(stand - middle, middle - here) < 0;
    return is_past || nearest_member(world, herd, stand).distance_m < brought_m
               ? rejoin(world, id)
               : walk_to(world, id, here + unit(middle - here) * step_m) || rejoin(world, id);
}

} // namespace

std::vector<EntityId> hunting_party(const World& world, EntityId hunter) {
    std::vector<EntityId> party = living_members(world, world.people[hunter].band);
    std::erase_if(party, [&](EntityId id) {
        const Person& person = world.people[id];
        return (person.order.kind != OrderKind::follow && !is_signal(person.order.kind)) ||
               world.controllers.has(id) || !is_grown(world, person) ||
               distance(world.place_of(id), world.place_of(hunter)) >
                   world.balance.stalking.signals_m;
    });
    return party;
}

std::vector<EntityId> within_signal(const World& world, EntityId hunter) {
    std::vector<EntityId> near = hunting_party(world, hunter);
    if (!near.empty()) {
        return near;
    }
    const Vec2 here = world.place_of(hunter);
    near = people_near(world, here, world.balance.stalking.signals_m);
    std::erase_if(near, [&](EntityId id) {
        const Person& person = world.people[id];
        return person.band != world.people[hunter].band || world.controllers.has(id) ||
               !is_grown(world, person) || is_asleep(world, person) ||
               !person.life.infants.empty() || person.order.kind != OrderKind::none;
    });
    std::ranges::stable_sort(near, {},
                             [&](EntityId id) { return distance(world.place_of(id), here); });
    near.resize(std::min<std::size_t>(near.size(), world.balance.hunting.largest_party));
    return near;
}

bool heed_signal(World& world, EntityId person) {
    Order& order = world.people[person].order;
    const Animal* quarry = world.animals.find(order.quarry);
    if (world.now >= world.people[person].mind.hunt_until ||
        (quarry == nullptr && order.kind != OrderKind::lurk)) {
        return rejoin(world, person);
    }
    if (order.kind == OrderKind::lurk) {
        return lie_in_wait(world, person);
    }
    const Herd& herd = world.herds[quarry->herd];
    if (const std::optional<Vec2> next =
            order.begun ? std::nullopt : round_behind(world, person, herd);
        next && !shuns(world, person, *next) && walk_to(world, person, *next, Gait::sprint)) {
        return true;
    }
    if (order.kind == OrderKind::flank) {
        order.kind = OrderKind::lurk;
        return lie_in_wait(world, person);
    }
    order.begun = true;
    return beat(world, person, herd);
}

} // namespace ochre
