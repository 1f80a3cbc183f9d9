/// Building Lua tables. Each `set_` function sets a field of the table on top of the stack.
#pragma once

#include "script/binding.hpp"

namespace ochre::script {

inline void set_text(lua_State* lua, const char* key, std::string_view text) {
    push_text(lua, text);
    lua_setfield(lua, -2, key);
}

inline void set_number(lua_State* lua, const char* key, double number) {
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, key);
}

inline void set_whole(lua_State* lua, const char* key, lua_Integer whole) {
    lua_pushinteger(lua, whole);
    lua_setfield(lua, -2, key);
}

inline void set_flag(lua_State* lua, const char* key, bool flag) {
    lua_pushboolean(lua, flag ? 1 : 0);
    lua_setfield(lua, -2, key);
}

/// A list with a table for each value, whose fields `fill` sets.
int push_list(lua_State* lua, const auto& values, const auto& fill) {
    lua_newtable(lua);
    lua_Integer index = 0;
    for (const auto& value : values) {
        lua_newtable(lua);
        fill(value);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

} // namespace ochre::script
