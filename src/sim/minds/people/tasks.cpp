#include "sim/minds/people/tasks.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/control.hpp"
#include "sim/actions/targets.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/ecology/ranges.hpp"

namespace ochre {
namespace {

bool is_done(const World& world, const Task& task) {
    return task.item ? count_of(world.people[world.player.body], task.item) >= task.count
                     : task.count == 0;
}

bool is_workable(const World& world, EntityId person, const Action& action, const Target& target) {
    return suits(world, action, target) &&
           can_continue(world, person, action, target).why != Why::used_up;
}

/// Whether the first step fails for a reason that no plan can mend, such as not being thirsty.
Refusal check_last_step(const World& world, const Task& task, const Plan& plan) {
    if (plan.steps.size() != 1 || plan.steps.front().kind != PlanStep::Kind::act) {
        return {};
    }
    const Action& action = world.content[plan.steps.front().action];
    const Refusal refusal =
        can_continue(world, world.player.body, action, plan.steps.front().target);
    const bool passing = refusal.why == Why::in_use || refusal.why == Why::swimming ||
                         (refusal.why == Why::no_room && action.builds);
    return task.action && !passing ? refusal : Refusal();
}

} // namespace

bool is_sound(const Content& content, const Task& task) {
    const auto can_be_queued = [&](const Action& action) {
        return action.handler != Handler::row && action.handler != Handler::walk &&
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

Refusal queue_task(World& world, const Task& task) {
    Player& player = world.player;
    if (!is_sound(world.content, task) || task.count == 0 || !world.is_alive(player.body)) {
        return {Why::invalid};
    }
    if (player.tasks.size() >= most_tasks) {
        return {Why::queue_full};
    }
    if (const Refusal missing =
            player.tasks.empty() ? plan_task(world, player.body, task).missing : Refusal()) {
        return missing;
    }
    player.tasks.push_back(task);
    return resume_tasks(world);
}

Refusal resume_tasks(World& world) {
    Player& player = world.player;
    if (player.tasks.empty() || !world.is_alive(player.body)) {
        return {Why::needless};
    }
    if (player.directed) {
        return {};
    }
    end_journey(world);
    // The AI sleeps and keeps its fire at the camp, which must then be near.
    if (const Vec2 here = world.place_of(player.body);
        distance(here, world.camp) > 3 * world.balance.minds.reach_m) {
        world.camp = here;
    }
    player.directed = true;
    player.autopilot = true;
    player.stalls_at = world.now + world.balance.minds.gives_up;
    stop_action(world, player.body);
    hand_over(world, player.body);
    return {};
}

bool work_on_tasks(World& world, EntityId person) {
    std::vector<Task>& tasks = world.player.tasks;
    while (!tasks.empty() && is_done(world, tasks.front())) {
        const Task done = tasks.front();
        tasks.erase(tasks.begin());
        world.report(person, event::TaskDone{done.action, {done.item, done.count}});
    }
    if (tasks.empty()) {
        pause_tasks(world);
        return true;
    }
    Task& task = tasks.front();
    if (task.action && !is_workable(world, person, world.content[task.action], task.target)) {
        task.target = {};
    }
    const Plan plan = plan_task(world, person, task);
    Refusal why = plan.missing ? plan.missing : check_last_step(world, task, plan);
    if (!why && follow(world, person, plan)) {
        world.player.stalls_at = world.people[person].activity
                                     ? world.now + world.balance.minds.gives_up
                                     : world.player.stalls_at;
        return true;
    }
    const bool waits = std::ranges::count(plan.steps, PlanStep::Kind::wait, &PlanStep::kind) > 0;
    why = !why && !waits && world.now >= world.player.stalls_at ? Refusal{Why::stalled} : why;
    if (why) {
        pause_tasks(world, why);
    }
    return static_cast<bool>(why);
}

void count_round(World& world, EntityId person, const fact::RoundDone& round) {
    std::vector<Task>& tasks = world.player.tasks;
    if (person == world.player.body && world.player.directed && !tasks.empty() &&
        !tasks.front().item && tasks.front().action == round.action) {
        tasks.front().count = std::max(0, tasks.front().count - 1);
    }
}

} // namespace ochre
