#pragma once

#include "content/content.hpp"
#include "core/files.hpp"

namespace ochre {

/// Reads the mods in these folders, lays later ones over earlier ones, resolves `like` and checks
/// every entry against its schema. Throws one `Error` with a line for each problem found.
Content load_content(const std::vector<Path>& folders);

/// The merged content as JSON, `{kind: {id: {fields}}}`, with defaults filled in.
std::string dump_content(const Content& content);

} // namespace ochre
