/// All that a player reads, as a file for a translator.
#pragma once

#include <string>

namespace ochre {

struct Merged;

/// TOML that sets every such line to what it is now; or, with `pseudo`, to that in Cyrillic
/// letters, so that whatever a translation would miss stands out on the screen.
std::string translation_file(const Merged& merged, bool pseudo);

} // namespace ochre
