/// A Lua state with the game's API, and with no way to files, programs or bytecode. Whatever runs
/// in it ends: it is stopped when it has used up its budget.
#pragma once

#include "script/binding.hpp"

#include <memory>

namespace ochre::script {

/// The parts of the API that are written in Lua, from `lua/`, which the build embeds.
namespace prelude {
extern const std::string_view sandbox;
extern const std::string_view exact;
extern const std::string_view exact_maths;
extern const std::string_view rules;
extern const std::string_view scenes;
extern const std::string_view console;
} // namespace prelude

class Sandbox {
public:
    explicit Sandbox(Link link);

    Link& link() const { return *link_; }
    /// Does the work with a full budget or, inside other work, with what is left of that. Throws
    /// an `Error` that starts with the file and line, or else with `name`.
    void run(std::string_view name, const std::function<void(lua_State*)>& work) const;

private:
    std::unique_ptr<Link> link_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
    mutable int depth_ = 0;
};

/// Pushes the source as a function.
void push_chunk(lua_State* lua, const LuaSource& source);
/// Runs a prelude on a table of the host's functions, and pushes what it returns.
void run_prelude(lua_State* lua, std::string_view source, std::span<const luaL_Reg> host = {});

} // namespace ochre::script
