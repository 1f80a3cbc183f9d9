/// Building and reading Lua tables. Each `set_` function sets a field of the table on top of the
/// stack.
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

inline void set_place(lua_State* lua, Vec2 place) {
    set_number(lua, "x", place.x);
    set_number(lua, "z", place.z);
}

/// The entry whose id is that argument.
template <class Entry>
Id<Entry> entry_at(lua_State* lua, int index) {
    return world_of(lua).content.get<Entry>(luaL_checkstring(lua, index));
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

inline int push_texts(lua_State* lua, const std::vector<std::string>& texts) {
    lua_newtable(lua);
    lua_Integer index = 0;
    for (const std::string& text : texts) {
        push_text(lua, text);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

/// A field of the table on top of the stack; empty or 0 if it has none.
inline std::string get_text(lua_State* lua, const char* key) {
    lua_getfield(lua, -1, key);
    const char* text = lua_tostring(lua, -1);
    std::string copy = text != nullptr ? text : "";
    lua_pop(lua, 1);
    return copy;
}

inline double get_number(lua_State* lua, const char* key) {
    lua_getfield(lua, -1, key);
    const double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return std::isfinite(number) ? std::clamp(number, -1e9, 1e9) : 0;
}

/// Calls `read` with each value of the list on top of the stack on top of that.
void each_value(lua_State* lua, const auto& read) {
    for (lua_Integer index = 1; lua_istable(lua, -1); ++index) {
        const bool ended = lua_rawgeti(lua, -1, index) == LUA_TNIL;
        if (!ended) {
            read();
        }
        lua_pop(lua, 1);
        if (ended) {
            break;
        }
    }
}

inline EntityId entity_or_none(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? EntityId{} : check_entity(lua, index);
}

inline void set_entity(lua_State* lua, const char* key, EntityId id) {
    push_handle(lua, id);
    lua_setfield(lua, -2, key);
}

} // namespace ochre::script
