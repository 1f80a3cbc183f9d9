#include "sim/minds/band/care.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/lives/society.hpp"

namespace ochre {
namespace {

bool do_for(World& world, EntityId id, Deed deed, EntityId other) {
    return start_any(
        world, id, [&](const Action& action) { return action.deed == deed; }, other);
}

bool needs_help(const World& world, EntityId id) {
    return std::ranges::any_of(world.people[id].physique.injuries,
                               [](const Injury& injury) { return injury.bleeding > 0.02; }) &&
           world.is_alive(id) && !is_seen_to(world, world.band_of(id), id);
}

bool can_help(const World& world, EntityId id, EntityId hurt) {
    return id != hurt && world.belongs(id, world.people[hurt].band) &&
           world.people[id].jobs[Job::care] > 0 && !is_child(world, world.people[id]) &&
           distance(world.place_of(id), world.place_of(hurt)) < world.balance.minds.helps_within_m;
}

bool lacks(const World& world, const Person& child, ItemId item) {
    return world.content[item].is_garment() && count_of(child, item) == 0;
}

/// Whoever is fondest of it, of those who are grown.
EntityId carer_of(const World& world, EntityId child) {
    Nearest<EntityId> fondest{1e9};
    for (const EntityId id : living_members(world, world.people[child].band)) {
        if (const Person& person = world.people[id];
            is_grown(world, person) && !world.is_steered(id) && person.jobs[Job::care] > 0) {
            fondest.offer(id, -bond_of(person, child));
        }
    }
    return fondest.found;
}

bool clothe(World& world, EntityId id, EntityId child) {
    const std::vector<ItemId>& kept = world.content.recipes.kept;
    const auto wants = [&](ItemId item) { return lacks(world, world.people[child], item); };
    return std::ranges::any_of(kept, wants) && carer_of(world, child) == id &&
           std::ranges::any_of(kept, [&](ItemId item) {
               return wants(item) && obtain(world, id, {item, world.content[item].keep + 1});
           });
}

} // namespace

bool care_for_others(World& world, EntityId person) {
    return std::ranges::any_of(world.band_of(person).members, [&](EntityId id) {
        const Person& other = world.people[id];
        if (id == person ||
            distance(world.place_of(id), world.place_of(person)) > world.balance.minds.reach_m) {
            return false;
        }
        if (!world.is_alive(id)) {
            return !is_seen_to(world, world.band_of(id), id) &&
                   !shuns(world, person, world.place_of(id)) &&
                   !is_too_deep_to_wade(world, world.place_of(id)) &&
                   do_for(world, person, Deed::bury, id);
        }
        const bool ailing =
            !other.physique.injuries.empty() && (!other.activity || !other.activity->approaching);
        return (ailing && !is_seen_to(world, world.band_of(id), id) &&
                do_for(world, person, Deed::tend, id)) ||
               (is_child(world, other) && clothe(world, person, id));
    });
}

bool dress_child(World& world, EntityId person) {
    return std::ranges::any_of(world.content.recipes.kept, [&](ItemId item) {
        return lacks(world, world.people[person], item) && fetch(world, person, {item, 1});
    });
}

bool keep_company(World& world, EntityId person) {
    constexpr double by_the_fire_m = 12;
    Dice dice = world.dice(person, "company");
    if (!dice.chance(world.balance.minds.keeps_company)) {
        return false;
    }
    const bool shun_sick = world.band_of(person).council.holds(Course::keep_apart, world.now);
    // Someone they could pair with comes first, then friends, and chance does the rest.
    Nearest<EntityId> chosen{1e9};
    for (const EntityId id : people_near(world, world.place_of(person), by_the_fire_m)) {
        if (const Person& other = world.people[id];
            id != person && other.band == world.people[person].band && !is_asleep(world, other) &&
            (!shun_sick ||
             other.physique.illnesses.size() + world.people[person].physique.illnesses.size() ==
                 0)) {
            chosen.offer(
                id,
                dice.between(0, 150) - bond_of(other, person) -
                    (could_pair(world, person, id) ? 120 : 0) -
                    (feels_towards(world, world.people[person], Emotion::gratitude, id) ? 40 : 0));
        }
    }
    const EntityId other = chosen.found;
    const bool is_teacher = wishes_for(world, world.people[person], Experience::gave_lesson) ||
                            age_y(world, world.people[person]) >= world.life_course().old_y;
    return other &&
           ((world.mode_of(other) == Mode::mind && do_for(world, person, Deed::court, other)) ||
            (dice.chance(is_teacher ? 0.8 : 0.3) && do_for(world, person, Deed::teach, other)) ||
            do_for(world, person, Deed::talk, other));
}

bool give_first_aid(World& world, EntityId person) {
    return std::ranges::any_of(world.band_of(person).members, [&](EntityId id) {
        return !world.people[id].physique.injuries.empty() && needs_help(world, id) &&
               can_help(world, person, id) &&
               start_any(
                   world, person,
                   [](const Action& action) {
                       return action.deed == Deed::tend && action.effect.stanches;
                   },
                   id);
    });
}

void call_for_help(World& world) {
    for (const auto& [hurt, patient] : world.people) {
        if (patient.physique.injuries.empty() || !needs_help(world, hurt)) {
            continue;
        }
        const EntityId one = hurt;
        const auto nearest = nearest_in(
            world, Layer::people, world.place_of(hurt), world.balance.minds.helps_within_m,
            [&](EntityId id) { return can_help(world, id, one) && !world.controllers.has(id); });
        if (nearest.found && world.people[nearest.found].mind.motive != Motive::wounded) {
            stop_action(world, nearest.found);
        }
    }
}

} // namespace ochre
