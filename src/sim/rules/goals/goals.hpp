/// What a band aims at. A few goals are always open, each made from what this world has.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Runs each hour: measures the open goals, rewards those that are met, and opens others.
void pursue_goals(World& world);
/// Runs each minute, so that a player who has walked to a goal needn't wait for the hour.
void notice_arrivals(World& world);
void open_goals(World& world, EntityId band);

/// Opens one that scripts measure, unless it has been met, and says how much of it is done.
void advance_goal(World& world, EntityId band, GoalId goal, double amount,
                  std::optional<Vec2> place);
void conclude(World& world, EntityId band, GoalId goal, bool won);

void count_kill(World& world, EntityId victim, const event::Died& death);
void aim_at_beast(World& world, const Event& event, const event::Foreboded& sign);
void count_vengeance(World& world, EntityId band);
void count_move(World& world, EntityId leader, const event::CampMoved& move);

} // namespace ochre
