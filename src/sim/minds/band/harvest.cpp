#include "sim/minds/band/harvest.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/planning/planner.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"

namespace ochre {
namespace {

/// They take no more while this many batches' worth waits to be put up.
constexpr int backlog = 8;
constexpr double by_the_pen_m = 8;

int standing_at_camp(const World& world, EntityId id, double within_m, const auto& counts) {
    int count = 0;
    each_near(world, Layer::structures, world.camp_of(id), within_m,
              [&](EntityId built, double /*apart*/) {
                  count += !is_anothers(world, built, id) && counts(built) ? 1 : 0;
              });
    return count;
}

/// In their own hands, at the camp, and on carcasses nearby.
int at_hand(const World& world, EntityId id, ItemId raw) {
    int count = count_of(world.people[id], raw) + stock_of(world, world.band_of(id), raw);
    for (const auto& [carcass, remains] : world.carcasses) {
        count +=
            distance(world.place_of(carcass), world.camp_of(id)) < 1.5 * world.balance.minds.reach_m
                ? count_in(remains.left, raw)
                : 0;
    }
    return count;
}

bool build_rack(World& world, EntityId id, const Action& way) {
    const int racks = standing_at_camp(world, id, camp_m, [&](EntityId built) {
        return serves_as(world, world.built[built], way.tag);
    });
    return racks * world.balance.grounds.people_a_rack < world.band_of(id).count() &&
           std::ranges::any_of(world.content.all<Structure>(), [&](const Structure& kind) {
               return kind.may_serve_as(way.tag) && put_up(world, id, world.content.id_of(kind));
           });
}

bool has_free_rack(const World& world, EntityId id, const Action& way) {
    return standing_at_camp(world, id, camp_m, [&](EntityId built) {
               return serves_as(world, world.built[built], way.tag) && world.stores.has(built) &&
                      std::ssize(world.stores[built].batches) <
                          world.content[world.built[built].structure].batches;
           }) > 0;
}

/// Works towards one batch on a rack. Only if `afresh` do they hunt or fish for what it lacks.
bool put_by(World& world, EntityId id, const Action& way, bool afresh) {
    if (!has_free_rack(world, id, way)) {
        return build_rack(world, id, way);
    }
    Plan plan = plan_task(world, id, {world.content.id_of(way)});
    const auto is_chase = [&](const PlanStep& step) {
        return step.kind == PlanStep::Kind::hunt ||
               (step.action && world.content[step.action].deed == Deed::fish);
    };
    if (afresh) {
        return plan.time() < 12 * one_hour && follow(world, id, plan);
    }
    // A plan counts on one carcass only, so a batch from many is gathered a piece at a time.
    const Stack& raw = way.inputs.front();
    if (const int held = count_of(world.people[id], raw.item);
        held < raw.count && std::ranges::any_of(plan.steps, is_chase)) {
        plan = plan_task(world, id, {.item = raw.item, .count = held + 1});
    }
    return std::ranges::none_of(plan.steps, is_chase) && follow(world, id, plan);
}

bool stow(World& world, EntityId id) {
    constexpr double worth_the_walk_kcal = 5000;
    const Person& person = world.people[id];
    const auto lot = std::ranges::find_if(person.carried, [&](const Lot& one) {
        const Item& item = world.content[one.item];
        return (keeps_well(item) || item.keeps_days >= 10) &&
               (count_of(person, one.item) - keeps(world, person, one.item)) * item.kcal >
                   worth_the_walk_kcal;
    });
    return lot != person.carried.end() && deliver(world, id, lot->item);
}

bool reap_ground(World& world, EntityId id, const Plenty& plenty, const Ground& ground) {
    constexpr int rounds = 4;
    const Action& work = world.content[plenty.work];
    const Vec2 here = world.place_of(id);
    if (distance(here, ground.place) > 0.8 * plenty.reach_m) {
        const Vec2 place = ground.place + world.dice(id, "reaping").within(plenty.reach_m / 2);
        return !shuns(world, id, place) && walk_to(world, id, place);
    }
    return follow(world, id,
                  plan_task(world, id, {.action = world.content.id_of(work), .count = rounds}));
}

bool work_ground(World& world, EntityId id, const GroundKey& key, const Ground& ground) {
    const Plenty& plenty = world.content[key.plenty];
    if (!plenty.work) {
        return false;
    }
    const Action& work = world.content[plenty.work];
    if (work.deed == Deed::reap) {
        return stock_left(world, key) > 0 && knows_how(world, world.people[id], work) &&
               reap_ground(world, id, plenty, ground);
    }
    const auto is_open = [&](EntityId built) {
        return world.built[built].structure == plenty.builds &&
               !can_continue(world, id, work, built);
    };
    const EntityId trap =
        nearest_in(world, Layer::structures, ground.place, world.balance.minds.reach_m, is_open)
            .found;
    if (!trap || (!work.conceals && is_seen_to(world, world.band_of(id), trap)) ||
        shuns(world, id, world.place_of(trap)) ||
        (work.conceals && !is_grown(world, world.people[id]))) {
        return false;
    }
    // Lying in wait would be given up at the first stream on the way.
    const Vec2 way = world.place_of(id) - world.place_of(trap);
    return work.conceals && length(way) > 2 * by_the_pen_m
               ? walk_to(world, id, world.place_of(trap) + unit(way) * by_the_pen_m)
               : start_errand(world, id, plenty.work, trap);
}

bool prepare_ground(World& world, EntityId id, const Plenty& plenty) {
    const auto is_it = [&](EntityId built) {
        return world.built[built].structure == plenty.builds;
    };
    return plenty.builds &&
           standing_at_camp(world, id, plenty.camps_m + world.balance.minds.reach_m, is_it) == 0 &&
           put_up(world, id, plenty.builds);
}

/// Of what the ground gives; or with none, of what is hunted.
bool is_for(const World& world, const Action& way, const Plenty* plenty) {
    const Item& raw = world.content[way.inputs.front().item];
    if (plenty != nullptr) {
        return plenty->species && yield_of(world.content[plenty->species], raw, 1) > 0 &&
               (!plenty->work || world.content[plenty->work].deed != Deed::reap);
    }
    return std::ranges::any_of(world.content.all<Species>(), [&](const Species& species) {
        return species.medium == Medium::land && yield_of(species, raw, 1) > 0;
    });
}

bool is_way_to_lay_in(const World& world, EntityId id, const Action& way) {
    return way.lays_in && !way.inputs.empty() && knows_how(world, world.people[id], way);
}

} // namespace

bool lay_in(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    if (!band.council.holds(Course::lay_in, world.now) || keeps_in(world, band)) {
        return false;
    }
    const std::optional<GroundKey> key = ground_at_camp(world, band);
    const std::optional<Ground> ground = key ? ground_of(world, *key) : std::nullopt;
    const Plenty* plenty = ground ? &world.content[key->plenty] : nullptr;
    if (stow(world, id) || (plenty != nullptr && prepare_ground(world, id, *plenty))) {
        return true;
    }
    const Action* own_way = nullptr;
    bool glutted = false;
    for (const Action& way : world.content.all<Action>()) {
        if (!is_way_to_lay_in(world, id, way)) {
            continue;
        }
        const int batches = at_hand(world, id, way.inputs.front().item) / way.inputs.front().count;
        if (batches > 0 && put_by(world, id, way, false)) {
            return true;
        }
        glutted = glutted || (batches > backlog && !has_free_rack(world, id, way));
        own_way = own_way == nullptr && is_for(world, way, plenty) ? &way : own_way;
    }
    if (plenty != nullptr && !is_in_season(*plenty, world.now)) {
        return own_way != nullptr && build_rack(world, id, *own_way);
    }
    return !glutted && ((key && ground && work_ground(world, id, *key, *ground)) ||
                        (own_way != nullptr && put_by(world, id, *own_way, true)));
}

void close_the_pen(World& world, EntityId pen) {
    constexpr double within_m = 40;
    for (const EntityId id : people_near(world, world.place_of(pen), within_m)) {
        if (is_concealed(world, world.people[id])) {
            stop_action(world, id);
        }
    }
}

} // namespace ochre
