/// What a person is looking at, and what they could do. For menus; nothing here changes the world.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Sighting {
    /// None for the sky, or for what is too far off.
    Target target;
    Vec3 point;
    double distance_m = 0;
};

/// The first thing along a ray from the person's eye. Small things are easier to hit than their
/// true size.
Sighting look(const World& world, EntityId person, Vec3 direction);

struct Offer {
    ActionId action;
    Target target;
    Refusal refusal;
};

/// The actions for what was sighted, with walking there last.
std::vector<Offer> offers_for(const World& world, EntityId person, const Sighting& sighting);

/// The actions that a person does by themselves: making, resting and the like. Those that
/// can be done now come first.
std::vector<Offer> own_offers(const World& world, EntityId person);

/// The first action with this handler, or none.
ActionId action_with(const Content& content, Handler handler);

} // namespace ochre
