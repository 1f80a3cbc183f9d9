#include "sim/minds/people/tasks.hpp"

#include "sim/actions/checks.hpp"
#include "sim/actions/control.hpp"
#include "sim/actions/deeds.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/harm/injuries.hpp"

namespace ochre {
namespace {

bool is_done(const World& world, EntityId person, const Task& task) {
    return task.item ? count_of(world.people[person], task.item) >= task.count : task.count == 0;
}

bool is_workable(const World& world, EntityId person, const Action& action, const Target& target) {
    return suits(world, action, target) &&
           can_continue(world, person, action, target).why != Why::used_up;
}

/// With one step left, why it fails in a way that no plan can mend, such as not being thirsty.
Refusal check_last_step(const World& world, EntityId person, const Task& task, const Plan& plan) {
    if (plan.steps.size() != 1 || plan.steps.front().kind != PlanStep::Kind::act) {
        return {};
    }
    const Action& action = world.content[plan.steps.front().action];
    const Refusal refusal = can_continue(world, person, action, plan.steps.front().target);
    const bool passing = refusal.why == Why::in_use || refusal.why == Why::swimming ||
                         refusal.why == Why::in_water ||
                         (refusal.why == Why::needs_item && plan.hauled == refusal.stack.item) ||
                         (refusal.why == Why::no_room && action.builds);
    return task.action && !passing ? refusal : Refusal();
}

/// Whether, whatever they fetched for it, there would be no call for the work where they stand.
Refusal check_call(const World& world, EntityId person, const Action& action) {
    if (action.on != On::self) {
        return {};
    }
    if (action.effect.treats() && action.effect.hygiene <= 0 &&
        !would_treat(world, world.people[person], action.effect)) {
        return {Why::nothing_to_treat};
    }
    return {check_deed(world, person, action, {})};
}

} // namespace

Plan plan_for_queue(const World& world, EntityId person, const Task& task) {
    const Plan plan = plan_task(world, person, task);
    Refusal why = plan.missing || !task.action
                      ? plan.missing
                      : check_call(world, person, world.content[task.action]);
    why = why ? why : check_last_step(world, person, task, plan);
    return why ? Plan{.missing = why} : plan;
}

bool is_sound(const Content& content, const Task& task) {
    const auto can_be_queued = [&](const Action& action) {
        return action.handler != Handler::row && action.on != On::ground &&
               (!task.item || count_in(action.outputs, task.item) > 0);
    };
    const Vec2* place = std::get_if<Vec2>(&task.target);
    const Cell* cell = std::get_if<Cell>(&task.target);
    return task.count >= 0 && task.count <= most_in_a_task &&
           (task.action ? content.is_absent(task.action) || can_be_queued(content[task.action])
                        : static_cast<bool>(task.item)) &&
           is_on_continent(at_height(place != nullptr ? *place : Vec2(), 0)) &&
           (cell == nullptr || is_on_continent(at_height(centre_of(*cell, plot_m), 0)));
}

Refusal queue_task(World& world, EntityId person, const Task& task) {
    Controller& controller = world.controllers[person];
    if (!is_sound(world.content, task) || task.count == 0 || !world.is_alive(person)) {
        return {Why::invalid};
    }
    if (controller.tasks.size() >= most_tasks) {
        return {Why::queue_full};
    }
    if (const Refusal missing =
            controller.tasks.empty() ? plan_for_queue(world, person, task).missing : Refusal()) {
        return missing;
    }
    controller.tasks.emplace_back(task).id = ++controller.last_task_id;
    return resume_tasks(world, person);
}

Refusal resume_tasks(World& world, EntityId person) {
    Controller& controller = world.controllers[person];
    if (controller.tasks.empty() || !world.is_alive(person)) {
        return {Why::needless};
    }
    if (controller.mode == Mode::queue) {
        return {};
    }
    take_back_control(world, person);
    const Vec2 here = world.place_of(person);
    const bool far = distance(here, world.band_of(person).camp) > 3 * world.balance.minds.reach_m;
    controller.bivouac = far ? std::optional(here) : std::nullopt;
    controller.stalls_at = world.now + world.balance.minds.gives_up;
    set_mode(world, person, Mode::queue);
    return {};
}

bool work_on_tasks(World& world, EntityId person) {
    if (!world.is_directed(person)) {
        return false;
    }
    std::vector<Task>& tasks = world.controllers[person].tasks;
    while (!tasks.empty() && is_done(world, person, tasks.front())) {
        const Task done = tasks.front();
        tasks.erase(tasks.begin());
        world.report(person, event::TaskDone{done.action, {done.item, done.count}});
    }
    if (tasks.empty()) {
        pause_tasks(world, person);
        return true;
    }
    Task& task = tasks.front();
    if (task.action && !is_workable(world, person, world.content[task.action], task.target)) {
        task.target = {};
    }
    const Plan plan = plan_for_queue(world, person, task);
    Refusal why = plan.missing;
    const Turns next_search = world.people[person].mind.next_search;
    if (!why && follow(world, person, plan)) {
        // Looking for game is no progress.
        if (world.people[person].activity && world.people[person].mind.next_search == next_search) {
            world.controllers[person].stalls_at = world.now + world.balance.minds.gives_up;
        }
        return true;
    }
    const bool waits = std::ranges::count(plan.steps, PlanStep::Kind::wait, &PlanStep::kind) > 0;
    why = !why && !waits && world.now >= world.controllers[person].stalls_at ? Refusal{Why::stalled}
                                                                             : why;
    if (why) {
        pause_tasks(world, person, why);
    }
    return static_cast<bool>(why);
}

void count_round(World& world, EntityId person, const fact::RoundDone& round) {
    if (!world.is_directed(person) || world.controllers[person].tasks.empty()) {
        return;
    }
    if (Task& task = world.controllers[person].tasks.front();
        !task.item && task.action == round.action) {
        task.count = std::max(0, task.count - 1);
    }
}

} // namespace ochre
