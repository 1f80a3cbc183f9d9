#include "sim/actions/control.hpp"

#include "sim/actions/activity.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/ecology/herds.hpp"

namespace ochre {
namespace {

void break_off(World& world, EntityId person, const event::Interrupted& why) {
    stop_action(world, person);
    if (world.controllers.has(person)) {
        world.report(person, why);
    }
    if (world.controllers.has(person) && !world.band_of(person).journey.unasked) {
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

void set_mode(World& world, EntityId person, Mode mode) {
    world.controllers[person].mode = mode;
    stop_action(world, person);
    hand_over(world, person);
}

void move_controller(World& world, EntityId from, EntityId to) {
    const Controller controller = world.controllers[from];
    world.controllers.remove(from);
    world.controllers.add(to, controller);
    hand_over(world, from);
    hand_over(world, to);
}

void pass_control_on(World& world, EntityId dead) {
    if (!world.controllers.has(dead) || world.mode_of(dead) != Mode::mind) {
        return;
    }
    if (const EntityId heir = heir_of(world, world.people[dead].band);
        heir && !world.controllers.has(heir)) {
        move_controller(world, dead, heir);
    }
}

void pause_tasks(World& world, EntityId person, const Refusal& why) {
    if (world.is_directed(person)) {
        set_mode(world, person, Mode::steered);
        world.report(person, event::TasksEnded{why});
    }
}

void end_journey(World& world, EntityId band, const Refusal& why) {
    if (world.bands[band].journey.is_under_way()) {
        const Journey journey = std::exchange(world.bands[band].journey, {});
        constexpr double as_good_as_there_m = 150;
        if (!journey.unasked &&
            distance(world.place_of(journey.leader), journey.goal) > as_good_as_there_m) {
            std::vector<EntityId> companions = journey.party;
            std::erase(companions, journey.leader);
            world.bands[band].broken_off = {journey.goal, journey.party.empty(), companions,
                                            journey.by_river};
        }
        set_mode(world, journey.leader, journey.unasked ? Mode::mind : Mode::steered);
        world.report(journey.leader,
                     event::JourneyEnded{why, journey.start,
                                         distance(world.place_of(journey.leader), journey.goal)});
        world.report(band, fact::Halted{journey});
    }
}

void interrupt(World& world, EntityId person, const fact::Alarmed& alarm) {
    // A body that has been left to its mind goes by that, unless it leads a player's journey.
    const Journey& journey = world.band_of(person).journey;
    const bool chooses =
        world.mode_of(person) != Mode::mind || (journey.leader == person && !journey.unasked);
    if (!chooses || !world.controllers[person].ignores[alarm.cause]) {
        break_off(world, person, {alarm.source, alarm.cause});
    }
}

void warn_of_death(World& world, EntityId person, const fact::Failing& failing) {
    break_off(world, person, {{}, failing.cause, world.creatures[person].health});
}

void take_back_control(World& world, EntityId person) {
    if (world.controllers.has(person) && world.band_of(person).journey.leader == person) {
        end_journey(world, world.people[person].band);
    }
    pause_tasks(world, person);
}

void interrupt_hurt(World& world, EntityId victim, const event::Hurt& hurt) {
    if (world.people.has(victim)) {
        interrupt(world, victim,
                  {hurt.cause == Cause::burns ? hurt.cause : Cause::damage, hurt.culprit});
    }
}

void warn_of_raiders(World& world, EntityId first, const event::StrangersCame& came) {
    if (world.band_of(first).presence == Presence::raiding) {
        interrupt(world, came.member, {Cause::danger, first});
    }
}

void drop_work(World& world, EntityId creature) {
    if (world.people.has(creature)) {
        stop_action(world, creature);
    }
}

void drop_all_work(World& world, EntityId band) {
    for (const EntityId id : world.bands[band].members) {
        if (world.is_alive(id)) {
            drop_work(world, id);
        }
    }
}

void reconsider_chores(World& world, EntityId band) {
    for (const EntityId id : world.bands[band].members) {
        world.people[id].mind.reconsider(world.now);
    }
}

} // namespace ochre
