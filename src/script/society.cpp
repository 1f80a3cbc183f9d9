/// Lua for orders, lives and other bands.
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/text/story.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

void set_entities(lua_State* lua, const char* key, const std::vector<EntityId>& ids) {
    lua_newtable(lua);
    lua_Integer index = 0;
    for (const EntityId id : ids) {
        push_handle(lua, id);
        lua_rawseti(lua, -2, ++index);
    }
    lua_setfield(lua, -2, key);
}

int check_whole(lua_State* lua, int index, int otherwise) {
    return static_cast<int>(
        std::clamp<lua_Integer>(luaL_optinteger(lua, index, otherwise), -1, largest_stack));
}

Stack check_stack_at(lua_State* lua, int index) {
    return {world_of(lua).content.get<Item>(luaL_checkstring(lua, index)),
            check_whole(lua, index + 1, 1)};
}

/// From a table of item ids and counts.
std::vector<Stack> check_stacks(lua_State* lua, int index) {
    std::vector<Stack> stacks;
    luaL_checktype(lua, index, LUA_TTABLE);
    unseal(lua, index);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        luaL_checktype(lua, -2, LUA_TSTRING);
        stacks.push_back(check_stack_at(lua, lua_gettop(lua) - 1));
    }
    std::ranges::sort(stacks, {}, &Stack::item);
    return stacks;
}

int order(lua_State* lua) {
    const EntityId person = check_person(lua);
    Order given{check_word<OrderKind>(lua, 2, "order"), world_of(lua).place_of(person)};
    if (given.kind == OrderKind::gather || given.kind == OrderKind::make) {
        given.stack = check_stack_at(lua, 3);
    } else if (given.kind == OrderKind::hunt || is_signal(given.kind)) {
        given.place = world_of(lua).place_of(player_of(world_of(lua)));
        given.quarry = lua_isnoneornil(lua, 3) ? EntityId{} : check_entity(lua, 3);
    } else if (given.kind == OrderKind::go || !lua_isnoneornil(lua, 3)) {
        given.place = on_map(check_point(lua, 3));
        given.gait = lua_isnoneornil(lua, 4) ? Gait::walk : check_word<Gait>(lua, 4, "gait");
    }
    return push_outcome(lua, command_from(lua, command::GiveOrder{person, given}));
}

int job(lua_State* lua) {
    const Id<Calling> calling = world_of(lua).content.find<Calling>(luaL_checkstring(lua, 2));
    return push_outcome(
        lua, command_from(lua, command::SetJob{check_person(lua),
                                               calling ? Job::fire : check_word<Job>(lua, 2, "job"),
                                               check_whole(lua, 3, usual_priority), calling}));
}

int say(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, PlayerCommand{check_person(lua),
                                             command::Say{check_entity(lua, 2),
                                                          world_of(lua).content.get<Reply>(
                                                              luaL_checkstring(lua, 3))}}));
}

int trade(lua_State* lua) {
    return push_outcome(
        lua, command_from(
                 lua, PlayerCommand{check_person(lua),
                                    command::Trade{check_entity(lua, 2),
                                                   {check_stacks(lua, 3), check_stacks(lua, 4)}}}));
}

int bond(lua_State* lua) {
    lua_pushnumber(lua, bond_of(world_of(lua).people[check_person(lua)], check_entity(lua, 2)));
    return 1;
}

int life(lua_State* lua) {
    const World& world = world_of(lua);
    const Person& person = world.people[check_person(lua)];
    const Life& own = person.life;
    lua_newtable(lua);
    set_flag(lua, "female", own.nature.female);
    set_flag(lua, "pregnant", own.due != never);
    set_flag(lua, "stranger", person.band != own_band_id(world));
    set_whole(lua, "infants", std::ssize(own.infants));
    set_whole(lua, "generation",
              person.band == own_band_id(world)
                  ? own_band(world).chronicle.souls.at(own.soul).generation
                  : 0);
    set_number(lua, "skin", own.nature.looks.skin);
    set_number(lua, "size", own.size);
    set_number(lua, "vigour", own.vigour);
    set_number(lua, "walked_m", person.physique.walked_m);
    set_text(lua, "order", name_of(person.order.kind));
    set_text(lua, "motive", name_of(person.mind.motive));
    set_flag(lua, "steered", world_of(lua).mode_of(check_person(lua)) != Mode::mind);
    if (person.mind.calling) {
        set_text(lua, "job", world_of(lua).content[person.mind.calling].id);
    }
    set_entity(lua, "mate", own.mate);
    set_entity(lua, "bed", person.mind.bed);
    set_entity(lua, "quarry", person.mind.quarry);
    const EntityId* target =
        person.activity ? std::get_if<EntityId>(&person.activity->target) : nullptr;
    set_entity(lua, "target", target != nullptr ? *target : EntityId{});
    lua_newtable(lua);
    for (const TraitId trait : own.nature.traits) {
        set_flag(lua, world.content[trait].id.c_str(), true);
    }
    lua_setfield(lua, -2, "traits");
    return 1;
}

int become(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Become{check_entity(lua, 1)}));
}

int keep_stock(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::KeepStock{check_stack_at(lua, 1)}));
}

int stock(lua_State* lua) {
    lua_pushinteger(lua,
                    stock_of(world_of(lua), own_band(world_of(lua)), check_stack_at(lua, 1).item));
    return 1;
}

int camp(lua_State* lua) {
    lua_newtable(lua);
    set_number(lua, "x", own_band(world_of(lua)).camp.x);
    set_number(lua, "z", own_band(world_of(lua)).camp.z);
    return 1;
}

int fight_orders(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::FightOrders{lua_toboolean(lua, 1) != 0}));
}

int fight_order(lua_State* lua) {
    const auto entity = [&](int index) {
        return lua_isnoneornil(lua, index) ? EntityId{} : check_entity(lua, index);
    };
    return push_outcome(
        lua, command_from(lua, command::OrderInFight{
                                   {entity(2), check_word<Move>(lua, 1, "move"), entity(3)}}));
}

int fight(lua_State* lua) {
    const Fight& now = own_band(world_of(lua)).fight;
    lua_newtable(lua);
    set_flag(lua, "on", now.on);
    set_entities(lua, "line", now.line);
    push_list(lua, now.records, [&](const auto& entry) {
        set_entity(lua, "person", entry.first);
        set_number(lua, "health_lost", entry.second.health_lost);
        set_whole(lua, "kills", std::ssize(entry.second.kills));
    });
    lua_setfield(lua, -2, "records");
    return 1;
}

int spawn_band(lua_State* lua) {
    return push_outcome(
        lua,
        command_from(lua, command::SpawnBand{on_map(check_point(lua, 1)), check_whole(lua, 2, 10),
                                             luaL_optnumber(lua, 3, 0),
                                             lua_toboolean(lua, 4) != 0 ? player_of(world_of(lua))
                                                                        : EntityId{}}));
}

int bands(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId own = own_band_id(world);
    const std::vector<EntityId> others =
        world.bands.ids_where([&](const Band& band) { return &band != &own_band(world); });
    return push_list(lua, others, [&](EntityId id) {
        const Band& band = world.bands[id];
        const Relation relation = band.relation_to(own);
        set_text(lua, "name", band.name);
        set_number(lua, "x", band.camp.x);
        set_number(lua, "z", band.camp.z);
        set_whole(lua, "count", band.count());
        set_number(lua, "regard", relation.regard);
        set_flag(lua, "met", relation.met);
        set_flag(lua, "allied", relation.allied);
        set_text(lua, "presence", name_of(band.presence));
        set_entities(lua, "people", band.members);
        if (const People* people = people_of(world, id)) {
            set_text(lua, "of_people", people->id);
        }
        if (relation.plea.kind != PleaKind::none) {
            lua_newtable(lua);
            set_text(lua, "kind", name_of(relation.plea.kind));
            set_text(lua, "name", relation.plea.name);
            set_place(lua, relation.plea.place);
            lua_setfield(lua, -2, "plea");
        }
        if (relation.request.item) {
            set_text(lua, "request", world.content[relation.request.item].id);
            set_whole(lua, "request_count", relation.request.count);
        }
        push_list(lua, band.goods, [&](const Lot& lot) {
            set_text(lua, "item", world.content[lot.item].id);
            set_whole(lua, "count", lot.count);
            set_number(lua, "worth", worth_to(world, band, own, lot.item, lot.count));
        });
        lua_setfield(lua, -2, "goods");
    });
}

int parties(lua_State* lua) {
    lua_pushinteger(lua, std::ssize(parties_of(world_of(lua), own_band_id(world_of(lua)))));
    return 1;
}

int outlook(lua_State* lua) {
    const World& world = world_of(lua);
    const Outlook ahead = outlook_of(world, world.people[player_of(world)].band);
    lua_newtable(lua);
    set_whole(lua, "frost_in_days", ahead.frost_in_days);
    set_whole(lua, "frost_days", ahead.frost_days);
    set_number(lua, "worst_feels_c", ahead.worst_feels_c);
    set_number(lua, "kcal_a_day", ahead.kcal_a_day);
    set_number(lua, "food_days", ahead.food_days);
    set_number(lua, "spoils", ahead.spoils);
    set_number(lua, "lean", ahead.lean);
    set_number(lua, "fat_days", ahead.fat_days);
    set_number(lua, "fuel_nights", ahead.fuel_nights);
    push_list(lua, ahead.dress, [&](const Dressing& dressing) {
        push_handle(lua, dressing.person);
        lua_setfield(lua, -2, "person");
        set_number(lua, "warm_to_c", dressing.warm_to_c);
    });
    lua_setfield(lua, -2, "dress");
    return 1;
}

int chronicle(lua_State* lua) {
    const World& world = world_of(lua);
    return push_list(lua, own_band(world).chronicle.annals, [&](const Annal& annal) {
        set_whole(lua, "turn", annal.turn.count);
        set_text(lua, "kind", name_of(annal.what));
        set_text(lua, "text", annal_text(world.content, own_band(world).chronicle, annal));
    });
}

int life_table(lua_State* lua) {
    const World& world = world_of(lua);
    const LifeTable table =
        ochre::life_table(world.life_course(), std::clamp(check_whole(lua, 1, 2000), 1, 100'000),
                          Dice(world.setting.terrain.seed, "life table"));
    lua_newtable(lua);
    set_number(lua, "expectancy_y", table.expectancy_y);
    set_number(lua, "share_grown", table.share_grown);
    set_number(lua, "between_births_y", table.between_births_y);
    return 1;
}

} // namespace

std::span<const luaL_Reg> society_methods() {
    static constexpr std::array<luaL_Reg, 6> methods{{{"order", guarded<order>},
                                                      {"job", guarded<job>},
                                                      {"say", guarded<say>},
                                                      {"trade", guarded<trade>},
                                                      {"bond", guarded<bond>},
                                                      {"life", sealed<life>}}};
    return methods;
}

void add_society(lua_State* lua) {
    constexpr std::array<luaL_Reg, 14> functions{{{"become", guarded<become>},
                                                  {"keep_stock", guarded<keep_stock>},
                                                  {"stock", guarded<stock>},
                                                  {"camp", guarded<camp>},
                                                  {"fight_orders", guarded<fight_orders>},
                                                  {"fight_order", guarded<fight_order>},
                                                  {"fight", sealed<fight>},
                                                  {"spawn_band", guarded<spawn_band>},
                                                  {"bands", sealed<bands>},
                                                  {"parties", guarded<parties>},
                                                  {"chronicle", sealed<chronicle>},
                                                  {"outlook", sealed<outlook>},
                                                  {"life_table", guarded<life_table>},
                                                  {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
