/// The Lua API as a page.
#pragma once

#include <string>

namespace ochre {

/// Markdown for each function and field that is bound, from its annotation. Throws an `Error`
/// unless the annotations and the bindings have just the same functions.
std::string lua_reference_page(std::string_view annotations);

} // namespace ochre
