/// Tracks, blood and dung: left by animals near people, worn away by time and weather, and read by
/// those who have the skill.
#pragma once

#include "sim/world.hpp"

namespace ochre {

inline constexpr std::size_t most_signs = 3000;

/// For the leg that the animal has just begun. One set of tracks stands for the whole herd's.
void leave_tracks(World& world, EntityId animal, const Herd& herd);
void leave_dung(World& world, const Herd& herd);

/// Runs each hour.
void wear_signs(World& world);

/// The one nearest to a place, if any is within `within_m`; blood before all else.
const Sign* sign_near(const World& world, Vec2 place, double within_m);

/// In the string table's words: the kind of sign, and with more skill the animal, the way that it
/// went, how long ago, and how many there were.
std::string read_sign(const World& world, const Person& reader, const Sign& sign);

} // namespace ochre
