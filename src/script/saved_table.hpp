/// A mod's `mod.saved` as bytes. Equal tables give equal bytes.
#pragma once

#include "script/binding.hpp"

namespace ochre::script {

/// Of the table on top of the stack. Throws an `Error` for what isn't plain data, or is too large.
std::string encode_table(lua_State* lua);
/// Sets what the bytes hold in the table on top of the stack. Safe on any bytes.
void decode_into_table(lua_State* lua, std::string_view bytes);

} // namespace ochre::script
