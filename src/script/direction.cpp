/// Lua for what scenes, rules and the console do to a world.
#include "content/merge.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int go(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId id = check_entity(lua, 1);
    const Vec2 goal = on_map(check_point(lua, 2));
    if (!world.people.has(id)) {
        return push_outcome(lua,
                            command_from(lua, command::Lead{id, goal, lua_toboolean(lua, 3) != 0}));
    }
    const Catalog<Action>& actions = world.content.all<Action>();
    const auto walk = std::ranges::find(actions, Handler::walk, &Action::handler);
    if (walk == actions.end()) {
        throw Error("no action has the handler 'walk'");
    }
    command_from(lua, PlayerCommand{id, command::Stop{}});
    return push_outcome(
        lua, command_from(lua, PlayerCommand{id, command::Start{actions.id_of(*walk), goal}}));
}

int face(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::FaceTo{check_entity(lua, 1), on_map(check_point(lua, 2))}));
}

int lose(lua_State* lua) {
    return push_outcome(lua,
                        command_from(lua, command::Take{check_entity(lua, 1), check_stack(lua)}));
}

int text(lua_State* lua) {
    push_text(lua, filled_text(lua, 1));
    return 1;
}

int tell(lua_State* lua) {
    text(lua);
    command_from(lua, command::Tell{player_of(world_of(lua)),
                                    std::string(clipped(lua_tostring(lua, -1), longest_note))});
    return 0;
}

int open(lua_State* lua) {
    command_from(lua,
                 command::Tell{.person = player_of(world_of(lua)),
                               .panel = link_of(lua).content.get<Panel>(luaL_checkstring(lua, 1))});
    return 0;
}

int click(lua_State* lua) {
    return push_outcome(
        lua,
        command_from(lua, command::Signal{link_of(lua).content.get<Panel>(luaL_checkstring(lua, 1)),
                                          luaL_checkstring(lua, 2)}));
}

int set_weather(lua_State* lua) {
    const auto weather = check_word<Awaited>(lua, 1, "weather");
    const double hours = luaL_optnumber(lua, 2, 6);
    luaL_argcheck(lua, hours >= 0 && hours <= 8760, 2, "a spell lasts from 0 to 8760 hours");
    command_from(lua, command::SetWeather{weather, span_of(hours, one_hour)});
    return 0;
}

int note(lua_State* lua) {
    const std::string key = luaL_checkstring(lua, 1);
    if (!lua_isnoneornil(lua, 2) &&
        command_from(lua, command::Note{key, luaL_checknumber(lua, 2)}).refusal) {
        throw Error(fmt::format("a game keeps {} notes, each a finite number under a short name",
                                most_notes));
    }
    const auto& notes = world_of(lua).story.notes;
    lua_pushnumber(lua, notes.contains(key) ? notes.at(key) : 0);
    return 1;
}

int date(lua_State* lua) {
    const World& world = world_of(lua);
    const Date now = date_of(world.now);
    lua_newtable(lua);
    set_whole(lua, "year", now.year);
    set_whole(lua, "day", now.day);
    set_whole(lua, "hour", now.hour);
    set_whole(lua, "minute", now.minute);
    set_text(lua, "text", world.content.date_text(world.now));
    return 1;
}

int ids(lua_State* lua) {
    const std::string_view kind = luaL_checkstring(lua, 1);
    std::optional<std::vector<std::string>> found;
    const auto offer = [&]<class Entry>(const Catalog<Entry>& catalog) {
        if (Entry::kind == kind) {
            found = catalog.ids();
        }
    };
    std::apply([&](const auto&... each) { (offer(each), ...); }, link_of(lua).content.catalogs);
    if (!found) {
        throw Error(fmt::format("'{}' is no kind of entry; {}", kind, suggestion(kind, kinds())));
    }
    return push_texts(lua, *found);
}

int markers(lua_State* lua) {
    return push_list(lua, own_band(world_of(lua)).chart.markers, [&](const Marker& marker) {
        set_text(lua, "name", marker.name);
        set_number(lua, "x", marker.place.x);
        set_number(lua, "z", marker.place.z);
    });
}

} // namespace

std::string filled_text(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    std::string line = link_of(lua).content.text(luaL_checkstring(lua, index));
    std::string filled;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t close =
            line[at] == '{' && lua_istable(lua, index + 1) ? line.find('}', at) : line.npos;
        if (close != line.npos &&
            lua_getfield(lua, index + 1, line.substr(at + 1, close - at - 1).c_str()) != LUA_TNIL) {
            filled += luaL_checkstring(lua, -1);
            at = close;
        } else {
            filled += line[at];
        }
        lua_settop(lua, top);
    }
    return filled;
}

std::span<const luaL_Reg> direction_methods() {
    static constexpr std::array<luaL_Reg, 3> methods{
        {{"go", guarded<go>}, {"face", guarded<face>}, {"lose", guarded<lose>}}};
    return methods;
}

void add_direction(lua_State* lua) {
    constexpr std::array<luaL_Reg, 10> functions{{{"text", guarded<text>},
                                                  {"tell", guarded<tell>},
                                                  {"open", guarded<open>},
                                                  {"click", guarded<click>},
                                                  {"set_weather", guarded<set_weather>},
                                                  {"note", guarded<note>},
                                                  {"date", sealed<date>},
                                                  {"ids", guarded<ids>},
                                                  {"markers", sealed<markers>},
                                                  {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
