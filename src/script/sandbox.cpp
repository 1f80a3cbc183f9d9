#include "script/sandbox.hpp"

#include <cstdlib>

namespace ochre::script {
namespace {

constexpr int steps_between_checks = 1000;
/// A script that is over its memory may go this far beyond, until it can be stopped at a line.
constexpr std::size_t leeway = 3;
constexpr std::size_t bytes_for_a_step = 256;

/// Once the budget is spent every instruction fails, so that `pcall` can't carry on.
void check_budget(lua_State* lua, lua_Debug* /*where*/) {
    Link& link = link_of(lua);
    link.steps_left -= lua_gethookcount(lua);
    if (link.bytes_used > link.budget.bytes) {
        lua_gc(lua, LUA_GCCOLLECT);
        link.steps_left -= static_cast<std::int64_t>(link.bytes_used / bytes_for_a_step);
    }
    const bool too_large = link.bytes_used > link.budget.bytes;
    link.steps_left = too_large ? -1 : link.steps_left;
    lua_sethook(lua, check_budget, LUA_MASKCOUNT, link.steps_left < 0 ? 1 : steps_between_checks);
    if (link.steps_left < 0) {
        push_text(lua, too_large ? fmt::format("stopped: it uses over {} MB of memory",
                                               link.budget.bytes / megabyte)
                                 : "stopped: it has run for too long; is there an endless loop?");
        lua_error(lua);
    }
}

void* allocate(void* state, void* block, std::size_t old_size, std::size_t size) {
    auto* lua = static_cast<lua_State*>(state);
    Link& link = link_of(lua);
    const std::size_t before = block != nullptr ? old_size : 0;
    const std::size_t after = link.bytes_used + size - before;
    if (size > before && after > link.budget.bytes) {
        lua_sethook(lua, check_budget, LUA_MASKCOUNT, 1);
        if (after > leeway * link.budget.bytes) {
            link.steps_left = -1;
            return nullptr;
        }
    }
    // Only what is large counts, since small blocks come and go with the collector's timing.
    link.steps_left -= size > megabyte / 4 ? static_cast<std::int64_t>(size / bytes_for_a_step) : 0;
    link.bytes_used = after;
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    return std::realloc(block, size);
}

void close_state(lua_State* lua) {
    // The allocator reaches its link through the state, which is the last thing to be freed.
    lua_setallocf(
        lua,
        [](void*, void* block, std::size_t, std::size_t size) -> void* {
            if (size != 0) {
                return std::realloc(block, size);
            }
            std::free(block);
            return nullptr;
        },
        nullptr);
    lua_close(lua);
}

/// Has a message start with the whole path and the line of the script that is at fault. Lua's own
/// cut paths short, and may point into a prelude.
int locate(lua_State* lua) {
    std::string message =
        lua_isstring(lua, 1) != 0 ? lua_tostring(lua, 1) : "it raised an error that is no text";
    std::string place;
    bool found = false;
    lua_Debug frame{};
    for (int level = 0; level < 100 && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        const std::string lead = fmt::format("{}:{}: ", &frame.short_src[0], frame.currentline);
        const bool named = !found && message.starts_with(lead);
        message.erase(0, named ? lead.size() : 0);
        found = found || named;
        if (frame.source[0] == '@' && (named || place.empty())) {
            place = fmt::format("{}:{}: ", frame.source + 1, frame.currentline);
        }
    }
    if (Link& link = link_of(lua); link.steps_left < 0 && link.stopped_at.empty()) {
        link.stopped_at = place;
    } else if (link.steps_left < 0 && place.empty() && !message.starts_with(link.stopped_at)) {
        place = link.stopped_at;
    }
    push_text(lua, place + std::string(clipped(message, 2000)));
    return 1;
}

int finish_trying(lua_State* lua, int status, lua_KContext /*context*/) {
    lua_pushboolean(lua, status == LUA_OK || status == LUA_YIELD ? 1 : 0);
    lua_insert(lua, -2);
    return 2;
}

/// `pcall` for a coroutine, with the error located before the stack unwinds.
int try_call(lua_State* lua) {
    lua_pushcfunction(lua, locate);
    lua_pushvalue(lua, 1);
    return finish_trying(lua, lua_pcallk(lua, 0, 1, -2, 0, finish_trying), 0);
}

int print(lua_State* lua) {
    std::string line;
    for (int i = 1, last = lua_gettop(lua); i <= last; ++i) {
        std::size_t size = 0;
        const char* text = luaL_tolstring(lua, i, &size);
        line.append(i > 1 ? "\t" : "").append(text, size);
        lua_pop(lua, 1);
    }
    Link& link = link_of(lua);
    link.steps_left -= 1000 + std::ssize(line);
    if (link.print) {
        link.print(line);
    }
    return 0;
}

/// For work that the library does where no instruction is counted.
int charge(lua_State* lua) {
    link_of(lua).steps_left -=
        static_cast<std::int64_t>(std::fmax(0, std::fmin(lua_tonumber(lua, 1), 1e15)));
    if (link_of(lua).steps_left < 0) {
        check_budget(lua, nullptr);
    }
    return 0;
}

void open_libraries(lua_State* lua) {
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
    lua_pushinteger(lua, link_of(lua).simulation != nullptr
                             ? static_cast<lua_Integer>(world_of(lua).setting.terrain.seed)
                             : 0);
    lua_call(lua, 1, 0);
    lua_register(lua, "print", print);
    open_handles(lua);
    open_game_table(lua);
    run_prelude(lua, prelude::sandbox);
}

int do_work(lua_State* lua) {
    const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_settop(lua, 0);
    work(lua);
    return 0;
}

} // namespace

Sandbox::Sandbox(Link link)
    : link_(std::make_unique<Link>(std::move(link))), lua_(luaL_newstate(), close_state) {
    lua_State* lua = lua_.get();
    *static_cast<Link**>(lua_getextraspace(lua)) = link_.get();
    link_->bytes_used = std::size_t{1024} * lua_gc(lua, LUA_GCCOUNT) + lua_gc(lua, LUA_GCCOUNTB);
    lua_setallocf(lua, allocate, lua);
    run("Lua", open_libraries);
}

void Sandbox::run(std::string_view name, const std::function<void(lua_State*)>& work) const {
    lua_State* lua = lua_.get();
    if (lua_checkstack(lua, LUA_MINSTACK) == 0) {
        throw Error(fmt::format("{}: its calls are nested too deep", name));
    }
    if (depth_++ == 0) {
        link_->steps_left = link_->budget.steps;
        link_->stopped_at.clear();
        lua_sethook(lua, check_budget, LUA_MASKCOUNT, steps_between_checks);
    }
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, locate);
    lua_pushcfunction(lua, guarded<do_work>);
    lua_pushlightuserdata(lua, const_cast<void*>(static_cast<const void*>(&work)));
    const bool failed = lua_pcall(lua, 1, 0, top + 1) != LUA_OK;
    const std::string message =
        failed && lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "it failed";
    lua_settop(lua, top);
    --depth_;
    if (failed) {
        const std::size_t colon = message.find(':');
        const bool has_line = colon + 1 < message.size() &&
                              std::isdigit(static_cast<unsigned char>(message[colon + 1])) != 0;
        throw Error(has_line ? message : fmt::format("{}: {}", name, message));
    }
}

void push_chunk(lua_State* lua, const LuaSource& source) {
    // A "#!" line becomes a comment, so that line numbers hold.
    const std::string text = (source.text.starts_with("#!") ? "--" : "") + source.text;
    if (luaL_loadbufferx(lua, text.data(), text.size(), ("@" + source.path).c_str(), "t") ==
        LUA_OK) {
        return;
    }
    // Lua keeps only the end of a long path.
    constexpr std::size_t kept = LUA_IDSIZE - 1;
    const std::string message = lua_tostring(lua, -1);
    const bool cut = source.path.size() > kept && message.starts_with("...");
    throw Error(cut ? source.path + message.substr(kept) : message);
}

void run_prelude(lua_State* lua, std::string_view source, std::span<const luaL_Reg> host) {
    if (luaL_loadbufferx(lua, std::to_address(source.begin()), source.size(), "=ochre", "t") !=
        LUA_OK) {
        lua_error(lua);
    }
    constexpr std::array<luaL_Reg, 3> common{{{"try", try_call}, {"charge", charge}, {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, common.data(), 0);
    for (const luaL_Reg& function : host) {
        lua_pushcfunction(lua, function.func);
        lua_setfield(lua, -2, function.name);
    }
    lua_call(lua, 1, 1);
}

} // namespace ochre::script
