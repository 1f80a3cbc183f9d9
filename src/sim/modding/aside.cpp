#include "sim/modding/aside.hpp"

#include "sim/animals/habitats.hpp"
#include "sim/animals/herds.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/crafts.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/creatures/wounds.hpp"
#include "sim/invariants.hpp"
#include "sim/planning/tasks.hpp"
#include "sim/things/stores.hpp"
#include "sim/things/things.hpp"
#include "sim/world.hpp"

namespace ochre {
namespace {

void fit_person(const Content& content, Person& person) {
    for (Lot& lot : person.carried) {
        lot.worn = lot.worn && lot.item && content[lot.item].is_garment();
    }
    const std::optional<Activity>& activity = person.activity;
    if (activity && activity->action &&
        (content.is_absent(activity->action) ||
         !fits(content[activity->action].on, activity->target))) {
        person.activity.reset();
    }
}

/// Gives a structure the parts that its kind has gained, and takes those that it has lost.
void fit_structure(World& world, EntityId id) {
    const Structure& kind = world.content[world.built[id].structure];
    if ((kind.holds_kg > 0 || kind.batches > 0) && !world.stores.has(id)) {
        world.stores.add(id, {});
    }
    if (kind.trap.to_kg == 0) {
        world.traps.remove(id);
    } else if (!world.traps.has(id)) {
        world.traps.add(id, {});
    }
}

void set_herd_aside(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    AsideHerd kept{herd.species, place_of_herd(world, herd), {}, herd.master, id};
    for (const EntityId member : herd.members) {
        kept.beasts.push_back({1, world.animals[member].grown_at});
    }
    world.aside.herds.push_back(std::move(kept));
    remove_herd(world, id);
}

void set_structure_aside(World& world, EntityId id) {
    const Store* store = world.stores.find(id);
    world.aside.structures.push_back({world.built[id], world.now, position_of(world, id),
                                      world.bodies[id].forward(),
                                      store != nullptr ? *store : Store{}});
    spill_riders(world, id);
    world.remove(id);
}

void bring_back(World& world, const AsideHerd& kept) {
    const EntityId id = add_herd(world, kept.species, kept.place, kept.beasts);
    world.herds[id].master = world.people.has(kept.master) ? kept.master : EntityId{};
    for (auto& entry : world.ranges) {
        entry.second.herd = entry.second.herd == kept.was ? id : entry.second.herd;
    }
}

void bring_back(World& world, const AsideStructure& kept) {
    const EntityId id = add_built(world, kept.built.structure, kept.point);
    const Turns away = world.now - kept.since;
    world.built[id] = {kept.built.structure, kept.built.burns_until + away,
                       kept.built.tended_at + away};
    world.bodies[id].facing = at_height(unit(kept.facing), 0);
    if (!kept.store.lots.empty() || !kept.store.batches.empty()) {
        world.stores.remove(id);
        world.stores.add(id, kept.store);
    }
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

} // namespace

void fit_to_content(const Content& content, State& state) {
    for (auto& row : state.people) {
        fit_person(content, row.component);
    }
    std::erase_if(state.player.tasks, [&](const Task& task) { return !is_sound(content, task); });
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
    for (const EntityId id :
         world.herds.ids_where([&](const Herd& herd) { return content.is_absent(herd.species); })) {
        set_herd_aside(world, id);
    }
    for (const EntityId id : world.built.ids_where([](const Built& /*built*/) { return true; })) {
        content.is_absent(world.built[id].structure) ? set_structure_aside(world, id)
                                                     : fit_structure(world, id);
    }
    const auto returns = [&](auto entry, const auto& kept) {
        if (!content.is_absent(entry)) {
            bring_back(world, kept);
        }
        return !content.is_absent(entry);
    };
    std::erase_if(world.aside.herds,
                  [&](const AsideHerd& kept) { return returns(kept.species, kept); });
    std::erase_if(world.aside.structures,
                  [&](const AsideStructure& kept) { return returns(kept.built.structure, kept); });
    world.events.clear();
}

} // namespace ochre
