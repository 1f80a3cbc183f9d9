/// Crafts, plenty, happenings and goals are about other entries, and follow them out of the game: a
/// mod that removes the salmon needn't know of the salmon run.
#pragma once

#include "content/merge.hpp"

#include <set>

namespace ochre {

/// Adds to `removed` what goes with it, and takes removed ids out of the lists of what stays.
void drop_dependents(std::map<std::string, Tables>& tables, std::set<EntryName>& removed);

} // namespace ochre
