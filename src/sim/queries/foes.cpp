#include "sim/queries/foes.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

bool are_enemies(const World& world, const Person& one, const Person& other) {
    const EntityId band = one.band ? one.band : other.band;
    return static_cast<bool>(one.band) != static_cast<bool>(other.band) &&
           world.bands[band].is_hostile(world.now);
}

} // namespace

EntityId nearest_assailant(const World& world, Vec2 place, double range_m) {
    Nearest<EntityId> nearest{range_m};
    each_herd_near(world, place, range_m, [&](EntityId id) {
        if (const Herd& herd = world.herds[id];
            herd.is_attacking() && world.people.has(herd.quarry)) {
            const auto member = nearest_member(world, herd, place);
            nearest.offer(member.found, member.distance_m);
        }
    });
    return nearest.found;
}

EntityId foe_of(const World& world, EntityId person, double range_m) {
    const Vec2 here = world.place_of(person);
    Nearest<EntityId> nearest{range_m, nearest_assailant(world, here, range_m)};
    nearest.distance_m = nearest.found ? distance(here, world.place_of(nearest.found)) : range_m;
    if (std::ranges::any_of(world.bands,
                            [&](const auto& row) { return row.component.is_hostile(world.now); })) {
        for (const auto& [id, other] : world.people) {
            if (world.is_alive(id) && are_enemies(world, world.people[person], other) &&
                !is_child(world, other)) {
                nearest.offer(id, distance(here, world.place_of(id)));
            }
        }
    }
    return nearest.found;
}

bool is_cornered(const World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    const Cave* cave = world.land.caves().over(here);
    const EntityId foe = cave != nullptr ? foe_of(world, person) : EntityId{};
    return foe && cave->covers(world.place_of(foe)) &&
           distance(world.place_of(foe), cave->mouth()) < distance(here, cave->mouth());
}

} // namespace ochre
