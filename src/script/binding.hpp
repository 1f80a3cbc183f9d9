/// What the files of the Lua API share. Lua is built as C++, so its errors unwind the stack.
#pragma once

#include "core/error.hpp"
#include "core/text.hpp"
#include "sim/simulation.hpp"

#include <fmt/format.h>
// Not lua.hpp, which asks for C's names: this Lua is built as C++, so that its errors unwind.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <functional>
#include <iosfwd>

namespace ochre::script {

/// What a script may use up in one call.
struct Budget {
    /// Lua instructions, or their worth in the library's work.
    std::int64_t steps = 0;
    std::size_t bytes = 0;
};

/// One script's hold on its world.
struct Link {
    const Content& content;
    std::function<void(std::string_view)> print;
    /// A script stands outside its world or, if it is a mod's rules, inside. With neither, there
    /// is no world to ask about.
    Simulation* simulation = nullptr;
    World* inside = nullptr;
    /// While it only answers a question.
    bool read_only = false;
    bool may_wait = false;
    /// Nobody can break in on the console, so there the turns that pass are charged too.
    bool turns_are_steps = false;
    /// If set, this is handed the events that a wait takes. Others are the host's to deliver.
    std::function<void(const Event&)> overhear;
    /// The object that runs the script.
    void* host = nullptr;

    /// References to the functions given to `game.on`.
    ForEach<EventKind, std::vector<int>> listeners;
    bool in_listener = false;

    Budget budget;
    std::int64_t steps_left = 0;
    /// Where the budget ran out. The failure is raised again on the way out, at other places.
    std::string stopped_at;
    std::size_t bytes_used = 0;
    /// Commands given from inside, on one turn.
    std::pair<Turns, int> commands;
};

inline Link& link_of(lua_State* lua) {
    return **static_cast<Link**>(lua_getextraspace(lua));
}

inline const World& world_of(lua_State* lua) {
    const Link& link = link_of(lua);
    if (link.inside == nullptr && link.simulation == nullptr) {
        throw Error("there is no world yet; rules can ask about it only in their handlers");
    }
    return link.inside != nullptr ? *link.inside : link.simulation->view();
}

/// Turns an `Error` into a Lua error at the script's line.
template <int (*function)(lua_State*)>
int guarded(lua_State* lua) {
    try {
        return function(lua);
    } catch (const std::exception& error) {
        return luaL_error(lua, "%s", error.what());
    }
}

inline void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, std::to_address(text.begin()), text.size());
}

template <class Enum>
Enum check_word(lua_State* lua, int index, std::string_view what) {
    const std::string_view word = luaL_checkstring(lua, index);
    if (const std::optional<Enum> value = named<Enum>(word)) {
        return *value;
    }
    throw Error(fmt::format("there is no {} '{}'; {}", what, word,
                            suggestion(word, {names<Enum>.begin(), names<Enum>.end()})));
}

/// An entity, or a table with x and z. Without a y, the point is on the ground.
Vec3 check_point(lua_State* lua, int index);

// handles.cpp
void open_handles(lua_State* lua);
/// From now on each entity gets a new handle, which remembers nothing.
void forget_handles(lua_State* lua);
/// A handle can be read after its entity has gone. Under a mod's rules only their own commands can
/// take one away, so what it will give is noted before those, and most calls never pay for it.
void note_handles(lua_State* lua);
bool is_entity(lua_State* lua, int index);
using ThingKind = decltype(command::Spawn::what);
/// From such as "species.wolf".
ThingKind kind_named(const Content& content, std::string_view name);
/// Of a handle's fields and methods.
std::vector<std::string> entity_names();
/// The same entity always gives the same Lua value; nobody gives nil.
void push_handle(lua_State* lua, EntityId id);
EntityId check_entity(lua_State* lua, int index);
/// A method's first argument; and its second and third, as an item and a count.
EntityId check_person(lua_State* lua);
Stack check_stack(lua_State* lua);
Target check_target(lua_State* lua, int index, const Action& action);

// handiwork.cpp
/// The methods of handles that deal with lots, clothes, skills and the body.
std::span<const luaL_Reg> handiwork_methods();
/// Adds the functions for the player's queue to the table on top of the stack.
void add_queueing(lua_State* lua);

// society.cpp
/// The same for orders, lives and other bands.
std::span<const luaL_Reg> society_methods();
void add_society(lua_State* lua);

// year.cpp

/// The same for choices, plenty, happenings, crafts and goals.
std::span<const luaL_Reg> year_methods();
void add_year(lua_State* lua);

// hearts.cpp

/// The same for speech, memories, dilemmas, the gathering and the story.
std::span<const luaL_Reg> heart_methods();
void add_hearts(lua_State* lua);

// fieldcraft.cpp
void add_fieldcraft(lua_State* lua);

// direction.cpp
/// The same for what scenes, rules and the console do to a world.
std::span<const luaL_Reg> direction_methods();
void add_direction(lua_State* lua);

/// The line of the string table, or the words, at that index; with the blanks of any table after
/// it.
std::string filled_text(lua_State* lua, int index);

// mechanics.cpp
/// The same for what mods make mechanics with.
std::span<const luaL_Reg> mechanic_methods();
void add_mechanics(lua_State* lua);

// events.cpp
void push_event(lua_State* lua, const Event& event);
/// Its field `name`; empty if it has none.
std::string name_in(const Content& content, const Event& event);

// listeners.cpp
/// Calls its listeners.
void deliver(lua_State* lua, const Event& event);
/// Calls the listeners of the events that are waiting.
void deliver_events(lua_State* lua);
/// Applies a command, and delivers the events that it raises.
Outcome command_from(lua_State* lua, const Command& command);
/// The same for the player.
Outcome command_from(lua_State* lua, const PlayerRequest& request);
/// True; or false and the reason. Gives how many values that is.
int push_outcome(lua_State* lua, const Outcome& outcome);

// surveys.cpp
/// Adds the functions that ask about a place to the table on top of the stack.
void add_surveys(lua_State* lua);

// game_table.cpp
void open_game_table(lua_State* lua);

} // namespace ochre::script
