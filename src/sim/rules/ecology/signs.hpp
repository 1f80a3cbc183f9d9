/// Tracks, blood and dung: left by animals near people, worn away by time and weather, and read by
/// those who have the skill.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline constexpr std::size_t most_signs = 3000;

/// For the leg that the animal has just begun. One set of tracks stands for the whole herd's.
void leave_tracks(World& world, EntityId animal);
void leave_dung(World& world, const Herd& herd);

/// Herds that are too far off to print each step leave a coarser trail, which ends where they are.
void lay_trails_near(World& world, Vec2 place);
/// Runs each minute, round each steered person: minds go by what they see, and read no trails.
void lay_trails(World& world);

/// Runs each hour.
void wear_signs(World& world);

} // namespace ochre
