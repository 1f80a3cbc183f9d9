#include "script/sealed.hpp"

namespace ochre::script {
namespace {

/// The key of a stand-in's metatable that holds its table. `lua/sandbox.lua` reads it too.
constexpr const char* held = "__sealed";

int refuse_write(lua_State* lua) {
    return luaL_error(lua, "'%s' can't be set here: this table only describes the game",
                      luaL_tolstring(lua, 2, nullptr));
}

int pairs_of_held(lua_State* lua) {
    lua_getglobal(lua, "pairs");
    luaL_getmetafield(lua, 1, held);
    lua_call(lua, 1, 3);
    return 3;
}

} // namespace

void seal(lua_State* lua) {
    if (!lua_istable(lua, -1)) {
        return;
    }
    luaL_checkstack(lua, 8, nullptr);
    bool is_record = false;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        is_record = is_record || lua_type(lua, -2) == LUA_TSTRING;
        seal(lua);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    if (!is_record) {
        return;
    }
    constexpr std::array<luaL_Reg, 3> guards{
        {{"__newindex", refuse_write}, {"__pairs", pairs_of_held}, {}}};
    lua_newtable(lua);
    lua_createtable(lua, 0, 4);
    luaL_setfuncs(lua, guards.data(), 0);
    for (const char* key : {"__index", held}) {
        lua_pushvalue(lua, -3);
        lua_setfield(lua, -2, key);
    }
    lua_setmetatable(lua, -2);
    lua_replace(lua, -2);
}

void unseal(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (const int type = luaL_getmetafield(lua, index, held); type != LUA_TNIL) {
        type == LUA_TTABLE ? lua_replace(lua, index) : lua_pop(lua, 1);
    }
}

} // namespace ochre::script
