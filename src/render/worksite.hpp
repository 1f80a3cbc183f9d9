/// Work as it is seen: the worker at the thing, what they work on, what is going up, and what
/// racks, stores and carcasses hold.
#pragma once

#include "render/snapshot.hpp"

namespace ochre {

/// Turns a worker's figure to their work, and brings it the last step or two, to within arm's
/// length.
void go_to_work(Figure& figure, const World& world, const Person& person);
/// Where the work is that a person has in hand; none if it is in their lap, or they have none.
std::optional<Vec2> place_of_work(const World& world, EntityId person);

/// For a structure's figure.
void show_contents(Figure& figure, const World& world);
Remains remains_of(const Content& content, const Species& species, const Carcass& carcass);

/// What goes with a figure: a worker's materials and buildings, a store's goods, the rest of a
/// pile.
void add_props(std::vector<Figure>& figures, const World& world, const Figure& owner, Vec2 eye);

} // namespace ochre
