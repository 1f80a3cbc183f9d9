/// Who goes through what, when something happens. No rule calls these: they answer facts.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

void feel_blow(World& world, EntityId victim, const event::Hurt& hurt);
void feel_kill(World& world, EntityId victim, const event::Died& death);
/// Notes where they died, and what killed them.
void note_death(World& world, EntityId person, const event::Died& death);
void feel_loss(World& world, EntityId person, const fact::LifeEnded& end);
void feel_parting(World& world, EntityId leaver);
void feel_birth(World& world, EntityId mother);
void feel_joining(World& world, EntityId person, const event::Joined& joined);
void feel_meal(World& world, EntityId person, const event::Ate& meal);
void feel_discovery(World& world, EntityId person, const event::Discovered& news);
void feel_find(World& world, EntityId person, const event::GroundFound& news);
void feel_happening(World& world, const Event& event, const event::Befell& news);
void feel_move(World& world, EntityId leader, const event::CampMoved& move);

/// For an event that is an experience of its subject, and of the other whom it names, if any.
template <Experience what, class News>
void feel(World& world, const Event& event, const News& /*news*/) {
    const auto other = field_of<EntityId>(event);
    world.report(event.subject, fact::Underwent{what, other});
    world.report(other, fact::Underwent{what, event.subject});
}

} // namespace ochre
