/// A player's queue of work. While it runs, the mind has the body and follows the plan for the
/// first task, under the player's choice of interruptions. The person must have a controller.
#pragma once

#include "sim/minds/planning/planner.hpp"
#include "sim/state/world.hpp"

namespace ochre {

inline constexpr std::size_t most_tasks = 20;
inline constexpr int most_in_a_task = 999;

/// The planner's, unless the work is bound to fail at the end of it, as drinking is for one who
/// isn't thirsty.
Plan plan_for_queue(const World& world, EntityId person, const Task& task);

bool is_sound(const Content& content, const Task& task);

/// Adds it at the end, and sets to work. If it would come first, it is refused when there is no
/// plan.
Refusal queue_task(World& world, EntityId person, const Task& task);
Refusal resume_tasks(World& world, EntityId person);

/// For the mind of one who works a queue. False if the work must wait, as a hunt does for day.
bool work_on_tasks(World& world, EntityId person);
void count_round(World& world, EntityId person, const fact::RoundDone& round);

} // namespace ochre
