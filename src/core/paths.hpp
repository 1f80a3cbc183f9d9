/// Where the program finds what it ships with, and where it keeps the user's files.
#pragma once

#include "core/files.hpp"

#include <optional>

namespace ochre {

struct Paths {
    Path assets;
    Path shipped_mods;
    Path user_mods;
    Path saves;
    Path settings;
    Path log;
};

/// With `user_dir`, which is made if missing, the user's files go there. Otherwise a checkout
/// keeps them in itself, and an installed copy in the XDG folders.
Paths find_paths(const std::optional<Path>& user_dir);

} // namespace ochre
