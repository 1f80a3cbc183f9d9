#include "sim/queries/shapes.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/shelter.hpp"

namespace ochre {

double size_of(const World& world, EntityId creature) {
    constexpr double newborn = 0.42;
    if (const Animal* animal = world.animals.find(creature)) {
        const Turns to_go = animal->grown_at - world.now;
        return to_go <= Turns{} ? 1
                                : mix(1, newborn,
                                      std::min(1.0, ratio(to_go, one_day) /
                                                        world.species_of(creature).grown_in_days));
    }
    if (const Person* person = world.people.find(creature)) {
        return person->life.size;
    }
    const Carcass* carcass = world.carcasses.find(creature);
    return carcass != nullptr ? carcass->size : 1;
}

Cylinder shape_of(const World& world, EntityId creature) {
    const Species& species = world.species_of(creature);
    const double size = size_of(world, creature);
    return {position_of(world, creature), size * species.radius_m, size * species.height_m};
}

double saddle_m(const World& world, EntityId person) {
    const std::optional<Mount>& mount = world.people[person].mount;
    return mount
               ? std::max(0.0, back_m(world.content[mount->species]) -
                                   0.5 * world.species_of(person).height_m * size_of(world, person))
               : 0;
}

Vec3 eye_of(const World& world, EntityId person) {
    constexpr double under_roof_m = 0.35;
    constexpr double crawling_m = 0.45;
    const Cylinder shape = shape_of(world, person);
    const double upright_m = shape.height * (world.people[person].sneaking ? 0.72 : 0.94);
    const double stooped_m =
        std::max(crawling_m, headroom_m(world, on_map(shape.base)) - under_roof_m);
    return shape.base + Vec3{0, std::min(upright_m + saddle_m(world, person), stooped_m), 0};
}

double mass_of(const World& world, EntityId id) {
    const double size = size_of(world, id);
    double mass = world.creatures.has(id) ? world.species_of(id).mass_kg * size * size * size : 0;
    if (const Loose* loose = world.loose.find(id)) {
        mass += loose->lot.count * world.content[loose->lot.item].mass_kg;
    }
    if (const Person* person = world.people.find(id)) {
        mass += weight_of(world.content, person->carried);
    }
    return mass;
}

double full_health(const World& world, EntityId creature) {
    const double size = world.people.has(creature) ? 1 : size_of(world, creature);
    return world.species_of(creature).health * size * size;
}

double vigour_of(const World& world, EntityId animal) {
    const Creature& creature = world.creatures[animal];
    if (creature.health >= world.content[creature.species].health) {
        return 1;
    }
    return mix(0.25, 1, ramp(0, 0.9, creature.health / full_health(world, animal))) *
           mix(0.7, 1, size_of(world, animal));
}

} // namespace ochre
