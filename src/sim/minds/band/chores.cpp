#include "sim/minds/band/chores.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/band/care.hpp"
#include "sim/minds/band/quarters.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/hunting.hpp"

#include "sim/minds/band/callings.hpp"
#include "sim/minds/band/customs.hpp"
#include "sim/minds/band/fancies.hpp"
#include "sim/minds/band/harvest.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sights.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/lives/natures.hpp"
#include "sim/rules/things/stores.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

bool keep_kit(World& world, EntityId id, bool vital) {
    const Vec2 camp = world.camp_of(id);
    const bool frost_is_near = usual_temperature_c(camp, world.land.terrain().water_level(camp),
                                                   world.now + 60 * one_day) < 0 &&
                               !world.setting.is_flat();
    return std::ranges::any_of(world.content.recipes.kept, [&](ItemId kept) {
        const Item& item = world.content[kept];
        return (item.keep_rank <= world.balance.minds.vital_rank ||
                (item.wear.clo > 0 && frost_is_near)) == vital &&
               count_of(world.people[id], kept) < item.keep &&
               keep_supplied(world, id, {kept, item.keep},
                             (vital ? 1 : 3) * world.balance.minds.between_chores);
    });
}

/// One person sees to the camp, so that nothing is built twice.
bool is_steward(const World& world, EntityId id) {
    Nearest<EntityId> keenest{0};
    for (const EntityId other : world.band_of(id).members) {
        const Person& person = world.people[other];
        const bool free = world.is_alive(other) && world.mode_of(other) == Mode::mind &&
                          person.order.kind == OrderKind::none && is_grown(world, person);
        keenest.offer(other, free ? -person.jobs[Job::camp] : 0);
    }
    return keenest.found == id;
}

bool repair(World& world, EntityId id, EntityId built) {
    return std::ranges::any_of(world.content.all<Action>(), [&](const Action& action) {
        return action.deed == Deed::repair && suits(world, action, built) &&
               follow(world, id, plan_task(world, id, {world.content.id_of(action), built}));
    });
}

/// Repairs one that needs it, or else puts up another if that is wanted.
bool keep_up(World& world, EntityId id, StructureId wanted) {
    int standing = 0;
    Nearest<EntityId> worst{world.balance.minds.repairs_below};
    each_near(world, Layer::structures, world.camp_of(id), camp_m,
              [&](EntityId built, double /*apart*/) {
                  if (world.built[built].structure == wanted && !is_anothers(world, built, id)) {
                      ++standing;
                      worst.offer(built, soundness(world, world.built[built]));
                  }
              });
    return (worst.found && repair(world, id, worst.found)) ||
           (wants_another(world, id, world.content[wanted], standing) && put_up(world, id, wanted));
}

bool keep_camp(World& world, EntityId id) {
    const auto keeps_up = [&](StructureId wanted) { return keep_up(world, id, wanted); };
    return is_steward(world, id) &&
           (std::ranges::any_of(customary_structures(world, world.band_of(id)), keeps_up) ||
            std::ranges::any_of(world.content.recipes.camp, keeps_up));
}

bool mend_kit(World& world, EntityId id) {
    const auto is_worn = [&](const Lot& lot) { return lot.wear > world.balance.minds.mends_from; };
    if (std::ranges::none_of(world.people[id].carried, is_worn)) {
        return false;
    }
    return pursue_any(world, id, [&](const Action& action) {
        const Lot* lot = action.deed == Deed::mend
                             ? most_worn(world.content, world.people[id], action.tag)
                             : nullptr;
        return lot != nullptr && is_worn(*lot) &&
               plan_task(world, id, {world.content.id_of(action)}).time() <
                   span_of(world.content.recipes.item_s[lot->item] / 2, one_second);
    });
}

bool wash(World& world, EntityId id) {
    const Person& person = world.people[id];
    return person.physique.hygiene < world.balance.minds.washes_below &&
           person.needs[Need::warmth] > 90 && pursue_any(world, id, [](const Action& action) {
               return action.effect.hygiene > 0 && action.inputs.empty() && action.tools.empty() &&
                      action.on == On::water;
           });
}

/// Where beasts lie in the water, scouts go three together.
bool scout_warily(World& world, EntityId id, Vec2 site) {
    constexpr std::size_t party = 3;
    const Vec2 here = world.place_of(id);
    std::vector<EntityId> scouts{id};
    for (const EntityId other : people_near(world, here, 15)) {
        const Person& person = world.people[other];
        if (other != id && scouts.size() < party && person.band == world.people[id].band &&
            world.mode_of(other) == Mode::mind && person.mind.motive == Motive::idle &&
            person.jobs[Job::scout] > 0 && is_grown(world, person)) {
            scouts.push_back(other);
        }
    }
    if (scouts.size() < party) {
        return false;
    }
    for (const EntityId scout : scouts) {
        world.people[scout].mind.motive = Motive::scout;
        world.people[scout].mind.next_scouting = world.people[id].mind.next_scouting;
        walk_to(world, scout, site + (world.place_of(scout) - here));
    }
    return world.people[id].activity.has_value();
}

/// The highest of a few places near one, from which more is seen.
Vec2 vantage_by(const World& world, Vec2 site, Dice& dice) {
    const Vec2 inland = site + world.land.terrain().landward(site) * 90;
    Nearest<Vec2> highest{-world.land.rough_height(site), site};
    for (int look = 0; look < 8; ++look) {
        const Vec2 place = kept_on_continent(inland + dice.within(80));
        if (const Going going = world.land.going_at(place); going.is_passable() && !going.wet) {
            highest.offer(place, -world.land.rough_height(place));
        }
    }
    return highest.found;
}

/// A round of the country, which charts it and takes them past the traps and the game.
bool scout(World& world, EntityId id) {
    Person& person = world.people[id];
    const Vec2 camp = world.camp_of(id);
    if (world.now < person.mind.next_scouting || is_dark(world.now + 2 * one_hour, camp) ||
        !is_grown(world, person) || person.needs[Need::warmth] < 80 ||
        person.needs[Need::food] < 40 || !person.life.infants.empty() ||
        stirred(world, person, Emotion::fear) != nullptr ||
        world.band_of(id).council.holds(Course::keep_off_ice, world.now)) {
        return false;
    }
    // All go the same way for some days, so that nobody is long alone.
    const bool far = world.band_of(id).council.holds(Course::scout, world.now) &&
                     !is_dark(world.now + 4 * one_hour, camp);
    Dice dice(world.setting.terrain.seed, "scouting", world.now / (far ? one_day : 4 * one_day));
    const double out_m = far ? 1000 * world.balance.council.scouts_km : 1600;
    person.mind.next_scouting = world.now + (far ? 16 : 9) * one_hour;
    if (const auto sight = unvisited_sight(world, world.band_of(id), camp, 1.4 * out_m);
        sight && dice.chance(0.5) && !shuns(world, id, sight->site.approach()) &&
        !fears_water(world, world.band_of(id), camp) &&
        walk_to(world, id, sight->site.approach())) {
        return true;
    }
    for (int i = 0; i < (far ? 12 : 4); ++i) {
        const std::optional<Vec2> site = camp_site_near(
            world.land.terrain(), camp + heading(dice.between(0, full_turn)) * out_m);
        if (site && distance(*site, camp) > out_m / 2 && distance(*site, camp) < 1.4 * out_m &&
            !shuns(world, id, *site)) {
            return fears_water(world, world.band_of(id), camp)
                       ? scout_warily(world, id, *site)
                       : walk_to(world, id, vantage_by(world, *site, dice));
        }
    }
    return false;
}

bool do_job(World& world, EntityId id, Job job) {
    Mind& mind = world.people[id].mind;
    constexpr ForEach<Job, Motive> motives{{Motive::fire, Motive::care, Motive::hunting,
                                            Motive::camp, Motive::stores, Motive::kit,
                                            Motive::scout}};
    mind.motive = motives[job];
    switch (job) {
    case Job::fire:
        return world.people[id].jobs[job] == top_priority && keep_fire(world, id);
    case Job::care:
        return care_for_others(world, id);
    case Job::hunt:
        return join_hunt(world, id);
    case Job::camp:
        return keep_camp(world, id);
    case Job::stores:
        mind.motive = Motive::harvest;
        if (lay_in(world, id)) {
            return true;
        }
        mind.motive = Motive::stores;
        return keep_stock(world, id);
    case Job::kit:
        return mend_kit(world, id) || keep_kit(world, id, false) || follow_customs(world, id) ||
               follow_fancy(world, id);
    case Job::scout:
        return try_material(world, id) || scout(world, id);
    }
    return false;
}

bool do_jobs(World& world, EntityId id) {
    for (int priority = top_priority; priority > 0; --priority) {
        if (follow_callings(world, id, priority)) {
            return true;
        }
        for (const Job job : all_of<Job>()) {
            if (world.people[id].jobs[job] == priority && do_job(world, id, job)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool keep_fire(World& world, EntityId id) {
    const Content& content = world.content;
    if (world.people[id].jobs[Job::fire] == 0 && world.people[id].needs[Need::warmth] > 50) {
        return false;
    }
    if (!is_warded(world, world.camp_of(id))) {
        const auto fire =
            std::ranges::min_element(content.all<Structure>(), {}, [&](const Structure& structure) {
                return structure.wards_m > 0 ? content.recipes.structure_s[content.id_of(structure)]
                                             : out_of_reach;
            });
        return fire != content.all<Structure>().end() && fire->wards_m > 0 &&
               put_up(world, id, content.id_of(*fire));
    }
    // The fuel that they keep comes before any other.
    for (const bool kept : {true, false}) {
        for (const Action& action : content.all<Action>()) {
            if (action.fuel_h == 0 || action.inputs.empty() ||
                (content[action.inputs.front().item].keep > 0) != kept) {
                continue;
            }
            const Target fire = find_target(world, id, action, world.balance.minds.reach_m);
            const EntityId* built = std::get_if<EntityId>(&fire);
            if (built == nullptr ||
                world.built[*built].burns_until > world.now + world.balance.minds.feeds_fire) {
                return false;
            }
            if (start_errand(world, id, content.id_of(action), fire) ||
                (kept && pursue(world, id, action))) {
                return true;
            }
        }
    }
    return false;
}

bool do_chores(World& world, EntityId id) {
    if (world.now < world.people[id].mind.next_chore) {
        return false;
    }
    if (world.now >= world.people[id].mind.next_unloading && burden_of(world, id).carrier) {
        const double before_kg = load_kg(world.content, world.people[id]);
        unload(world, id);
        if (load_kg(world.content, world.people[id]) < before_kg) {
            world.people[id].mind.next_unloading = world.now + world.balance.minds.between_chores;
        }
    }
    if (is_child(world, world.people[id])
            ? dress_child(world, id)
            : keep_kit(world, id, true) || wash(world, id) || do_jobs(world, id)) {
        return true;
    }
    world.people[id].mind.next_chore = world.now + world.balance.minds.between_chores;
    return false;
}

} // namespace ochre
