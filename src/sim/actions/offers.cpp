#include "sim/actions/offers.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/targets.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"

namespace ochre {
namespace {

constexpr double sight_m = 1200;
constexpr double picks_things_m = 160;
constexpr double worth_walking_m = 4;

/// How far along the ray the ground, a crag or the water is met.
double distance_to_surface(const Land& land, Vec3 eye, Vec3 direction) {
    const Terrain& terrain = land.terrain();
    const bool diving = eye.y < terrain.water_level(on_map(eye));
    const auto is_under = [&](double along) {
        const Vec3 point = eye + direction * along;
        const Relief relief = terrain.relief(on_map(point));
        return point.y < relief.ground || (point.y < relief.water && !diving) ||
               land.is_in_crag(point);
    };
    double clear = 0;
    double under = 0.5;
    while (!is_under(under)) {
        if (under > sight_m) {
            return sight_m;
        }
        clear = under;
        under += 0.5 + under / 40;
    }
    for (int halving = 0; halving < 8; ++halving) {
        const double middle = (clear + under) / 2;
        (is_under(middle) ? under : clear) = middle;
    }
    return under;
}

Cylinder shape_to_pick(const World& world, EntityId id) {
    if (world.is_alive(id)) {
        return shape_of(world, id);
    }
    if (world.boats.has(id)) {
        const Structure& structure = world.content[world.built[id].structure];
        return {position_of(world, id), 0.9 * structure.radius_m, structure.hull.deck_m - 0.1};
    }
    if (world.creatures.has(id)) {
        const Cylinder shape = shape_of(world, id);
        return {shape.base, 0.3 + shape.radius, 0.2 + shape.height / 2};
    }
    return {position_of(world, id), world.loose.has(id) ? 0.45 : 0.8, 0.6};
}

bool is_left_out(const Offer& one) {
    return one.refusal.why == Why::needless || one.refusal.why == Why::undiscovered ||
           one.refusal.why == Why::no_plenty;
}

/// It could do nothing to this thing, or is only one of many recipes whose makings they lack.
bool is_futile(const Offer& one) {
    constexpr std::array reasons{Why::used_up,          Why::out_of_season, Why::not_worn,
                                 Why::fire_full,        Why::not_free,      Why::nothing_to_teach,
                                 Why::nothing_to_treat, Why::needs_item,    Why::untaught,
                                 Why::not_young,        Why::too_young};
    return is_left_out(one) || std::ranges::count(reasons, one.refusal.why) > 0;
}

/// What can be done now comes first, and what can't be undone last. Between those, food comes
/// before materials unless a mod says otherwise.
auto rank_of(const Content& content, const Offer& one) {
    const Action& action = content[one.action];
    const bool feeds = std::ranges::any_of(
        action.outputs, [&](const Stack& output) { return content[output.item].kcal > 0; });
    return std::tuple(static_cast<bool>(one.refusal),
                      action.deed == Deed::fell || action.deed == Deed::dismantle,
                      action.offer_rank, action.deed != Deed::none, action.handler == Handler::work,
                      !feeds, content.recipes.action_s[one.action]);
}

Offer offer(const World& world, EntityId person, ActionId action, const Target& target) {
    return {action, target, can_start(world, person, action, target)};
}

/// What killed it lies in it or beside it, where the carcass hides it from the eye.
void offer_missile_in(const World& world, EntityId person, EntityId carcass,
                      std::vector<Offer>& offers) {
    constexpr double beside_m = 3;
    const ActionId pick_up = action_with(world.content, Handler::pick_up);
    const EntityId missile =
        nearest_in(world, Layer::things, world.place_of(carcass), beside_m, [&](EntityId id) {
            return world.content[world.loose[id].lot.item].sticks;
        }).found;
    if (pick_up && missile) {
        const bool leads = offers.empty() || offers.front().refusal;
        offers.insert(offers.begin() + (leads ? 0 : 1), offer(world, person, pick_up, missile));
    }
}

} // namespace

Sighting look(const World& world, EntityId person, Vec3 direction) {
    const Vec3 eye = eye_of(world, person);
    Nearest<Target> first{sight_m};
    const double surface_m = distance_to_surface(world.land, eye, direction);
    first.offer(on_map(eye + direction * surface_m), surface_m);

    if (const auto wall = first_wall(world, eye, eye + direction * picks_things_m, true);
        wall.found) {
        first.offer(wall.found, wall.distance_m * picks_things_m);
    }
    const auto consider = [&](const Target& target, Cylinder shape) {
        const double slack = 0.1 + 0.008 * distance(eye, shape.base);
        shape.radius += slack;
        shape.height += slack;
        if (const auto share = first_touch(eye, eye + direction * picks_things_m, shape)) {
            first.offer(target, *share > 0 ? *share * picks_things_m : sight_m);
        }
    };
    for (int step = 0; step * 2 < std::min(first.distance_m + 4, picks_things_m); ++step) {
        const Cell cell = cell_of(on_map(eye + direction * (step * 2)), plot_m);
        if (const Plot& plot = world.land.plot(cell); plot.feature != nullptr) {
            const Cylinder trunk = plot.shape();
            consider(cell, trunk);
            // And the crown, if it is a tree.
            consider(cell, {trunk.base + Vec3{0, 0.25 * trunk.height, 0}, 0.14 * trunk.height,
                            0.6 * trunk.height});
        }
    }
    for (const Layer layer : {Layer::people, Layer::animals, Layer::structures, Layer::things}) {
        each_near(world, layer, on_map(eye), picks_things_m, [&](EntityId id, double /*apart*/) {
            // A room is picked by its walls, so that what is in it can be picked too.
            const Built* built = world.built.find(id);
            if (id != person &&
                (built == nullptr || world.content[built->structure].room.radius_m == 0)) {
                consider(id, shape_to_pick(world, id));
            }
        });
    }
    return {first.found, eye + direction * first.distance_m, first.distance_m};
}

std::vector<Offer> offers_for(const World& world, EntityId person, const Sighting& sighting) {
    std::vector<Offer> offers;
    if (sighting.target == Target()) {
        return offers;
    }
    for (const Action& action : world.content.all<Action>()) {
        if (action.on != On::ground && suits(world, action, sighting.target)) {
            // Any water will do, so nobody wades out to the very spot that they looked at.
            const bool is_salt = world.land.terrain().relief(on_map(sighting.point)).to_sea_m < 0 &&
                                 needs_fresh_water(world.content, action);
            const Target target =
                action.on == On::water && action.handler != Handler::row && !is_salt
                    ? find_target(world, person, action, 2 * sight_m)
                    : sighting.target;
            offers.push_back(offer(world, person, world.content.id_of(action), target));
        }
    }
    std::erase_if(offers, [](const Offer& one) { return is_futile(one); });
    std::ranges::stable_sort(offers, {},
                             [&](const Offer& one) { return rank_of(world.content, one); });
    if (const EntityId* seen = std::get_if<EntityId>(&sighting.target);
        seen != nullptr && world.carcasses.has(*seen)) {
        offer_missile_in(world, person, *seen, offers);
    }
    const ActionId walk = action_with(world.content, Handler::walk);
    if (walk && sighting.distance_m > worth_walking_m) {
        offers.push_back(offer(world, person, walk, on_map(sighting.point)));
    }
    return offers;
}

std::vector<Offer> own_offers(const World& world, EntityId person) {
    std::vector<Offer> offers;
    for (const Action& action : world.content.all<Action>()) {
        if (action.on == On::self || action.on == On::carried) {
            offers.push_back(offer(world, person, world.content.id_of(action), {}));
        }
    }
    std::erase_if(offers, [](const Offer& one) { return is_left_out(one); });
    std::ranges::stable_partition(offers, [](const Offer& one) { return !one.refusal; });
    return offers;
}

ActionId action_with(const Content& content, Handler handler) {
    const auto found = std::ranges::find(content.all<Action>(), handler, &Action::handler);
    return found != content.all<Action>().end() ? content.id_of(*found) : ActionId{};
}

} // namespace ochre
