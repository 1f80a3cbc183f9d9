#include "script/binding.hpp"

#include "script/read_only_fields.hpp"
#include "sim/door/properties.hpp"
#include "sim/queries/inventory.hpp"

namespace ochre::script {
namespace {

using command::Property;

constexpr const char* handle_type = "entity";
constexpr const char* known_handles = "ochre.handles";

struct Handle {
    EntityId id;
    /// As last seen, so that it can still be read once the entity is gone.
    ForEach<Property, std::optional<double>> numbers;
    bool is_noted = false;
};

Handle& check_handle(lua_State* lua, int index) {
    return *static_cast<Handle*>(luaL_checkudata(lua, index, handle_type));
}

int start(lua_State* lua) {
    const Content& content = world_of(lua).content;
    const EntityId person = check_person(lua);
    const ActionId action = content.get<Action>(luaL_checkstring(lua, 2));
    const Target target = check_target(lua, 3, content[action]);
    return push_outcome(lua,
                        command_from(lua, PlayerCommand{person, command::Start{action, target}}));
}

int stop(lua_State* lua) {
    return push_outcome(lua, command_from(lua, PlayerCommand{check_person(lua), command::Stop{}}));
}

int give(lua_State* lua) {
    const EntityId person = check_person(lua);
    return push_outcome(lua, command_from(lua, command::Give{person, check_stack(lua)}));
}

int drop(lua_State* lua) {
    const EntityId person = check_person(lua);
    push_handle(lua,
                command_from(lua, PlayerCommand{person, command::Drop{check_stack(lua)}}).made);
    return 1;
}

int count(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId id = check_entity(lua, 1);
    lua_pushinteger(lua, count_of(world.stores.has(id) ? world.stores[id].lots
                                                       : world.people[check_person(lua)].carried,
                                  check_stack(lua).item));
    return 1;
}

int surprise(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Surprise{check_handle(lua, 1).id}));
}

int wield(lua_State* lua) {
    const EntityId person = check_person(lua);
    const ItemId item = lua_isnoneornil(lua, 2) ? ItemId{} : check_stack(lua).item;
    return push_outcome(lua, command_from(lua, PlayerCommand{person, command::Wield{item}}));
}

constexpr std::array<luaL_Reg, 7> methods{{{"wield", guarded<wield>},
                                           {"start", guarded<start>},
                                           {"stop", guarded<stop>},
                                           {"give", guarded<give>},
                                           {"drop", guarded<drop>},
                                           {"count", guarded<count>},
                                           {"surprise", guarded<surprise>}}};

std::array<std::span<const luaL_Reg>, 7> method_groups() {
    return {methods,        handiwork_methods(), society_methods(), direction_methods(),
            year_methods(), heart_methods(),     mechanic_methods()};
}

lua_CFunction method_named(std::string_view name) {
    for (const std::span<const luaL_Reg> group : method_groups()) {
        if (const auto method = std::ranges::find(group, name, &luaL_Reg::name);
            method != group.end()) {
            return method->func;
        }
    }
    return nullptr;
}

void refresh(const World& world, Handle& handle, Property property) {
    if (world.bodies.has(handle.id)) {
        handle.numbers[property] = read_property(world, handle.id, property);
    }
}

void note(const World& world, Handle& handle) {
    for (const Property property : all_of<Property>()) {
        refresh(world, handle, property);
    }
    handle.is_noted = true;
}

int read(lua_State* lua) {
    Handle& handle = check_handle(lua, 1);
    const std::string_view key = luaL_checkstring(lua, 2);
    if (const auto property = named<Property>(key)) {
        refresh(world_of(lua), handle, *property);
        const std::optional<double> number = handle.numbers[*property];
        number ? lua_pushnumber(lua, *number) : lua_pushnil(lua);
    } else if (const auto fact = named<ReadOnlyField>(key)) {
        push_read_only_field(lua, handle.id, *fact);
    } else if (const lua_CFunction method = method_named(key)) {
        lua_pushcfunction(lua, method);
    } else {
        throw Error(fmt::format("an entity has no '{}'; {}", key, suggestion(key, entity_names())));
    }
    return 1;
}

int write(lua_State* lua) {
    const EntityId id = check_handle(lua, 1).id;
    const auto property = check_word<Property>(lua, 2, "writable field");
    const double value = luaL_checknumber(lua, 3);
    if (!read_property(world_of(lua), id, property)) {
        throw Error(fmt::format("entity {} has no {}", id.number(), name_of(property)));
    }
    if (command_from(lua, command::Set{id, property, value}).refusal) {
        const bool dead = !is_of_motion(property) && !world_of(lua).is_alive(id);
        throw Error(fmt::format("{} can't be {}: {}", name_of(property), value,
                                dead ? "the creature is dead" : "that is out of range"));
    }
    return 0;
}

int to_text(lua_State* lua) {
    push_text(lua, fmt::format("entity {}", check_handle(lua, 1).id.number()));
    return 1;
}

} // namespace

ThingKind kind_named(const Content& content, std::string_view name) {
    const std::string_view id = name.substr(name.find('.') + 1);
    if (name.starts_with("species.")) {
        return content.get<Species>(id);
    }
    if (name.starts_with("item.")) {
        return content.get<Item>(id);
    }
    if (name.starts_with("structure.")) {
        return content.get<Structure>(id);
    }
    throw Error(
        fmt::format("'{}' is no kind of thing; write species.ID, item.ID or structure.ID", name));
}

EntityId check_entity(lua_State* lua, int index) {
    return check_handle(lua, index).id;
}

EntityId check_person(lua_State* lua) {
    const EntityId id = check_handle(lua, 1).id;
    if (!world_of(lua).people.has(id)) {
        throw Error(fmt::format("entity {} is no person", id.number()));
    }
    return id;
}

Stack check_stack(lua_State* lua) {
    const ItemId item = world_of(lua).content.get<Item>(luaL_checkstring(lua, 2));
    const lua_Integer count = luaL_optinteger(lua, 3, 1);
    if (count < 1 || count > largest_stack) {
        throw Error(fmt::format("a count is from 1 to {}, not {}", largest_stack, count));
    }
    return {item, static_cast<std::int32_t>(count)};
}

Target check_target(lua_State* lua, int index, const Action& action) {
    if (lua_isnoneornil(lua, index)) {
        return {};
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        return world_of(lua).content.get<Item>(lua_tostring(lua, index));
    }
    if (!lua_istable(lua, index)) {
        return check_handle(lua, index).id;
    }
    const Vec2 place = on_map(check_point(lua, index));
    return action.on == On::feature ? Target(cell_of(place, plot_m)) : Target(place);
}

void open_handles(lua_State* lua) {
    constexpr std::array<luaL_Reg, 4> metamethods{
        {{"__index", guarded<read>}, {"__newindex", guarded<write>}, {"__tostring", to_text}, {}}};
    luaL_newmetatable(lua, handle_type);
    luaL_setfuncs(lua, metamethods.data(), 0);

    lua_pushliteral(lua, "entity");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
    forget_handles(lua);
}

void forget_handles(lua_State* lua) {
    // Weak, so that a handle lasts only while the script holds it.
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, known_handles);
}

bool is_entity(lua_State* lua, int index) {
    return luaL_testudata(lua, index, handle_type) != nullptr;
}

std::vector<std::string> entity_names() {
    std::vector<std::string> known(names<Property>.begin(), names<Property>.end());
    known.insert(known.end(), names<ReadOnlyField>.begin(), names<ReadOnlyField>.end());
    for (const std::span<const luaL_Reg> group : method_groups()) {
        for (const luaL_Reg& method : group) {
            known.emplace_back(method.name);
        }
    }
    return known;
}

void push_handle(lua_State* lua, EntityId id) {
    if (!id) {
        lua_pushnil(lua);
        return;
    }
    const auto number = static_cast<lua_Integer>(id.number());
    lua_getfield(lua, LUA_REGISTRYINDEX, known_handles);
    if (lua_rawgeti(lua, -1, number) == LUA_TNIL) {
        lua_pop(lua, 1);
        new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle{id};
        luaL_setmetatable(lua, handle_type);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, number);
    }
    lua_remove(lua, -2);
    if (link_of(lua).inside == nullptr) {
        note(world_of(lua), check_handle(lua, -1));
    }
}

void note_handles(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, known_handles);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (Handle& handle = check_handle(lua, -1); !handle.is_noted) {
            note(world_of(lua), handle);
        }
    }
    lua_pop(lua, 1);
}

} // namespace ochre::script
