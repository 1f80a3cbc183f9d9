#include "script/binding.hpp"
#include "sim/state/hash.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int player(lua_State* lua) {
    push_handle(lua, player_of(world_of(lua)));
    return 1;
}

int band(lua_State* lua) {
    lua_newtable(lua);
    lua_Integer length = 0;
    for (const EntityId id : own_band(world_of(lua)).members) {
        push_handle(lua, id);
        lua_rawseti(lua, -2, ++length);
    }
    return 1;
}

int spawn(lua_State* lua) {
    const auto what = kind_named(world_of(lua).content, luaL_checkstring(lua, 1));
    const lua_Integer count = luaL_optinteger(lua, 3, 1);
    const lua_Integer young = luaL_optinteger(lua, 4, 0);
    if (count < 1 || count > 200 || young < 0 || young > count) {
        throw Error("a herd is from 1 to 200, and has no more young than that");
    }
    const Outcome outcome =
        command_from(lua, command::Spawn{what, check_point(lua, 2), static_cast<int>(count),
                                         static_cast<int>(young)});
    if (outcome.refusal) {
        throw Error("the world has no room for another entity");
    }
    push_handle(lua, outcome.made);
    return 1;
}

template <bool held>
int hold(lua_State* lua) {
    command_from(lua, command::Hold{check_word<Control>(lua, 1, "control"), held});
    return 0;
}

int press(lua_State* lua) {
    command_from(lua, command::Press{check_word<Control>(lua, 1, "control")});
    return 0;
}

int look(lua_State* lua) {
    const command::Look angles{radians(luaL_checknumber(lua, 1)),
                               radians(luaL_optnumber(lua, 2, 0))};
    if (command_from(lua, angles).refusal) {
        throw Error("those angles are out of range");
    }
    return 0;
}

int autopilot(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TBOOLEAN);
    command_from(lua, command::Autopilot{lua_toboolean(lua, 1) != 0});
    return 0;
}

int travel(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Travel{on_map(check_point(lua, 1))}));
}

int interrupt_on(lua_State* lua) {
    const auto cause = check_word<Cause>(lua, 1, "cause");
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    command_from(lua, command::InterruptOn{cause, lua_toboolean(lua, 2) != 0});
    return 0;
}

int wait(lua_State* lua) {
    constexpr Turns longest = 1000 * one_year;
    const Turns span{luaL_checkinteger(lua, 1)};
    Link& link = link_of(lua);
    if (span < Turns{} || span > longest) {
        throw Error(fmt::format("a wait is from 0 to {} turns, not {}", longest.count, span.count));
    }
    if (link.in_listener) {
        throw Error("a listener can't wait: it runs within a turn");
    }
    if (!link.may_wait) {
        throw Error(
            "this script can't make turns pass; a scene has scene.wait, and rules mod.every");
    }
    const Turns end = link.simulation->now() + span;
    link.steps_left = span > Turns{} && !link.turns_are_steps ? link.budget.steps : link.steps_left;
    do {
        const Turns before = link.simulation->now();
        link.simulation->run_until(end);
        link.steps_left -= link.turns_are_steps ? (link.simulation->now() - before).count : 0;
        deliver_events(lua);
    } while (link.simulation->now() < end && link.steps_left > 0);
    if (link.simulation->now() < end) {
        throw Error("the wait was cut short: one line can wait for about a month");
    }
    return 0;
}

int turn(lua_State* lua) {
    lua_pushinteger(lua, world_of(lua).now.count);
    return 1;
}

int hash(lua_State* lua) {
    push_text(lua, hash_of(world_of(lua).content, world_of(lua)));
    return 1;
}

int on(lua_State* lua) {
    const auto kind = check_word<EventKind>(lua, 1, "event");
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    link_of(lua).listeners[kind].push_back(luaL_ref(lua, LUA_REGISTRYINDEX));
    return 0;
}

} // namespace

Vec3 check_point(lua_State* lua, int index) {
    luaL_argexpected(lua, lua_istable(lua, index) || lua_isuserdata(lua, index), index, "point");
    const auto part = [&](const char* key, std::optional<double> otherwise) {
        const int type = lua_getfield(lua, index, key);
        const double value = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        if (type == LUA_TNIL && otherwise) {
            return *otherwise;
        }
        if (type != LUA_TNUMBER) {
            throw Error(fmt::format("a point needs a number for {}, as in {{x = 1, z = 0}}", key));
        }
        return value;
    };
    Vec3 point{.x = part("x", std::nullopt), .z = part("z", std::nullopt)};
    if (is_on_continent(point)) {
        point.y = part("y", world_of(lua).land.terrain().ground(on_map(point)));
    }
    if (!is_on_continent(point)) {
        throw Error(fmt::format("({}, {}, {}) is off the continent", point.x, point.y, point.z));
    }
    return point;
}

void open_game_table(lua_State* lua) {
    constexpr std::array<luaL_Reg, 15> functions{{{"player", guarded<player>},
                                                  {"band", guarded<band>},
                                                  {"spawn", guarded<spawn>},
                                                  {"hold", guarded<hold<true>>},
                                                  {"release", guarded<hold<false>>},
                                                  {"press", guarded<press>},
                                                  {"look", guarded<look>},
                                                  {"autopilot", guarded<autopilot>},
                                                  {"interrupt_on", guarded<interrupt_on>},
                                                  {"travel", guarded<travel>},

                                                  {"wait", guarded<wait>},
                                                  {"turn", guarded<turn>},
                                                  {"hash", guarded<hash>},
                                                  {"on", guarded<on>},
                                                  {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, functions.data(), 0);
    add_surveys(lua);
    add_queueing(lua);
    add_society(lua);
    add_year(lua);
    add_hearts(lua);
    add_fieldcraft(lua);
    add_direction(lua);
    add_mechanics(lua);
    lua_setglobal(lua, "game");
}

} // namespace ochre::script
