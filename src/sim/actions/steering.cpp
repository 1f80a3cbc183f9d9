#include "sim/actions/steering.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/attacks.hpp"
#include "sim/physics/stepping.hpp"
#include "sim/rules/ecology/ranges.hpp"

namespace ochre {
namespace {

void process_input(World& world, EntityId id, const Steering& steering) {
    world.people[id].sneaking = steering.wants(Control::sneak);
    world.people[id].blocking = steering.wants(Control::block) && !world.creatures[id].attack;
    spend_stamina(world, id,
                  steering.wants(Control::sprint) && steering.wants_to_move() &&
                      !steering.wants(Control::sneak));
    // A step taken now is seen on the next turn, so it may begin on the last turn of a surprise.
    if (!world.creatures[id].is_surprised(world.now + one_turn)) {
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

} // namespace

void play_turn(World& world) {
    const EntityId id = world.player.body;
    Steering& steering = world.player.steering;
    if (const auto& activity = world.people[id].activity) {
        // Others' handlers run once the clock has moved on; this is the same pass of the loop.
        if (activity->due <= world.now + one_turn) {
            continue_action(world, id);
        }
    } else if (world.is_alive(id)) {
        process_input(world, id, steering);
    }
    steering.pressed = {};
    // A runner would otherwise be past the small animals before the minute's survey.
    if (world.now % one_second == Turns{} && world.is_alive(id)) {
        survey_round(world, id);
    }
}

} // namespace ochre
