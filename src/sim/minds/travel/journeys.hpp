/// Journeys go through the whole simulation. The leader moves the band's camp along the way, a
/// little at a time, and everyone goes on drinking, foraging and sleeping round it as ever.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Those who are resting get up and follow.
void move_camp(World& world, EntityId band, Vec2 place);

struct Route {
    std::vector<Vec2> points;
    double length_m = 0;
    Refusal refusal;
};

Route find_route(const World& world, EntityId leader, Vec2 from, Vec2 goal);

/// Makes the journey one on foot. Refused for a goal in open water, or with no way to it by land.
Refusal plan_walk(World& world, EntityId leader, Vec2 from, Vec2 goal);

/// With no `party` the band packs and moves its camp: by water if the leader is aboard a boat that
/// is launched, and otherwise on foot. A party, which includes the leader, walks and leaves the
/// camp.
Refusal begin_journey(World& world, EntityId leader, Vec2 goal,
                      const std::vector<EntityId>& party = {}, bool by_river = false);

/// A band that was bound for where the signs pointed makes for the ground itself.
void aim_at_ground(World& world, EntityId finder, const event::GroundFound& found);
/// Runs each day.
void begin_days_march(World& world);

/// True if the journey has given this person something to do.
bool lead_journey(World& world, EntityId person);

} // namespace ochre
