/// What follows for a species from its model and from the items that it yields.
#pragma once

#include "content/merge.hpp"

namespace ochre {

/// One that takes its size from a species that it is `like`, and stretches that one's model, is
/// as much larger to hit. Warns of a tag that a mod gives to a carcass too small to yield anything.
void fit_species(Content& content, const Merged& merged, Problems& problems);

} // namespace ochre
