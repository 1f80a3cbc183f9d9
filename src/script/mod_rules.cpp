#include "script/mod_rules.hpp"

#include "core/power.hpp"
#include "script/exact_powers.hpp"
#include "script/saved_table.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/actions/targets.hpp"
#include "sim/viewpoint.hpp"

#include <cstdio>

namespace ochre::script {
namespace {

constexpr Budget for_acting{10'000'000, 32 * megabyte};
constexpr Budget for_asking{200'000, for_acting.bytes};
constexpr const char* saved_key = "ochre.saved";
constexpr const char* wrap_key = "ochre.wrap_base";

template <double (*function)(double)>
int maths(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, std::abs(x) < 1e12, 1, "out of range");
    lua_pushnumber(lua, function(x));
    return 1;
}

int exact_power(lua_State* lua) {
    lua_pushnumber(lua, power(luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)));
    return 1;
}

/// These two pay no heed to `__metatable`.
int metatable_of(lua_State* lua) {
    if (lua_getmetatable(lua, 1) == 0) {
        lua_pushnil(lua);
    }
    return 1;
}

int set_metatable(lua_State* lua) {
    lua_settop(lua, 2);
    lua_setmetatable(lua, 1);
    return 0;
}

void forget_call(lua_State* lua) {
    forget_handles(lua);
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, saved_key);
}

int keep_function(lua_State* lua, int index) {
    luaL_checktype(lua, index, LUA_TFUNCTION);
    lua_settop(lua, index);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

/// An entity, a point, an item's id, or nil.
void push_target(lua_State* lua, const Target& target) {
    if (const EntityId* entity = std::get_if<EntityId>(&target)) {
        push_handle(lua, *entity);
    } else if (const ItemId* item = std::get_if<ItemId>(&target)) {
        push_text(lua, world_of(lua).content[*item].id);
    } else if (const std::optional<Spot> spot = spot_of(world_of(lua), target)) {
        lua_newtable(lua);
        set_place(lua, spot->place);
    } else {
        lua_pushnil(lua);
    }
}

/// Of the event's table, on top of the stack. A handler that sets its `amount` means to change the
/// world.
void check_unchanged(lua_State* lua, const Event& event) {
    push_event(lua, event);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 2)) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, -5);
        if (lua_rawequal(lua, -1, -2) == 0) {
            throw Error(fmt::format("a handler of '{}' sets the event's {}, which changes nothing: "
                                    "it has happened already",
                                    name_of(event.kind()), lua_tostring(lua, -3)));
        }
    }
}

void read_values(lua_State* lua, PanelValues& values) {
    if (!lua_istable(lua, -1)) {
        throw Error("a panel's values must return a table");
    }
    unseal(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_toboolean(lua, -1) != 0) {
            values[lua_tostring(lua, -2)] =
                lua_type(lua, -1) == LUA_TNUMBER
                    ? fmt::format("{:.10g}", lua_tonumber(lua, -1))
                    : std::string(
                          clipped(lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "",
                                  longest_note));
        }
    }
}

} // namespace

ModRules::ModRules(const Content& content, std::string mod, World* world)
    : mod_(std::move(mod)), world_(world),
      sandbox_({.content = content,
                .print = [](std::string_view line) { fmt::print(stderr, "{}\n", line); },
                .host = this,
                .budget = for_acting}) {
    sandbox_.run("the rules of " + mod_, [this](lua_State* lua) { load(lua); });
    loading_ = false;
    sandbox_.link().inside = world;
}

void ModRules::load(lua_State* lua) {
    constexpr std::array<luaL_Reg, 12> host{{{"module", guarded<push_module>},
                                             {"check_loading", guarded<check_loading>},
                                             {"add_handler", guarded<add_handler>},
                                             {"add_system", guarded<add_system>},
                                             {"saved", guarded<push_saved>},
                                             {"roll", guarded<roll>},
                                             {"metatable_of", metatable_of},
                                             {"set_metatable", set_metatable},
                                             {"power", exact_power},
                                             {"sine", maths<sine>},
                                             {"cosine", maths<cosine>},
                                             {"exponential", maths<exponential>}}};
    run_prelude(lua, prelude::rules, host);
    run_prelude(lua, prelude::exact_maths, host);
    lua_setfield(lua, LUA_REGISTRYINDEX, wrap_key);
    run_prelude(lua, prelude::exact, host);
    for (const RulesFile& file : link_of(lua).content.rules) {
        if (file.mod == mod_ && file.module.empty()) {
            push_source(lua, file.source);
            lua_call(lua, 1, 0);
        }
    }
    lua_call(lua, 0, 0);
    push_saved(lua);
    defaults_ = encode_table(lua);
}

/// As a function, and the one argument to call it with.
void ModRules::push_source(lua_State* lua, const LuaSource& source) {
    source_hash_ = scramble(source_hash_ ^ hash_text(source.text));
    // A mistake of syntax is told in the words that were written.
    push_chunk(lua, source);
    lua_pop(lua, 1);
    push_chunk(lua, {source.path, with_bases_wrapped(source.text)});
    lua_getfield(lua, LUA_REGISTRYINDEX, wrap_key);
}

int ModRules::push_module(lua_State* lua) {
    const std::string_view name = luaL_checkstring(lua, 1);
    if (!of(lua).loading_) {
        throw Error("a file can first be required only while the rules load");
    }
    std::vector<std::string> known;
    for (const RulesFile& file : link_of(lua).content.rules) {
        if (file.mod == of(lua).mod_ && !file.module.empty()) {
            if (file.module == name || file.module == fmt::format("{}.init", name)) {
                of(lua).push_source(lua, file.source);
                return 2;
            }
            known.push_back(file.module);
        }
    }
    throw Error(
        fmt::format("this mod has no Lua file for '{}'; {}", name, suggestion(name, known)));
}

int ModRules::check_loading(lua_State* lua) {
    if (!of(lua).loading_) {
        throw Error("handlers can be added only while the rules load");
    }
    return 0;
}

int ModRules::add_handler(lua_State* lua) {
    check_loading(lua);
    const Content& content = link_of(lua).content;
    const auto role = check_word<Role>(lua, 1, "handler");
    std::string name = luaL_checkstring(lua, 2);
    if (role == Role::allows || role == Role::round) {
        const Action& action = content[content.get<Action>(name)];
        if (!action.scripted) {
            throw Error(
                fmt::format("the action '{}' has no handlers; give it scripted = true", name));
        }
        name = action.id;
    } else if (role == Role::drive) {
        const Drive& drive = content[content.get<Drive>(name)];
        if (drive.does != Urge::script) {
            throw Error(
                fmt::format(R"(the drive '{}' asks no rules; give it does = "script")", name));
        }
        name = drive.id;
    } else if (role != Role::behaviour && role != Role::measure) {
        const std::size_t dot = role == Role::click ? name.rfind('.') : name.size();
        name.replace(0, dot, content[content.get<Panel>(name.substr(0, dot))].id);
    }
    of(lua).handlers_[{role, name}] = keep_function(lua, 3);
    return 0;
}

int ModRules::add_system(lua_State* lua) {
    constexpr ForEach<Tier, Turns> spans{
        {one_turn, one_second, one_minute, one_hour, one_day, one_year}};
    check_loading(lua);
    const auto tier = check_word<Tier>(lua, 1, "tier");
    const lua_Integer count = luaL_checkinteger(lua, 2);
    if (count < 1 || count > 1'000'000) {
        throw Error("a system's period is from 1 to 1000000 of its tier");
    }
    of(lua).systems_.emplace_back(count * spans[tier], keep_function(lua, 3));
    return 0;
}

int ModRules::push_saved(lua_State* lua) {
    const ModRules& rules = of(lua);
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, saved_key) == 0 && !rules.loading_) {
        decode_into_table(lua, rules.defaults_);
        if (const auto memory = rules.world_->memories.find(rules.mod_);
            memory != rules.world_->memories.end()) {
            decode_into_table(lua, memory->second.saved);
        }
    }
    return 1;
}

int ModRules::roll(lua_State* lua) {
    const ModRules& rules = of(lua);
    if (rules.loading_ || link_of(lua).read_only) {
        throw Error("math.random is only for handlers that may change the world");
    }
    World& world = *rules.world_;
    lua_pushnumber(lua, Dice(world.setting.terrain.seed, "rules", hash_text(rules.mod_),
                             world.memories[rules.mod_].rolls++)
                            .fraction());
    return 1;
}

bool ModRules::is_stopped(Handler handler) const {
    const auto memory = world_->memories.find(mod_);
    if (memory == world_->memories.end() || memory->second.stopped.empty()) {
        return false;
    }
    const auto stop = memory->second.stopped.find(std::to_string(handler));
    return stop != memory->second.stopped.end() && stop->second == source_hash_;
}

void ModRules::run(Handler handler, bool read_only, const Call& call) {
    Link& link = sandbox_.link();
    // A handler that starts an action has `allows` asked within it.
    const bool outermost = depth_++ == 0;
    const bool was_read_only = std::exchange(link.read_only, read_only);
    const auto leave = [&] {
        --depth_;
        link.read_only = was_read_only;
    };
    link.budget = read_only ? for_asking : for_acting;
    try {
        sandbox_.run("the rules of " + mod_, [&](lua_State* lua) {
            if (outermost) {
                forget_call(lua);
            }
            lua_rawgeti(lua, LUA_REGISTRYINDEX, handler);
            call(lua);
            if (!read_only && lua_getfield(lua, LUA_REGISTRYINDEX, saved_key) == LUA_TTABLE) {
                world_->memories[mod_].saved = encode_table(lua);
            }
        });
    } catch (const Error&) {
        leave();
        throw;
    }
    leave();
}

void ModRules::report(const Error& error) {
    world_->report(player_of(*world_), event::RuleFailed{error.what()});
}

void ModRules::act(Handler handler, const Call& call) {
    try {
        if (!is_stopped(handler)) {
            run(handler, false, call);
        }
    } catch (const Error& error) {
        world_->memories[mod_].stopped[std::to_string(handler)] = source_hash_;
        report(error);
    }
}

void ModRules::act(Role role, const std::string& name, const Call& call) {
    if (const auto handler = handlers_.find({role, name}); handler != handlers_.end()) {
        act(handler->second, call);
    }
}

void ModRules::ask(Role role, const std::string& name, const Call& call) {
    const auto handler = handlers_.find({role, name});
    try {
        if (handler != handlers_.end()) {
            run(handler->second, true, call);
        }
    } catch (const Error& error) {
        if (reported_.insert(handler->second).second) {
            report(error);
        }
    }
}

Turns ModRules::next_due() const {
    Turns due = never;
    for (const auto& [period, handler] : systems_) {
        due = is_stopped(handler) ? due : std::min(due, next_multiple(world_->now, period));
    }
    return due;
}

void ModRules::run_systems() {
    for (const auto& [period, handler] : systems_) {
        if (world_->now % period == Turns{}) {
            act(handler, [](lua_State* lua) { lua_call(lua, 0, 0); });
        }
    }
}

void ModRules::hear(const Event& event) {
    const auto with_entities = [&](lua_State* lua) {
        push_handle(lua, event.subject);
        const auto place = field_of<std::optional<Vec2>>(event);
        push_target(lua, place ? Target(*place) : Target(field_of<EntityId>(event)));
        lua_call(lua, 2, 0);
    };
    if (event.is<event::Worked>()) {
        act(Role::round, world_->content[field_of<ActionId>(event)].id, with_entities);
    } else if (event.is<event::Pondered>() && world_->is_alive(event.subject)) {
        act(Role::behaviour, world_->content[field_of<SpeciesId>(event)].behaviour, with_entities);
    } else if (event.is<event::Signalled>()) {
        act(Role::click, name_in(world_->content, event), with_entities);
    } else if (event.is<event::RuleFailed>()) {
        // Whether a question has been asked, and so has failed, is no part of the state.
        return;
    }
    for (const Handler listener : sandbox_.link().listeners[event.kind()]) {
        act(listener, [&](lua_State* lua) {
            push_event(lua, event);
            lua_insert(lua, -2);
            lua_pushvalue(lua, -2);
            lua_call(lua, 1, 0);
            check_unchanged(lua, event);
        });
    }
}

bool ModRules::allows(EntityId person, ActionId action, const Target& target) {
    bool allowed = true;
    ask(Role::allows, world_->content[action].id, [&](lua_State* lua) {
        allowed = false;
        push_handle(lua, person);
        push_target(lua, target);
        lua_call(lua, 2, 1);
        allowed = lua_toboolean(lua, -1) != 0;
    });
    return allowed;
}

std::optional<Prompting> ModRules::prompts(EntityId person, Id<Drive> drive) {
    std::optional<Prompting> told;
    ask(Role::drive, world_->content[drive].id, [&](lua_State* lua) {
        push_handle(lua, person);
        lua_call(lua, 1, 2);
        const int first = lua_gettop(lua) - 1;
        if (lua_type(lua, first) == LUA_TSTRING) {
            const ActionId action = entry_at<Action>(lua, first);
            told = {action, check_target(lua, first + 1, world_->content[action])};
        } else if (lua_toboolean(lua, first) != 0) {
            told = {{}, on_map(check_point(lua, first))};
        }
    });
    return told;
}

void ModRules::add_measures(Measured& measured) {
    for (const auto& entry : handlers_) {
        if (const std::string& name = entry.first.second; entry.first.first == Role::measure) {
            double& value = measured[name];
            ask(Role::measure, name, [&](lua_State* lua) {
                lua_call(lua, 0, 1);
                if (lua_type(lua, -1) != LUA_TNUMBER || !std::isfinite(lua_tonumber(lua, -1))) {
                    throw Error(fmt::format("the measure '{}' must return a number", name));
                }
                value = lua_tonumber(lua, -1);
            });
        }
    }
}

void ModRules::add_values(Id<Panel> panel, PanelValues& values) {
    ask(Role::values, world_->content[panel].id, [&](lua_State* lua) {
        lua_call(lua, 0, 1);
        read_values(lua, values);
    });
}

} // namespace ochre::script
