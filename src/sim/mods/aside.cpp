#include "sim/mods/aside.hpp"

#include "sim/actions/handlers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/mods/parking.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/taming.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// A missing mod's garment stays on, and does nothing. If another has been put on in its place by
/// the time that it returns, the better is worn.
void fit_clothes(const Content& content, Lots& carried) {
    ForEach<WornOn, Lot*> places;
    for (Lot& lot : carried) {
        if (!lot.worn || (lot.item && content.is_absent(lot.item))) {
            continue;
        }
        lot.worn = lot.item && content[lot.item].is_garment();
        if (!lot.worn) {
            continue;
        }
        Lot*& rival = places[content[lot.item].wear.on];
        if (rival != nullptr && worth_to_wear(content, *rival) >= worth_to_wear(content, lot)) {
            lot.worn = false;
        } else if (Lot* const worse = std::exchange(rival, &lot)) {
            worse->worn = false;
        }
    }
}

void fit_activity(const Content& content, State& state, EntityId id) {
    Person& person = state.people[id];
    const Turns now = state.now;
    const std::optional<Activity>& activity = person.activity;
    if (!activity || !activity->action) {
        return;
    }
    const bool absent = content.is_absent(activity->action);
    if (absent && Turns{} <= activity->since && now < activity->until) {
        keep_progress(content, person, now);
    }
    if (absent || !fits(content[activity->action].on, activity->target)) {
        person.activity.reset();
        // A mind sleeps until its work is due.
        if (state.agenda[Duty::think].turn_of(id) != never && now < never) {
            state.agenda.set(Duty::think, id, now + one_turn);
        }
    }
}

void set_aside(World& world, EntityId id) {
    std::vector<EntityId> ids{id};
    if (const Herd* herd = world.herds.find(id)) {
        ids.insert(ids.end(), herd->members.begin(), herd->members.end());
    }
    // The deck may be elsewhere by the time that a rider returns.
    for (const EntityId each : ids) {
        drop_from_deck(world, each);
    }
    for (const EntityId rider :
         world.riders.ids_where([&](const Rider& each) { return each.boat == id; })) {
        if (world.loose.has(rider)) {
            ids.push_back(rider);
        } else {
            drop_from_deck(world, rider);
        }
    }
    for (const EntityId each : ids) {
        world.grid.remove(each);
    }
    world.aside.groups.push_back(park(world, ids));
}

bool is_absent(const Content& content, const ParkedGroup& group) {
    const ParkedEntity& first = group.entities.front();
    return (first.herd && content.is_absent(first.herd->species)) ||
           (first.creature && content.is_absent(first.creature->species)) ||
           (first.built && content.is_absent(first.built->structure));
}

bool is_absent(const Content& content, const HerdOutline& outline) {
    return content.is_absent(outline.species);
}

bool is_absent(const Content& content, const StructureOutline& outline) {
    return content.is_absent(outline.built.structure);
}

void bring_back(World& world, const ParkedGroup& group) {
    unpark(world, group);
    for (const ParkedEntity& entity : group.entities) {
        world.file(entity.id);
    }
}

void bring_back(World& world, const HerdOutline& kept) {
    const EntityId id = add_herd(world, kept.species, kept.place, kept.beasts);
    world.herds[id].master = world.people.has(kept.master) ? kept.master : EntityId{};
    for (auto& entry : world.ranges) {
        entry.second.herd = entry.second.herd == kept.was ? id : entry.second.herd;
    }
}

void bring_back(World& world, const StructureOutline& kept) {
    unfold_structure(world, kept);
}

/// Moves the ranges of the species that are, or are not, absent.
void move_ranges(const Content& content, std::map<RangeKey, Range>& from,
                 std::map<RangeKey, Range>& to, bool absent) {
    std::erase_if(from, [&](const auto& entry) {
        const bool moves = entry.first.species && content.is_absent(entry.first.species) == absent;
        if (moves) {
            to.insert(entry);
        }
        return moves;
    });
}

/// A mod may have given a structure a hull, or taken one away.
void refit(World& world, EntityId id) {
    const bool was_boat = world.boats.has(id);
    if (was_boat && world.content[world.built[id].structure].hull.length_m == 0) {
        spill_riders(world, id);
        world.boats.remove(id);
        world.bodies[id].draught_m = 0;
    }
    fit_parts(world, id);
    if (world.boats.has(id) != was_boat) {
        put_at(world, id, position_of(world, id));
    }
}

} // namespace

void fit_to_content(const Content& content, State& state) {
    for (auto& row : state.people) {
        fit_clothes(content, row.component.carried);
        fit_activity(content, state, row.id);
    }
    for (auto& row : state.controllers) {
        std::erase_if(row.component.tasks,
                      [&](const Task& task) { return !is_sound(content, task); });
    }
    for (auto& row : state.bands) {
        for (Absentee& absentee : row.component.absent) {
            fit_clothes(content, absentee.person.carried);
        }
    }
    // A missing mod's happening passes at once. What it has done stays done.
    for (Occurrence& occurrence : state.fortune.occurrences) {
        if (occurrence.happening && content.is_absent(occurrence.happening)) {
            occurrence.until = std::min(occurrence.until, state.now);
        }
    }
    move_ranges(content, state.ranges, state.aside.ranges, true);
    move_ranges(content, state.aside.ranges, state.ranges, false);
    // A range's squares follow from its species' density.
    std::erase_if(state.ranges, [&](const auto& entry) {
        const RangeKey& key = entry.first;
        return key.species && !key.den &&
               !is_on_continent(
                   at_height(centre_of(key.cell, range_side_m(content[key.species])) * 0.9, 0));
    });
}

void settle_aside(World& world) {
    const Content& content = world.content;
    for (const EntityId id : world.people.ids_where([&](const Person& person) {
             return person.mount && person.mount->species &&
                    content.is_absent(person.mount->species);
         })) {
        dismount(world, id);
    }
    for (const EntityId id :
         world.herds.ids_where([&](const Herd& herd) { return content.is_absent(herd.species); })) {
        set_aside(world, id);
    }
    for (const EntityId id : world.carcasses.all_ids()) {
        if (content.is_absent(world.creatures[id].species)) {
            set_aside(world, id);
        }
    }
    for (const EntityId id : world.built.ids_where(
             [&](const Built& built) { return content.is_absent(built.structure); })) {
        set_aside(world, id);
    }
    const auto returns = [&](const auto& kept) {
        if (!is_absent(content, kept)) {
            bring_back(world, kept);
        }
        return !is_absent(content, kept);
    };
    std::erase_if(world.aside.groups, returns);
    std::erase_if(world.aside.outlines,
                  [&](const auto& outline) { return std::visit(returns, outline); });
    for (const auto& row : world.built) {
        refit(world, row.id);
    }
    world.events.clear();
}

} // namespace ochre
