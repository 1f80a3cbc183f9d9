#include "sim/queries/wildlife.hpp"

#include "sim/queries/rosters.hpp"

#include <algorithm>

namespace ochre {

double spread_of(const Species& species, std::size_t members) {
    const bool close = species.has(Habit::flocks);
    return (close ? 0.5 + species.radius_m : 1.8 + 2.6 * species.radius_m) *
           std::sqrt(static_cast<double>(members));
}

Nearest<EntityId> nearest_member(const World& world, const Herd& herd, Vec2 place) {
    Nearest<EntityId> nearest{1e9};
    for (const EntityId member : herd.members) {
        nearest.offer(member, distance(world.place_of(member), place));
    }
    return nearest;
}

bool preys_on(const Species& hunter, const Species& prey) {
    const bool wet = prey.medium == Medium::water;
    const bool reaches = hunter.medium == Medium::shore ? wet || hunter.has(Habit::ambushes)
                                                        : wet == (hunter.medium == Medium::water);
    return reaches && &hunter != &prey && prey.mass_kg >= hunter.prey_from_kg &&
           prey.mass_kg <= hunter.prey_to_kg && ((!prey.hunts() && !prey.has(Habit::dens)) || wet);
}

bool is_game(const Content& content, const Species& species) {
    return (species.has(Habit::basks) || (species.medium == Medium::land && !species.hunts())) &&
           !species.has(Habit::charges) && !species.has(Habit::rings_young) &&
           species.mass_kg >= content.balance().hunting.game_from_kg &&
           species.mass_kg <= content.balance().hunting.game_to_kg;
}

bool is_fierce(const Content& content, const Species& species) {
    return std::min(species.prey_to_kg, species.mass_kg) >= content.balance().story.fierce_beast_kg;
}

SpeciesId occupant_of(const World& world, const Cave& cave) {
    if (cave.kind == CaveKind::shelter ||
        !Dice(cave.key, "occupied").chance(world.balance.ecology.dens_occupied) ||
        is_anyones_home(world, cave.region)) {
        return {};
    }
    const BiomeId biome = world.content.id_of(world.land.biome_at(cave.centre));
    // Each species rolls for itself, so a mod that adds one turns few of the others out.
    Nearest<SpeciesId> winner{1};
    for (const Species& species : world.content.all<Species>()) {
        if (species.has(Habit::dens) && contains(species.biomes, biome)) {
            winner.offer(world.content.id_of(species),
                         Dice(cave.key, "occupant", hash_text(species.id)).fraction());
        }
    }
    return winner.found;
}

const Cave* den_of(const World& world, const Herd& herd) {
    return world.content[herd.species].has(Habit::dens) ? world.land.caves().over(herd.home)
                                                        : nullptr;
}

const Sign* sign_near(const World& world, Vec2 place, double within_m) {
    Nearest<const Sign*> nearest{within_m};
    for (const Sign& sign : world.signs) {
        const double apart = distance(place, sign.nearest_to(place));
        if (apart < within_m) {
            nearest.offer(&sign, sign.spoor == Spoor::blood ? apart - within_m : apart);
        }
    }
    return nearest.found;
}

Vec2 middle_of(const World& world, const Herd& herd) {
    Vec2 middle;
    for (const EntityId member : herd.members) {
        middle = middle + world.place_of(member) * (1.0 / static_cast<double>(herd.members.size()));
    }
    return middle;
}

} // namespace ochre
