#include "script/script.hpp"

#include "script/binding.hpp"

#include <ostream>

namespace ochre {
namespace {

int print(lua_State* lua) {
    std::string line;
    for (int i = 1, last = lua_gettop(lua); i <= last; ++i) {
        std::size_t size = 0;
        const char* text = luaL_tolstring(lua, i, &size);
        line.append(i > 1 ? "\t" : "").append(text, size);
        lua_pop(lua, 1);
    }
    script::link_of(lua).output << line << '\n' << std::flush;
    return 0;
}

/// `load`, for source only: bytecode can crash the interpreter.
int load_text(lua_State* lua) {
    lua_settop(lua, std::max(lua_gettop(lua), 3));
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

int open_sandbox(lua_State* lua) {
    constexpr std::array<luaL_Reg, 6> libraries{{{LUA_GNAME, luaopen_base},
                                                 {LUA_COLIBNAME, luaopen_coroutine},
                                                 {LUA_TABLIBNAME, luaopen_table},
                                                 {LUA_STRLIBNAME, luaopen_string},
                                                 {LUA_UTF8LIBNAME, luaopen_utf8},
                                                 {LUA_MATHLIBNAME, luaopen_math}}};
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(lua, library.name, library.func, 1);
    }
    // The same seed gives the same math.random.
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, static_cast<lua_Integer>(script::world_of(lua).setting.terrain.seed));
    lua_call(lua, 1, 0);

    for (const char* name : {"dofile", "loadfile"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    lua_getglobal(lua, "load");
    lua_pushcclosure(lua, load_text, 1);
    lua_setglobal(lua, "load");
    lua_register(lua, "print", print);
    script::open_handles(lua);
    script::open_game_table(lua);
    return 0;
}

int describe_error(lua_State* lua) {
    luaL_traceback(lua, lua, luaL_tolstring(lua, 1, nullptr), 1);
    return 1;
}

} // namespace

void run_script(Simulation& simulation, std::string_view source, const std::string& name,
                std::ostream& output) {
    script::Link link{simulation, output};
    const std::unique_ptr<lua_State, decltype(&lua_close)> owner(luaL_newstate(), lua_close);
    lua_State* lua = owner.get();
    *static_cast<script::Link**>(lua_getextraspace(lua)) = &link;

    // A "#!" line becomes a comment, so that line numbers hold.
    const std::string text = (source.starts_with("#!") ? "--" : "") + std::string(source);
    lua_pushcfunction(lua, describe_error);
    lua_pushcfunction(lua, open_sandbox);
    if (lua_pcall(lua, 0, 0, 1) != LUA_OK ||
        luaL_loadbufferx(lua, text.data(), text.size(), ("@" + name).c_str(), "t") != LUA_OK ||
        lua_pcall(lua, 0, 0, 1) != LUA_OK) {
        const char* message = lua_tostring(lua, -1);
        throw Error(message != nullptr ? message : name + ": the script failed");
    }
}

} // namespace ochre
