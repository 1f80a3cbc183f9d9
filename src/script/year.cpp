/// Lua for choices, plenty, happenings, crafts and goals.
#include "script/binding.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/rules/ecology/traps.hpp"
#include "sim/text/counsel_text.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int choice(lua_State* lua) {
    const World& world = world_of(lua);
    const Choice& open = own_band(world).council.choice;
    if (!open.is_open()) {
        lua_pushnil(lua);
        return 1;
    }
    lua_newtable(lua);
    set_text(lua, "matter", name_of(open.matter));
    set_text(lua, "text", choice_text(world, own_band_id(world)).second);
    if (open.happening) {
        set_text(lua, "happening", world.content[open.happening].id);
    }
    if (open.dilemma) {
        set_text(lua, "dilemma", world.content[open.dilemma].id);
        set_entity(lua, "one", open.one);
        set_entity(lua, "other", open.other);
    }
    push_list(lua, open.options, [&](const Counsel& option) {
        const CounselText words = counsel_text(world, own_band_id(world), option);
        set_text(lua, "course", name_of(option.course));
        set_text(lua, "key", option.answer);
        set_text(lua, "speaker", words.speaker);
        set_text(lua, "say", words.say);
        set_text(lua, "reason", words.reason);
        set_text(lua, "cost", words.cost);
        set_text(lua, "risk", words.risk);
        set_number(lua, "km", option.km);
        set_number(lua, "worth", option.worth);
    });
    lua_setfield(lua, -2, "options");
    return 1;
}

int choose(lua_State* lua) {
    const auto option =
        static_cast<std::int32_t>(std::clamp<lua_Integer>(luaL_checkinteger(lua, 1), 0, 100) - 1);
    return push_outcome(
        lua, command_from(lua, command::Choose{own_band(world_of(lua)).council.choice.id, option}));
}

/// True if it is left out.
bool switch_at(lua_State* lua, int index) {
    return lua_isnone(lua, index) || lua_toboolean(lua, index) != 0;
}

int convene(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Convene{}));
}

int leader(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::SetLeader{check_word<Leader>(lua, 1, "leader")}));
}

int delegate(lua_State* lua) {
    return push_outcome(lua,
                        command_from(lua, command::Delegate{check_word<Matter>(lua, 1, "matter"),
                                                            switch_at(lua, 2)}));
}

int resolve(lua_State* lua) {
    return push_outcome(lua,
                        command_from(lua, command::Resolve{check_word<Course>(lua, 1, "course"),
                                                           switch_at(lua, 2)}));
}

int take_up(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::TakeUp{entry_at<Craft>(lua, 1), switch_at(lua, 2)}));
}

int visit(lua_State* lua) {
    command::Visit trip{on_map(check_point(lua, 1))};
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        trip.companions.push_back(check_entity(lua, index));
    }
    return push_outcome(lua, command_from(lua, trip));
}

int grounds(lua_State* lua) {
    const World& world = world_of(lua);
    return push_list(lua, own_band(world).chart.grounds, [&](const auto& entry) {
        const auto& [key, known] = entry;
        set_text(lua, "plenty", world.content[key.plenty].id);
        set_place(lua, known.place);
        set_flag(lua, "found", known.found);
        set_whole(lua, "in_days", days_until_season(world.content[key.plenty], world.now));
        if (const std::optional<Ground> ground =
                known.found ? ground_of(world, key) : std::nullopt) {
            lua_newtable(lua);
            set_place(lua, ground->camp);
            lua_setfield(lua, -2, "camp");
        }
    });
}

int reveal(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Reveal{player_of(world_of(lua)),
                                                               luaL_checknumber(lua, 1)}));
}

int scarcity(lua_State* lua) {
    const World& world = world_of(lua);
    const Vec2 place = on_map(check_point(lua, 1));
    lua_newtable(lua);
    set_number(lua, "game_keeps_off_m", game_keeps_off_m(world, place));
    set_number(lua, "fat_of_game", fat_of_game(world, place));
    set_whole(lua, "fish", fish_near(world, place));
    set_number(lua, "flood_m", flood_depth_m(world, place));
    set_flag(lua, "burnt", is_burnt(world, place));
    return 1;
}

int befall(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::Befall{player_of(world_of(lua)),
                                                               entry_at<Happening>(lua, 1)}));
}

int happenings(lua_State* lua) {
    const World& world = world_of(lua);
    return push_list(lua, world.fortune.occurrences, [&](const Occurrence& occurrence) {
        set_text(lua, "id", world.content[occurrence.happening].id);
        set_text(lua, "name", occurrence.name);
        set_place(lua, occurrence.place);
        set_flag(lua, "begun", occurrence.begun);
        set_entity(lua, "beast",
                   world.bodies.has(occurrence.beast) ? occurrence.beast : EntityId{});
        push_list(lua, occurrence.flames,
                  [&](Cell square) { set_place(lua, centre_of(square, fire_square_m)); });
        lua_setfield(lua, -2, "flames");
    });
}

int goals(lua_State* lua) {
    const World& world = world_of(lua);
    const Band& band = own_band(world);
    return push_list(lua, band.aims.open, [&](const Pursuit& pursuit) {
        const Goal& goal = world.content[pursuit.goal];
        set_text(lua, "id", goal.id);
        set_text(lua, "name", goal_text(world, band.camp, goal.name, pursuit));
        set_text(lua, "horizon", name_of(goal.horizon));
        set_number(lua, "progress", pursuit.progress);
        set_flag(lua, "pinned", band.aims.pinned == pursuit.goal);
        if (pursuit.place) {
            set_place(lua, *pursuit.place);
        }
    });
}

int pin(lua_State* lua) {
    return push_outcome(
        lua, command_from(
                 lua, command::Pin{lua_isnoneornil(lua, 1) ? GoalId{} : entry_at<Goal>(lua, 1)}));
}

int craft(lua_State* lua) {
    const World& world = world_of(lua);
    const Band& band = own_band(world);
    const CraftId id = entry_at<Craft>(lua, 1);
    const auto insight = band.insights.find(id);
    lua_newtable(lua);
    set_flag(lua, "known", band_knows(world, band, id));
    set_flag(lua, "findable", is_findable(world, band, id));
    set_flag(lua, "taken_up", contains(band.council.customs, id));
    set_whole(lua, "days", insight != band.insights.end() ? insight->second.days : 0);
    return 1;
}

int learn_craft_of(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::TeachCraft{check_person(lua), entry_at<Craft>(lua, 2)}));
}

int knows_craft(lua_State* lua) {
    const World& world = world_of(lua);
    lua_pushboolean(lua,
                    knows(world, world.people[check_person(lua)], entry_at<Craft>(lua, 2)) ? 1 : 0);
    return 1;
}

} // namespace

std::span<const luaL_Reg> year_methods() {
    static constexpr std::array<luaL_Reg, 2> methods{
        {{"learn_craft", guarded<learn_craft_of>}, {"knows_craft", guarded<knows_craft>}}};
    return methods;
}

void add_year(lua_State* lua) {
    constexpr auto functions = std::to_array<luaL_Reg>({{"choice", sealed<choice>},
                                                        {"choose", guarded<choose>},
                                                        {"convene", guarded<convene>},
                                                        {"leader", guarded<leader>},
                                                        {"delegate", guarded<delegate>},
                                                        {"resolve", guarded<resolve>},
                                                        {"take_up", guarded<take_up>},
                                                        {"visit", guarded<visit>},
                                                        {"grounds", sealed<grounds>},
                                                        {"reveal", guarded<reveal>},
                                                        {"scarcity", sealed<scarcity>},
                                                        {"befall", guarded<befall>},
                                                        {"happenings", sealed<happenings>},
                                                        {"goals", sealed<goals>},
                                                        {"pin", guarded<pin>},
                                                        {"craft", sealed<craft>},
                                                        {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
