#include "sim/minds/band/care.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/lives/society.hpp"

namespace ochre {
namespace {

bool is_seen_to(const World& world, EntityId other) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return row.component.activity && row.component.activity->target == Target(other);
    });
}

bool do_for(World& world, EntityId id, Deed deed, EntityId other) {
    return start_any(
        world, id, [&](const Action& action) { return action.deed == deed; }, other);
}

bool needs_help(const World& world, EntityId id) {
    return std::ranges::any_of(world.people[id].physique.injuries,
                               [](const Injury& injury) { return injury.bleeding > 0.02; }) &&
           world.is_member(id) && !is_seen_to(world, id);
}

bool can_help(const World& world, EntityId id, EntityId hurt) {
    return id != hurt && world.is_member(id) && world.people[id].jobs[Job::care] > 0 &&
           !is_child(world, world.people[id]) &&
           distance(world.place_of(id), world.place_of(hurt)) < world.balance.minds.helps_within_m;
}

bool lacks(const World& world, const Person& child, ItemId item) {
    return world.content[item].is_garment() && count_of(child, item) == 0;
}

/// Whoever is fondest of it, of those who are grown.
EntityId carer_of(const World& world, EntityId child) {
    Nearest<EntityId> fondest{1e9};
    for (const auto& [id, person] : world.people) {
        if (world.is_member(id) && is_grown(world, person) && !world.is_steered(id) &&
            person.jobs[Job::care] > 0) {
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
    return std::ranges::any_of(world.people, [&](const auto& row) {
        const Person& other = row.component;
        if (row.id == person || other.band ||
            distance(world.place_of(row.id), world.place_of(person)) >
                world.balance.minds.reach_m) {
            return false;
        }
        if (!world.is_alive(row.id)) {
            return !is_seen_to(world, row.id) && !shuns(world, person, world.place_of(row.id)) &&
                   !is_too_deep_to_wade(world, world.place_of(row.id)) &&
                   do_for(world, person, Deed::bury, row.id);
        }
        const bool ailing =
            !other.physique.injuries.empty() && (!other.activity || !other.activity->approaching);
        return (ailing && !is_seen_to(world, row.id) &&
                do_for(world, person, Deed::tend, row.id)) ||
               (is_child(world, other) && clothe(world, person, row.id));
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
    // Someone they could pair with comes first, then friends, and chance does the rest.
    Nearest<EntityId> chosen{1e9};
    for (const auto& [id, other] : world.people) {
        if (id != person && world.is_alive(id) && other.band == world.people[person].band &&
            !is_asleep(world, other) &&
            distance(world.place_of(id), world.place_of(person)) < by_the_fire_m) {
            chosen.offer(id, dice.between(0, 150) - bond_of(other, person) -
                                 (could_pair(world, person, id) ? 120 : 0));
        }
    }
    const EntityId other = chosen.found;
    return other && ((!world.is_steered(other) && !world.is_directed(other) &&
                      do_for(world, person, Deed::court, other)) ||
                     (dice.chance(0.3) && do_for(world, person, Deed::teach, other)) ||
                     do_for(world, person, Deed::talk, other));
}

bool give_first_aid(World& world, EntityId person) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return !row.component.physique.injuries.empty() && needs_help(world, row.id) &&
               can_help(world, person, row.id) &&
               start_any(
                   world, person,
                   [](const Action& action) {
                       return action.deed == Deed::tend && action.effect.stanches;
                   },
                   row.id);
    });
}

void call_for_help(World& world) {
    for (const auto& [hurt, patient] : world.people) {
        if (patient.physique.injuries.empty() || !needs_help(world, hurt)) {
            continue;
        }
        Nearest<EntityId> nearest{world.balance.minds.helps_within_m};
        for (const auto& row : world.people) {
            if (can_help(world, row.id, hurt) && row.id != world.player.body) {
                nearest.offer(row.id, distance(world.place_of(row.id), world.place_of(hurt)));
            }
        }
        if (nearest.found && world.people[nearest.found].mind.motive != Motive::wounded) {
            stop_action(world, nearest.found);
        }
    }
}

} // namespace ochre
