#include "sim/actions/steering.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/attacks.hpp"
#include "sim/physics/boats.hpp"
#include "sim/physics/mover.hpp"
#include "sim/rules/bands/sightseeing.hpp"
#include "sim/rules/ecology/ranges.hpp"

namespace ochre {
namespace {

Intent intent_of(const World& world, EntityId id, const Steering& steering) {
    const Vec2 forward = world.bodies[id].forward();
    const Vec2 way = forward * steering.axis(Control::forward, Control::back) +
                     right_of(forward) * steering.axis(Control::right, Control::left);
    const Gait upright = steering.wants(Control::sprint) ? Gait::sprint : Gait::walk;
    return {way, steering.wants(Control::sneak) ? Gait::sneak : upright, false};
}

void walk_and_jump(World& world, EntityId id, const Steering& steering) {
    const Intent intent = intent_of(world, id, steering);
    const bool moves = intent.way != Vec2{};
    // A dodge goes the way that they are moving, or backward.
    if (steering.pressed[Control::dodge] &&
        dodge(world, id, moves ? unit(intent.way) : world.bodies[id].forward() * -1)) {
        return;
    }
    if (moves && steering.wants(Control::jump) && climb(world, id, unit(intent.way))) {
        return;
    }
    if (moves) {
        move_person(world, id, intent);
    }
    if (steering.wants(Control::jump)) {
        jump(world, id);
    }
}

void process_input(World& world, EntityId id, const Steering& steering) {
    world.people[id].sneaking = steering.wants(Control::sneak);
    if (steering.wants(Control::block)) {
        lower_weapon(world, id);
    }
    world.people[id].blocking = steering.wants(Control::block) && !world.creatures[id].attack;
    // A step taken now is seen on the next turn, so it may begin on the last turn of a surprise.
    if (!world.creatures[id].is_stunned(world.now + one_turn)) {
        walk_and_jump(world, id, steering);
    }
    if (world.people[id].blocking) {
        return;
    }
    if (steering.wants(Control::attack)) {
        start_strike(world, id);
    }
    if (steering.wants(Control::hurl)) {
        start_throw(world, id);
    }
}

void play_turn_of(World& world, EntityId id) {
    const Steering steering = world.controllers[id].steering;
    if (const auto& activity = world.people[id].activity) {
        // Others' handlers run once the clock has moved on; this is the same pass of the loop.
        if (activity->due <= world.now + one_turn) {
            continue_action(world, id);
        }
    } else if (world.is_alive(id)) {
        process_input(world, id, steering);
        // A runner would otherwise be past the small animals, or a landmark, within the minute.
        if (steering.wants_to_move() && world.now % one_second == Turns{}) {
            survey_round(world, id);
            look_for_landmarks(world, id);
        }
    }
    world.controllers[id].steering.pressed = {};
}

} // namespace

void play_turn(World& world) {
    // Seats are taken and left only by commands, and moved only by the death of one who isn't
    // steered.
    for (std::ptrdiff_t row = 0; row < std::ssize(world.controllers); ++row) {
        if (const auto& [id, controller] = world.controllers.begin()[row];
            controller.mode == Mode::steered) {
            play_turn_of(world, id);
        }
    }
}

Turns next_played_turn(const World& world) {
    Turns next = never;
    for (const auto& [id, controller] : world.controllers) {
        if (controller.mode != Mode::steered) {
            continue;
        }
        const Person& person = world.people[id];
        const bool at_rest =
            controller.steering == Steering{} && !person.sneaking && !person.blocking;
        if (person.activity) {
            next = std::min(next, person.activity->due);
        } else if (!at_rest && world.is_alive(id)) {
            return world.now;
        }
    }
    return next;
}

} // namespace ochre
