/// Items, stores and plans in the string table's words.
#pragma once

#include "sim/minds/planning/planner.hpp"

namespace ochre {

/// With its grade, and how worn or fresh it is.
std::string lot_text(const Content& content, const Lot& lot);
/// Its numbers: energy, warmth, life, mass and so on.
std::string facts_of(const Content& content, const Item& item);
std::string facts_of(const Content& content, const Structure& structure);
/// With the person's own time and chance.
std::string facts_of(const World& world, const Person& person, const Action& action);

/// How full it is, and when its next batch is ready.
std::string store_text(const World& world, EntityId structure);
std::string task_text(const Content& content, const Task& task);
std::string step_text(const World& world, const PlanStep& step);

} // namespace ochre
