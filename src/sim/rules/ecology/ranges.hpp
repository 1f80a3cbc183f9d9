/// Herds are individuals only near people. Further off a herd is a list of beasts, which the seed
/// gives unless it has been changed; so walking away and back restocks nothing and heals nothing.
#pragma once

#include "sim/queries/habitats.hpp"
#include "sim/queries/wildlife.hpp"
#include <functional>

namespace ochre {

/// Herds round a person become individuals. It costs little unless they have moved on.
void survey_round(World& world, EntityId person);
/// Runs each minute, for everyone.
void survey_ranges(World& world);
/// Runs each hour. Herds that nobody has been near for a time fold back into their ranges.
void fold_ranges(World& world);

/// How many the range has now.
int count_in(const World& world, const RangeKey& key, const NaturalHerd& natural);
/// The range's record, made if it had none.
Range& stored_range(World& world, const RangeKey& key);

/// How many wild animals of the species that are `wanted` live round a place, seen or not.
using Wanted = std::function<bool(const Species&)>;
int count_wild(const World& world, Vec2 place, double within_m, const Wanted& wanted);
/// Takes the one with this number in that count out of the world, and gives its species.
SpeciesId take_wild(World& world, Vec2 place, double within_m, const Wanted& wanted, int number);
/// Puts one back with its kind. If those have migrated, it goes after them unseen.
void return_to_wild(World& world, SpeciesId species, Vec2 place, double within_m);

inline Wanted game_in(const World& world) {
    return [&](const Species& species) { return is_game(world.content, species); };
}

} // namespace ochre
