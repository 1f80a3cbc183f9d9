/// Loading mods with their Lua.
#pragma once

#include "content/content.hpp"
#include "content/formats/node.hpp"

namespace ochre {

/// Checks the content's rules and scenes, and sets its `rulebook`.
void add_rulebook(Content& content, Problems& problems);

/// `load_content`, and then that.
Content load_with_rules(const std::vector<Path>& folders,
                        const std::set<EntryName>& stand_ins = {});

/// Throws an `Error` unless they load.
inline void check_mods(const std::vector<Path>& folders) {
    load_with_rules(folders);
}

} // namespace ochre
