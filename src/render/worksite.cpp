#include "render/worksite.hpp"

#include "sim/actions/targets.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/rules/things/carcasses.hpp"

namespace ochre {
namespace {

constexpr double props_seen_m = 30;
constexpr double arms_length_m = 0.5;

EntityId entity_of(const Activity& activity) {
    const EntityId* id = std::get_if<EntityId>(&activity.target);
    return id != nullptr ? *id : EntityId{};
}

/// From a place to the edge of what is being worked on.
double gap_to_work(const World& world, const Activity& activity, Vec2 middle, Vec2 place) {
    const EntityId id = entity_of(activity);
    const StructureId builds = world.content[activity.action].builds;
    if (const Built* built = world.built.find(id)) {
        const Structure& structure = world.content[built->structure];
        double gap_m = structure.barriers.empty()
                           ? distance(place, middle) - 0.7 * structure.radius_m
                           : anywhere_m;
        for (const Barrier& barrier : structure.barriers) {
            gap_m = std::min(gap_m, plan_of(barrier, world.bodies[id]).gap_m(place) +
                                        barrier.plan.radius_m / 2);
        }
        return gap_m;
    }
    if (world.creatures.has(id)) {
        return distance(place, middle) - 0.7 * shape_of(world, id).radius;
    }
    const double radius_m = builds ? 0.7 * world.content[builds].radius_m
                                   : spot_of(world, activity.target).value_or(Spot{}).radius_m;
    return distance(place, middle) - radius_m;
}

Figure lying_at(const World& world, ItemId item, Vec2 place, Vec2 facing, double up_m = 0) {
    return {.model = world.content[item].model,
            .position = at_height(place, world.land.terrain().ground(place) + 0.03 + up_m),
            .facing = at_height(facing, 0),
            .stocked = !world.content[item].shoots};
}

void add_heap(std::vector<Figure>& figures, const World& world, Stack stack, Vec2 place,
              Vec2 facing) {
    constexpr int most_shown = 5;
    const double apart_m = world.content[stack.item].mass_kg > 5 ? 0.3 : 0.09;
    for (int i = 0; i < std::min(stack.count, most_shown); ++i) {
        const double across = i < 3 ? i - 1 : i - 3.5;
        figures.push_back(lying_at(world, stack.item, place + right_of(facing) * (across * apart_m),
                                   turned(facing, 0.12 * across), i < 3 ? 0 : 0.7 * apart_m));
    }
}

/// A later stage takes the place of the structure that is there.
void add_rising(std::vector<Figure>& figures, const World& world, const Action& action, Vec2 site,
                Vec2 facing, double share) {
    const Structure& structure = world.content[action.builds];
    const EntityId stage =
        action.on == On::structure
            ? nearest_in(world, Layer::structures, site, 0.5, [](EntityId /*any*/) { return true; })
                  .found
            : EntityId{};
    if (!structure.on_wall) {
        figures.push_back(
            {.model = structure.model,
             .position = at_height(site, world.land.terrain().ground(site)),
             .facing = stage ? world.bodies[stage].facing : at_height(facing, 0),
             .slope = world.land.terrain().slope(site),
             .stocked = false,
             // A fire is laid before it is lit.
             .raised = structure.burns_h > 0 ? mix(0.7, 1, share) : share,
             .stage = stage ? world.content[world.built[stage].structure].model : ModelId{}});
    }
}

/// Handiwork lies before them: its makings, and later the thing itself. Building materials lie to
/// one side, and dwindle.
void add_materials(std::vector<Figure>& figures, const World& world, const Figure& worker,
                   const Action& action, double share) {
    constexpr double takes_shape = 0.6;
    const Vec2 ahead = on_map(worker.facing);
    const Vec2 here = on_map(worker.position);
    const bool is_in_lap = action.on == On::self && !action.builds;
    int laid = 0;
    for (const Stack& input : action.inputs) {
        const bool is_worked = is_in_lap && laid == 0;
        const ItemId item = is_worked && share > takes_shape && !action.outputs.empty()
                                ? action.outputs.front().item
                                : input.item;
        const int left =
            is_worked ? 1 : static_cast<int>(std::ceil(std::min(5, input.count) * (1 - share)));
        const double aside_m = world.content[item].mass_kg > 5 ? 1.6 : 0.75;
        const Vec2 place =
            is_worked ? here + ahead * 0.7
                      : here - right_of(ahead) * (aside_m * (1 + 0.6 * laid)) + ahead * 0.1;
        add_heap(figures, world, {item, left}, is_worked ? place + ahead * -0.09 : place,
                 is_worked ? right_of(ahead) * -1 : ahead);
        ++laid;
    }
}

void add_work(std::vector<Figure>& figures, const World& world, const Figure& worker,
              bool is_near) {
    const Person& person = world.people[worker.id];
    for (const Unfinished& left : person.unfinished) {
        if (const Action& action = world.content[left.action];
            action.builds && left.site && left.share > 0.05 &&
            (action.on == On::structure ||
             check_site(world, *left.site, action.builds) == Why::none)) {
            add_rising(figures, world, action, *left.site, {1, 0}, left.share);
        }
    }
    const Action* work = work_in_hand(world, person);
    if (!person.activity || work == nullptr || work->handler != Handler::work ||
        world.bodies[worker.id].support != Support::ground) {
        return;
    }
    const Activity& activity = *person.activity;
    const double share = std::clamp(
        ratio(world.now - activity.since, std::max(one_turn, activity.until - activity.since)), 0.0,
        1.0);
    if (work->builds && activity.site) {
        add_rising(figures, world, *work, *activity.site, world.bodies[worker.id].forward(), share);
    }
    if (is_near && (worker.clip != "reach" || work->builds)) {
        add_materials(figures, world, worker, *work, share);
    }
}

/// The most of each kind that a store holds lie round its foot.
void add_goods(std::vector<Figure>& figures, const World& world, const Figure& store) {
    constexpr std::size_t most_kinds = 5;
    const Structure& structure = world.content[world.built[store.id].structure];
    std::vector<ItemId> shown;
    for (const Lot& lot : structure.holds_kg > 0 ? world.stores[store.id].lots : Lots()) {
        if (shown.size() < most_kinds && !contains(shown, lot.item)) {
            const Vec2 out =
                turned(on_map(store.facing), 2.2 + 0.75 * static_cast<double>(shown.size()));
            add_heap(figures, world, {lot.item, 1 + lot.count / 8},
                     on_map(store.position) + out * (structure.radius_m + 0.3), right_of(out));
            shown.push_back(lot.item);
        }
    }
}

/// From 0 to 1, for a batch that takes seasons. Any other is its full size from the start.
double growth_of(const World& world, const Batch& batch) {
    for (const Action& action : world.content.all<Action>()) {
        if (action.takes_seasons() && !action.outputs.empty() && !batch.outputs.empty() &&
            action.outputs.front().item == batch.outputs.front().item) {
            return std::clamp(
                1 - ratio(batch.ready_at - world.now, span_of(action.unattended_h, one_hour)), 0.03,
                1.0);
        }
    }
    return 1;
}

} // namespace

std::optional<Vec2> place_of_work(const World& world, EntityId person) {
    const Person& worker = world.people[person];
    const Action* work = work_in_hand(world, worker);
    if (!worker.activity || work == nullptr || work->handler == Handler::row ||
        world.riders.has(person)) {
        return std::nullopt;
    }
    const std::optional<Spot> spot = spot_of(world, worker.activity->target);
    return spot ? spot->place : worker.activity->site;
}

void go_to_work(Figure& figure, const World& world, const Person& person) {
    constexpr Turns steps_in{8};
    const std::optional<Vec2> middle = place_of_work(world, figure.id);
    const Vec2 from = on_map(figure.position);
    if (!person.activity || !middle || *middle == from) {
        return;
    }
    const Activity& activity = *person.activity;
    const Action& work = world.content[activity.action];
    const Vec2 way = unit(*middle - from);
    figure.facing = at_height(way, 0);
    const bool handles = work.handler != Handler::restore && work.on != On::water &&
                         !work.is_restful() && work.posture != Posture::talk &&
                         work.posture != Posture::dance && work.deed != Deed::copy &&
                         !(work.builds && world.content[work.builds].on_wall);
    double nearer_m = 0;
    for (int step = 1;
         handles && 0.1 * step < distance(from, *middle) &&
         gap_to_work(world, activity, *middle, from + way * (0.1 * step)) > arms_length_m;
         ++step) {
        nearer_m = 0.1 * step;
    }
    if (nearer_m > 0 && world.bodies[figure.id].support == Support::ground) {
        const Vec2 place =
            from + way * (nearer_m * ramp(0, 1, ratio(world.now - activity.began, steps_in)));
        figure.position = at_height(place, figure.position.y + world.land.terrain().ground(place) -
                                               world.land.terrain().ground(from));
    }
}

void show_contents(Figure& figure, const World& world) {
    const Built& built = world.built[figure.id];
    const Structure& structure = world.content[built.structure];
    const Store* store = world.stores.find(figure.id);
    if (store == nullptr) {
        figure.stocked = built.is_burning(world.now);
        return;
    }
    // What is being put on it is seen there.
    double loads = static_cast<double>(store->batches.size()) + (store->lots.empty() ? 0 : 1);
    ItemId held = store->lots.empty() ? ItemId{} : store->lots.front().item;
    held = store->batches.empty() || store->batches.back().inputs.empty()
               ? held
               : store->batches.back().inputs.front().item;
    each_near(world, Layer::people, on_map(figure.position), structure.radius_m + 3,
              [&](EntityId id, double /*apart*/) {
                  const Person& person = world.people[id];
                  if (const Action* work = work_in_hand(world, person);
                      work != nullptr && entity_of(*person.activity) == figure.id &&
                      !work->inputs.empty() && !work->outputs.empty()) {
                      loads += 0.1 + ratio(world.now - person.activity->since,
                                           std::max(one_turn, person.activity->until -
                                                                  person.activity->since));
                      held = work->inputs.front().item;
                  }
              });
    constexpr int is_rack_from = 4;
    figure.stocked = built.is_burning(world.now) || loads > 0;
    if (structure.batches >= is_rack_from) {
        figure.filled = loads / structure.batches;
        figure.holds = held && world.content[held].kcal > 0 ? held : ItemId{};
    } else if (structure.holds_kg > 0) {
        figure.filled = 2 * weight_of(world.content, store->lots) / structure.holds_kg;
    } else if (store->lots.empty() && !store->batches.empty()) {
        figure.filled = figure.grown = growth_of(world, store->batches.front());
    }
}

Remains remains_of(const Content& content, const Species& species, const Carcass& carcass) {
    double whole_kg = 0;
    double left_kg = 0;
    Remains remains;
    for (const Stack& part : yields_of(content, species, carcass.size)) {
        const Item& item = content[part.item];
        const int left = left_on(carcass, part.item);
        remains.skinned = remains.skinned || (item.yield.covers && left < part.count);
        if (item.flesh && !item.yield.fattens) {
            whole_kg += part.count * item.mass_kg;
            left_kg += left * item.mass_kg;
        }
    }
    remains.flesh = whole_kg > 0 ? left_kg / whole_kg : 1;
    return remains;
}

void add_props(std::vector<Figure>& figures, const World& world, const Figure& owner, Vec2 eye) {
    const bool is_near = distance(on_map(owner.position), eye) < props_seen_m;
    if (world.people.has(owner.id)) {
        add_work(figures, world, owner, is_near);
    } else if (is_near && world.stores.has(owner.id)) {
        add_goods(figures, world, owner);
    } else if (const Loose* pile = world.loose.find(owner.id);
               is_near && pile != nullptr && pile->lot.count > 2 &&
               world.bodies[owner.id].support == Support::ground &&
               world.land.water_depth(on_map(owner.position)) == 0) {
        const Vec2 along = unit(on_map(owner.facing));
        add_heap(figures, world, {pile->lot.item, 1 + pile->lot.count / 4},
                 on_map(owner.position) + right_of(along) * 0.18, along);
    }
}

} // namespace ochre
