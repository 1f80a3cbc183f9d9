#include "sim/actions/rowing.hpp"

#include "sim/physics/boats.hpp"
#include "sim/queries/decks.hpp"

namespace ochre {
namespace {

constexpr Turns one_stroke{8};

Step row_by_hand(World& world, EntityId person, const Action& action, Activity& activity) {
    const EntityId boat = std::get<EntityId>(activity.target);
    const Steering steering =
        world.is_steered(person) ? world.controllers[person].steering : Steering{};
    if (boat_under(world, person) != boat) {
        board(world, person, boat);
    }
    if (steering.wants_to_move()) {
        const double ahead = steering.axis(Control::forward, Control::back);
        row(world, boat, action.speed_m_s * std::max(ahead, -0.5),
            steering.axis(Control::right, Control::left), one_turn);
    }
    activity.due += one_turn;
    return {.finished = !world.is_steered(person)};
}

} // namespace

Why check_rowing(const World& world, EntityId person, const Action& action, const Target& target) {
    const EntityId own = boat_under(world, person);
    const EntityId boat = action.on == On::structure ? std::get<EntityId>(target) : own;
    if (!world.boats.has(boat) || !is_launched(world, boat)) {
        return Why::needless;
    }
    const Vec2 place = world.place_of(boat);
    if (world.frost_at(place).is_frozen()) {
        return Why::frozen;
    }
    if (world.land.water_depth(place) > action.deepest_m) {
        return Why::too_deep;
    }
    return boat == own ? Why::none : check_boarding(world, person, boat);
}

Turns rowing_time(const World& world, EntityId person, const Action& action, const Target& target) {
    const Vec2* goal = std::get_if<Vec2>(&target);
    if (goal == nullptr) {
        return {};
    }
    const double speed = action.speed_m_s * hull_of(world, boat_under(world, person)).pace;
    return span_of(distance(world.place_of(person), *goal) / speed, one_second);
}

Step row_on(World& world, EntityId person, const Action& action, Activity& activity) {
    if (action.on == On::structure) {
        return row_by_hand(world, person, action, activity);
    }
    const EntityId boat = boat_under(world, person);
    const Vec2 to_goal = std::get<Vec2>(activity.target) - world.place_of(boat);
    if (length(to_goal) < hull_of(world, boat).length_m / 2 + 2) {
        return {.finished = true};
    }
    if (activity.due > activity.since + 8 * (activity.until - activity.since) + one_minute) {
        return {.refusal = {Why::blocked}};
    }
    // Head up into whatever sets the boat sideways, and turn on the spot for a goal that is
    // astern.
    const Vec2 forward = world.bodies[boat].forward();
    const Vec2 aside = right_of(unit(to_goal));
    const Vec2 set = aside * dot(world.land.terrain().current(world.place_of(boat)), aside);
    const Vec2 wanted = unit(unit(to_goal) * (1.2 * action.speed_m_s) - set);
    const double ahead = dot(wanted, forward);
    const double right = dot(wanted, right_of(forward));
    const double helm = ahead > 0 ? std::clamp(2.5 * right, -1.0, 1.0) : std::copysign(1.0, right);
    row(world, boat, action.speed_m_s * ramp(0.3, 0.9, ahead), helm, one_stroke);
    activity.due += one_stroke;
    return {};
}

} // namespace ochre
