#include "sim/queries/foes.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {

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

bool are_enemies(const World& world, EntityId person, EntityId other) {
    const EntityId one = world.people[person].band;
    const EntityId two = world.people[other].band;
    return one != two && (world.bands[one].is_hostile_to(two, world.now) ||
                          world.bands[two].is_hostile_to(one, world.now));
}

EntityId foe_of(const World& world, EntityId person, double range_m) {
    const Vec2 here = world.place_of(person);
    const EntityId beast = nearest_assailant(world, here, range_m);
    const EntityId enemy = nearest_in(world, Layer::people, here,
                                      beast ? distance(here, world.place_of(beast)) : range_m,
                                      [&](EntityId id) {
                                          return are_enemies(world, person, id) &&
                                                 world.is_alive(id) &&
                                                 !is_child(world, world.people[id]);
                                      })
                               .found;
    return enemy ? enemy : beast;
}

bool is_cornered(const World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    const Cave* cave = world.land.caves().over(here);
    const EntityId foe = cave != nullptr ? foe_of(world, person) : EntityId{};
    return foe && cave->covers(world.place_of(foe)) &&
           distance(world.place_of(foe), cave->mouth()) < distance(here, cave->mouth());
}

} // namespace ochre
