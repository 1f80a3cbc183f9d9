#pragma once

#include "content/kinds/model.hpp"

namespace ochre {

/// One for each animation, by its name; and those that the game plays, where an animation's name is
/// likely to mean one. The model's entry may then change them.
std::map<std::string, Clip> clips_of(const Imported& model);

/// The names of those that the game plays.
std::vector<std::string> played_clips();

} // namespace ochre
