/// Lua's `^` calls the C library, whose last digit differs between machines, and can't be replaced
/// for plain numbers. So a mod's rules are rewritten as they load.
#pragma once

#include <string>
#include <string_view>

namespace ochre::script {

/// The source with the base of each `^` passed through the function that the chunk is given as its
/// argument. Every line keeps its number.
std::string with_bases_wrapped(std::string_view source);

} // namespace ochre::script
