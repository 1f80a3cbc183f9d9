#include "sim/actions/control.hpp"

#include "sim/actions/activity.hpp"
#include "sim/physics/motion.hpp"
#include "sim/rules/ecology/herds.hpp"

namespace ochre {
namespace {

void break_off(World& world, EntityId person, const event::Interrupted& why) {
    stop_action(world, person);
    if (person == world.player.body) {
        world.report(person, why);
        take_back_control(world, person);
    }
}

} // namespace

void hand_over(World& world, EntityId person) {
    world.people[person].blocking = false;
    rouse_senses(world);
    if (world.is_steered(person)) {
        world.people[person].order = {};
    }
    if (!world.people[person].activity) {
        halt(world, person);
    }
    if (world.is_steered(person) || !world.is_alive(person)) {
        world.agenda.cancel(Duty::think, person);
    } else {
        world.wake(Duty::think, person, world.now);
    }
}

void pause_tasks(World& world, const Refusal& why) {
    Player& player = world.player;
    if (!std::exchange(player.directed, false)) {
        return;
    }
    player.autopilot = false;
    stop_action(world, player.body);
    hand_over(world, player.body);
    world.report(player.body, event::TasksEnded{why});
}

void end_journey(World& world, const Refusal& why) {
    if (!world.journey.is_under_way()) {
        return;
    }
    const EntityId leader = world.player.body;
    const Vec2 start = world.journey.start;
    world.journey = {};
    world.player.autopilot = false;
    stop_action(world, leader);
    hand_over(world, leader);
    world.report(leader, event::JourneyEnded{why, start});
}

void interrupt(World& world, EntityId person, const fact::Alarmed& alarm) {
    const bool obeys =
        person == world.player.body &&
        (!world.player.autopilot || world.player.directed || world.journey.is_under_way());
    if (!obeys || !world.player.ignores[alarm.cause]) {
        break_off(world, person, {alarm.source, alarm.cause});
    }
}

void warn_of_death(World& world, EntityId person, const fact::Failing& failing) {
    break_off(world, person, {{}, failing.cause, world.creatures[person].health});
}

void take_back_control(World& world, EntityId person) {
    if (person == world.player.body) {
        end_journey(world);
        pause_tasks(world);
    }
}

void interrupt_hurt(World& world, EntityId victim, const event::Hurt& hurt) {
    if (world.people.has(victim)) {
        interrupt(world, victim, {Cause::damage, hurt.culprit});
    }
}

void warn_of_raiders(World& world, EntityId first, const event::StrangersCame& came) {
    if (world.bands[world.people[first].band].presence == Presence::raiding) {
        interrupt(world, came.member, {Cause::danger, first});
    }
}

void drop_work(World& world, EntityId creature) {
    if (world.people.has(creature)) {
        stop_action(world, creature);
    }
}

void rouse_band(World& world, EntityId band) {
    for (const EntityId id : world.bands[band].present) {
        if (world.is_alive(id)) {
            drop_work(world, id);
        }
    }
}

} // namespace ochre
