/// Parts of the world in the string table's words.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// That in which the player stands.
BiomeId biome_here(const World& world);

/// Joins them with a dot, unless either is empty.
void add_clause(std::string& text, const std::string& clause);

std::string stack_text(const Content& content, const Stack& stack);
std::string distance_text(const Content& content, double metres);
std::string duration_text(const Content& content, Turns span);

/// What an action takes: its time, inputs and tools.
std::string terms_of(const Content& content, const Action& action);

/// The biome, the air's temperature and what the sky is doing.
std::string weather_text(const World& world, Vec3 point);
/// How warm it feels to the person, and what they wear and suffer.
std::string exposure_text(const World& world, EntityId person);

/// How far off a place is, and which way from how the player faces: "40 m behind you".
std::string bearing_text(const World& world, Vec2 place);

std::string cave_name(const World& world, const Cave& cave);
/// A person's own name; otherwise that of its kind.
std::string entity_name(const World& world, EntityId id);
/// With its state, such as how long a fire will burn. Empty for bare ground.
std::string target_text(const World& world, const Target& target);

} // namespace ochre
