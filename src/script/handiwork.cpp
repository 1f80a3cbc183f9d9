/// Lua for the body and the crafts.
#include "script/binding.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/minds/planning/planner.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/text/complaints.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

/// Of no item, if there is none.
LotName lot_of(lua_State* lua, EntityId holder, ItemId item, bool worn) {
    const std::span<const Lot> lots = lots_in(world_of(lua), holder);
    const auto lot = std::ranges::min_element(
        lots, {}, [&](const Lot& one) { return std::pair(one.item != item, one.worn != worn); });
    return lot != lots.end() && lot->item == item ? name_lot(*lot) : LotName{};
}

int lots(lua_State* lua) {
    return push_list(lua, lots_in(world_of(lua), check_entity(lua, 1)), [&](const Lot& lot) {
        set_text(lua, "item", world_of(lua).content[lot.item].id);
        set_whole(lua, "count", lot.count);
        set_text(lua, "grade", name_of(lot.grade));
        set_number(lua, "wear", lot.wear);
        set_number(lua, "decay", lot.decay);
        set_flag(lua, "worn", lot.worn);
    });
}

template <bool on>
int wear(lua_State* lua) {
    const EntityId person = check_person(lua);
    return push_outcome(
        lua,
        command_from(
            lua, PlayerCommand{
                     person, command::Wear{lot_of(lua, person, check_stack(lua).item, !on), on}}));
}

template <bool takes>
int move(lua_State* lua) {
    const EntityId person = check_person(lua);
    const Stack stack = check_stack(lua);
    const EntityId other = check_entity(lua, 4);
    const EntityId from = takes ? other : person;
    return push_outcome(
        lua, command_from(lua, PlayerCommand{person, command::Transfer{
                                                         from, lot_of(lua, from, stack.item, false),
                                                         stack.count, takes ? person : other}}));
}

int skill(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId person = check_person(lua);
    const SkillId id = world.content.get<Skill>(luaL_checkstring(lua, 2));
    if (!lua_isnoneornil(lua, 3) &&
        command_from(lua, command::Teach{person, id, luaL_checknumber(lua, 3)}).refusal) {
        throw Error("a skill's level is a number from 0 to 100");
    }
    lua_pushnumber(lua, level_of(world.content, world.people[person], id));
    return 1;
}

int complaints(lua_State* lua) {
    return push_list(lua, complaints_of(world_of(lua), check_person(lua)),
                     [&](const Complaint& complaint) {
                         set_text(lua, "id", complaint.id);
                         set_text(lua, "what", complaint.what);
                         set_text(lua, "why", complaint.why);
                         set_text(lua, "help", complaint.help);
                     });
}

/// From a table with any of item, action, count and target.
Task check_task(lua_State* lua) {
    const Content& content = world_of(lua).content;
    luaL_checktype(lua, 1, LUA_TTABLE);
    Task task;
    if (lua_getfield(lua, 1, "item") != LUA_TNIL) {
        task.item = content.get<Item>(luaL_checkstring(lua, -1));
    }
    if (lua_getfield(lua, 1, "action") != LUA_TNIL) {
        task.action = content.get<Action>(luaL_checkstring(lua, -1));
        lua_getfield(lua, 1, "target");
        task.target = check_target(lua, lua_gettop(lua), content[task.action]);
    }
    lua_getfield(lua, 1, "count");
    task.count = static_cast<std::int32_t>(
        std::clamp<lua_Integer>(luaL_optinteger(lua, -1, 1), 0, most_in_a_task + 1));
    if (!is_sound(content, task) || task.count == 0) {
        throw Error(fmt::format("a task has an item, an action that can be queued, or both if it "
                                "gives that item; and a count from 1 to {}",
                                most_in_a_task));
    }
    return task;
}

int queue(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Queue{check_task(lua)}));
}

int plan(lua_State* lua) {
    constexpr auto kinds = words("act", "take", "hunt", "wait");
    const World& world = world_of(lua);
    const Plan found = plan_for_queue(world, player_of(world), check_task(lua));
    if (found.missing) {
        return push_outcome(lua, {found.missing});
    }
    return push_list(lua, found.steps, [&](const PlanStep& step) {
        set_text(lua, "kind", kinds.at(static_cast<std::size_t>(step.kind)));
        if (step.action) {
            set_text(lua, "action", world.content[step.action].id);
        }
        if (step.item) {
            set_text(lua, "item", world.content[step.item].id);
        }
        set_whole(lua, "count", step.count);
        set_whole(lua, "turns", step.time.count);
    });
}

int tasks(lua_State* lua) {
    const World& world = world_of(lua);
    push_list(lua, players_controller(world).tasks, [&](const Task& task) {
        if (task.action) {
            set_text(lua, "action", world.content[task.action].id);
        }
        if (task.item) {
            set_text(lua, "item", world.content[task.item].id);
        }
        set_whole(lua, "count", task.count);
    });
    seal(lua);
    lua_pushboolean(lua, players_controller(world).mode == Mode::queue ? 1 : 0);
    return 2;
}

int unqueue(lua_State* lua) {
    const std::vector<Task>& queued = players_controller(world_of(lua)).tasks;
    const lua_Integer place = luaL_checkinteger(lua, 1);
    return push_outcome(lua,
                        command_from(lua, command::Unqueue{place >= 1 && place <= std::ssize(queued)
                                                               ? queued[place - 1].id
                                                               : 0}));
}

int resume(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Resume{}));
}

int self_care(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::SelfCare{lua_toboolean(lua, 1) != 0}));
}

} // namespace

std::span<const luaL_Reg> handiwork_methods() {
    static constexpr std::array<luaL_Reg, 7> methods{{{"lots", sealed<lots>},
                                                      {"wear", guarded<wear<true>>},
                                                      {"take_off", guarded<wear<false>>},
                                                      {"take", guarded<move<true>>},
                                                      {"put", guarded<move<false>>},
                                                      {"skill", guarded<skill>},
                                                      {"complaints", sealed<complaints>}}};
    return methods;
}

void add_queueing(lua_State* lua) {
    constexpr std::array<luaL_Reg, 7> functions{{{"queue", guarded<queue>},
                                                 {"plan", sealed<plan>},
                                                 {"tasks", guarded<tasks>},
                                                 {"unqueue", guarded<unqueue>},
                                                 {"resume", guarded<resume>},
                                                 {"self_care", guarded<self_care>},
                                                 {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
