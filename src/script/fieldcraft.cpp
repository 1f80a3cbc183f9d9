/// Lua for the hunt, for work by hand, and for journeys by the river.
#include "script/binding.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/actions/handwork.hpp"
#include "sim/queries/marches.hpp"
#include "sim/queries/sites.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int clues(lua_State* lua) {
    const World& world = world_of(lua);
    return push_list(lua, own_band(world).chart.game, [&](const GameSeen& seen) {
        set_text(lua, "species", world.content[seen.species].id);
        set_text(lua, "clue", name_of(seen.clue));
        set_whole(lua, "turn", seen.when.count);
        set_place(lua, seen.place);
    });
}

int by_hand(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::ByHand{lua_toboolean(lua, 1) != 0}));
}

int swing(lua_State* lua) {
    const std::optional<Swing> now = swing_of(world_of(lua), player_of(world_of(lua)));
    if (!now) {
        return 0;
    }
    lua_pushnumber(lua, now->hand - now->mark);
    return 1;
}

int stroke(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Stroke{}));
}

int follow_river(lua_State* lua) {
    constexpr double furthest_km = 500;
    const World& world = world_of(lua);
    const double km = luaL_checknumber(lua, 1);
    if (!(std::abs(km) <= furthest_km)) {
        throw Error(fmt::format("a river is followed for up to {} km, not {}", furthest_km, km));
    }
    const Vec2 goal =
        camp_along_river(world.land.terrain(), world.place_of(player_of(world)), 1000 * km);
    return push_outcome(lua, command_from(lua, command::SetOut{{.goal = goal, .by_river = true}}));
}

int go_on(lua_State* lua) {
    const std::optional<Itinerary> trip = what_is_left(world_of(lua), player_of(world_of(lua)));
    return push_outcome(lua, trip ? command_from(lua, command::SetOut{*trip})
                                  : Outcome{{Why::needless}});
}

} // namespace

void add_fieldcraft(lua_State* lua) {
    constexpr std::array<luaL_Reg, 7> functions{{{"clues", sealed<clues>},
                                                 {"by_hand", guarded<by_hand>},
                                                 {"swing", guarded<swing>},
                                                 {"stroke", guarded<stroke>},
                                                 {"follow_river", guarded<follow_river>},
                                                 {"go_on", guarded<go_on>},
                                                 {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
