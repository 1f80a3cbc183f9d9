/// Lua by which mods make mechanics of their own. What can't take effect is an error.
#include "content/formats/node.hpp"
#include "content/load.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int insist(lua_State* lua, const Intervention& intervention, std::string_view otherwise) {
    if (command_from(lua, ScriptCommand(intervention)).refusal) {
        throw Error(std::string(otherwise));
    }
    return 0;
}

EntityId the_player(lua_State* lua) {
    return player_of(world_of(lua));
}

int hurt(lua_State* lua) {
    const Cause cause =
        lua_isnoneornil(lua, 3) ? Cause::wounds : check_word<Cause>(lua, 3, "cause");
    return insist(lua,
                  command::Harm{check_entity(lua, 1), luaL_checknumber(lua, 2), cause,
                                entity_or_none(lua, 4)},
                  "only the living, a craft or a structure can be hurt, by an amount from 0 up and "
                  "a cause of death; a structure that never wears takes 100 or nothing");
}

template <bool on>
int afflict(lua_State* lua) {
    return insist(lua, command::Afflict{check_person(lua), entry_at<Ailment>(lua, 2), on},
                  "the person is dead");
}

int need(lua_State* lua) {
    const EntityId person = check_person(lua);
    const Id<Reserve> reserve = entry_at<Reserve>(lua, 2);
    if (!lua_isnoneornil(lua, 3)) {
        insist(lua, command::SetReserve{person, reserve, luaL_checknumber(lua, 3)},
               "a need of the living is from 0 to 100");
    }
    lua_pushnumber(lua, world_of(lua).people[person].physique.level_of(reserve));
    return 1;
}

int set_master(lua_State* lua) {
    return insist(
        lua,
        command::SetMaster{check_entity(lua, 1), entity_or_none(lua, 2), entity_or_none(lua, 3)},
        "a living animal's master is a living person, and its pen a structure");
}

int batches(lua_State* lua) {
    const World& world = world_of(lua);
    const Store* store = world.stores.find(check_entity(lua, 1));
    return push_list(lua, store != nullptr ? store->batches : std::vector<Batch>(),
                     [&](const Batch& batch) {
                         set_whole(lua, "ready_in", (batch.ready_at - world.now).count);
                         lua_newtable(lua);
                         for (const Stack& output : batch.outputs) {
                             set_whole(lua, world.content[output.item].id.c_str(), output.count);
                         }
                         lua_setfield(lua, -2, "outputs");
                     });
}

int say_aloud(lua_State* lua) {
    const EntityId person = check_person(lua);
    return insist(lua,
                  command::Present{person, Spectacle::line, filled_text(lua, 2),
                                   at_height(world_of(lua).place_of(person), 0)},
                  "only the living speak, and in up to 200 bytes");
}

int plant(lua_State* lua) {
    const std::string_view name = luaL_checkstring(lua, 1);
    const Content& content = world_of(lua).content;
    const std::string_view id = name.substr(name.find('.') + 1);
    const DrawnPlot with = name.starts_with("deposit.")
                               ? DrawnPlot{.deposit = content.get<Deposit>(id)}
                               : DrawnPlot{.plant = content.get<Plant>(id)};
    return insist(lua, command::Replant{on_map(check_point(lua, 2)), with},
                  "nothing can stand there, in water or by a cave");
}

int clear(lua_State* lua) {
    return insist(lua, command::Replant{on_map(check_point(lua, 1))},
                  "what stands there is part of a landmark or a cave, and can't be cleared");
}

int set_relation(lua_State* lua) {
    const World& world = world_of(lua);
    const std::string_view name = luaL_checkstring(lua, 1);
    const std::vector<EntityId> named = world.bands.ids_where(
        [&](const Band& band) { return band.name == name && &band != &own_band(world); });
    if (named.empty()) {
        throw Error(
            fmt::format("there is no other band '{}'; take a name from game.bands()", name));
    }
    const bool allied = lua_isnoneornil(lua, 3)
                            ? world.bands[named.front()].relation_to(own_band_id(world)).allied
                            : lua_toboolean(lua, 3) != 0;
    return insist(
        lua, command::SetRelation{the_player(lua), named.front(), luaL_checknumber(lua, 2), allied},
        "regard is from -100 to 100");
}

int annal(lua_State* lua) {
    const EntityId who = entity_or_none(lua, 3);
    return insist(lua, command::WriteAnnal{who ? who : the_player(lua), filled_text(lua, 1)},
                  "an annal is of a person, and has from 1 to 400 bytes");
}

int advance(lua_State* lua) {
    const std::optional<Vec2> place =
        lua_isnoneornil(lua, 3) ? std::nullopt : std::optional(on_map(check_point(lua, 3)));
    return insist(
        lua,
        command::Advance{the_player(lua), entry_at<Goal>(lua, 1), luaL_optnumber(lua, 2, 0), place},
        R"(only a goal with aim = "script" can be advanced, to an amount from 0 up)");
}

template <bool won>
int conclude(lua_State* lua) {
    return insist(lua, command::Conclude{the_player(lua), entry_at<Goal>(lua, 1), won},
                  "nobody is playing");
}

int danger(lua_State* lua) {
    return insist(lua,
                  command::Endanger{on_map(check_point(lua, 1)), luaL_checknumber(lua, 2),
                                    Turns{luaL_checkinteger(lua, 3)},
                                    link_of(lua).content.text(luaL_checkstring(lua, 4))},
                  "a danger reaches from 1 to 2000 m, lasts a turn or more and has a short name; "
                  "there may be 200");
}

int mark(lua_State* lua) {
    if (command_from(lua, command::Mark{on_map(check_point(lua, 1)), filled_text(lua, 2)})
            .refusal) {
        throw Error(fmt::format("a map has up to {} markers, with names of up to {} bytes",
                                most_markers, longest_marker_name));
    }
    return 0;
}

int unmark(lua_State* lua) {
    const std::string name = filled_text(lua, 1);
    for (const Marker& marker : std::vector(own_band(world_of(lua)).chart.markers)) {
        if (marker.name == name) {
            command_from(lua, command::Unmark{marker.id});
        }
    }
    return 0;
}

template <Spectacle what>
int present(lua_State* lua) {
    const World& world = world_of(lua);
    std::string name = luaL_checkstring(lua, 1);
    if constexpr (what == Spectacle::scene) {
        name = world.content[entry_at<Cutscene>(lua, 1)].id;
    } else if constexpr (what == Spectacle::sound) {
        name = world.content[entry_at<Sound>(lua, 1)].id;
    } else {
        check_word<PuffKind>(lua, 1, "kind of particles");
    }
    const Vec2 here = world.place_of(the_player(lua));
    const Vec3 point = lua_isnoneornil(lua, 2)
                           ? at_height(here, world.land.terrain().ground(here) + 1)
                           : check_point(lua, 2);
    return insist(lua, command::Present{the_player(lua), what, name, point},
                  "nobody is there to see or hear it");
}

void push_node(lua_State* lua, const Node& node) {
    luaL_checkstack(lua, 3, nullptr);
    if (node.type == Node::Type::flag) {
        lua_pushboolean(lua, node.flag ? 1 : 0);
    } else if (lua_Integer whole = 0; node.type == Node::Type::number) {
        node.number == std::floor(node.number) && lua_numbertointeger(node.number, &whole)
            ? lua_pushinteger(lua, whole)
            : lua_pushnumber(lua, node.number);
    } else if (node.type == Node::Type::text) {
        push_text(lua, node.text);
    } else {
        lua_newtable(lua);
        for (const Node& child : node.children) {
            push_node(lua, child);
            node.type == Node::Type::list ? lua_rawseti(lua, -2, ++whole)
                                          : lua_setfield(lua, -2, child.key.c_str());
        }
    }
}

int entry(lua_State* lua) {
    constexpr std::int64_t steps_for_one = 5000;
    link_of(lua).steps_left -= steps_for_one;
    push_node(lua,
              fields_of(link_of(lua).content, luaL_checkstring(lua, 1), luaL_checkstring(lua, 2)));
    return 1;
}

int setting(lua_State* lua) {
    const Content& content = link_of(lua).content;
    push_node(lua, number_node(content[content.get<ModSetting>(luaL_checkstring(lua, 1))].value));
    return 1;
}

} // namespace

std::span<const luaL_Reg> mechanic_methods() {
    static constexpr auto methods = std::to_array<luaL_Reg>({{"hurt", guarded<hurt>},
                                                             {"fall_ill", guarded<afflict<true>>},
                                                             {"cure", guarded<afflict<false>>},
                                                             {"need", guarded<need>},
                                                             {"set_master", guarded<set_master>},
                                                             {"batches", sealed<batches>},
                                                             {"say_aloud", guarded<say_aloud>}});
    return methods;
}

void add_mechanics(lua_State* lua) {
    constexpr auto functions =
        std::to_array<luaL_Reg>({{"plant", guarded<plant>},
                                 {"clear", guarded<clear>},
                                 {"set_relation", guarded<set_relation>},
                                 {"annal", guarded<annal>},
                                 {"advance", guarded<advance>},
                                 {"win", guarded<conclude<true>>},
                                 {"lose", guarded<conclude<false>>},
                                 {"danger", guarded<danger>},
                                 {"mark", guarded<mark>},
                                 {"unmark", guarded<unmark>},
                                 {"scene", guarded<present<Spectacle::scene>>},
                                 {"sound", guarded<present<Spectacle::sound>>},
                                 {"particles", guarded<present<Spectacle::particles>>},
                                 {"entry", sealed<entry>},
                                 {"setting", guarded<setting>},
                                 {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
