#pragma once

#include "content/content.hpp"
#include "core/files.hpp"

namespace ochre {

/// Reads the mods in these folders, lays later ones over earlier ones, resolves `like` and checks
/// every entry against its schema. Throws one `Error` with a line for each problem found.
/// Each of `stand_ins` that no mod defines is added as an idle entry.
Content load_content(const std::vector<Path>& folders, const std::set<EntryName>& stand_ins = {});

class Problems;
struct Merged;

/// The second half of that. Where there are problems, what it gives is only fit to be looked at.
Content content_of(const Merged& merged, Problems& problems,
                   const std::set<EntryName>& stand_ins = {});

struct Node;

/// One entry's fields, with defaults filled in. Throws an `Error` if there is no such entry.
Node fields_of(const Content& content, std::string_view kind, std::string_view id);

/// The merged content as JSON, `{kind: {id: {fields}}}`, with defaults filled in.
std::string dump_content(const Content& content);

} // namespace ochre
