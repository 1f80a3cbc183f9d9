/// What Lua is told of the world is a copy, so a write to it would change nothing. These make such
/// a write an error.
#pragma once

#include "script/binding.hpp"

namespace ochre::script {

/// Puts a read-only stand-in in the place of the record on top of the stack, and of each record
/// within it. Lists stay as they are, to be sorted or cut.
void seal(lua_State* lua);
/// If the value there is a stand-in, puts the table that it stands for in its place.
void unseal(lua_State* lua, int index);

/// `guarded`, for a function whose answer describes the world.
template <int (*function)(lua_State*)>
int sealed(lua_State* lua) {
    const int answers = guarded<function>(lua);
    if (answers > 0) {
        seal(lua);
    }
    return answers;
}

} // namespace ochre::script
