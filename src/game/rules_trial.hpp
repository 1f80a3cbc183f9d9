/// Trying mods' rules out, for what loading them can't show.
#pragma once

#include "content/content.hpp"
#include "content/formats/node.hpp"

namespace ochre {

/// Lets a band live two days twice, once with the world saved and loaded every so often. Each
/// handler that fails is a problem, and so is any difference between the two.
void try_rules(const Content& content, Problems& problems);

} // namespace ochre
