/// Lua for speech, memories, dilemmas, the gathering and the story.
#include "sim/queries/hearts.hpp"
#include "script/binding.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/portrayal.hpp"
#include "sim/text/speech.hpp"
#include "sim/text/story.hpp"
#include "sim/text/years.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

int heart(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId id = check_person(lua);
    const Person& person = world.people[id];
    const Portrayal page = portray(world, id);
    lua_newtable(lua);
    set_text(lua, "full_name", full_name(world.content, soul_of(world, person)));
    set_text(lua, "about", page.who + " " + page.feels);
    if (person.heart.wish.want) {
        set_text(lua, "want", world.content[person.heart.wish.want].id);
    }
    set_flag(lua, "promised", person.heart.wish.promised);
    if (const Heirloom* heirloom = heirloom_carried(world, person)) {
        set_text(lua, "heirloom", heirloom->name);
    }
    push_list(lua, person.heart.memories, [&](const Recollection& memory) {
        set_text(lua, "id", world.content[memory.memory].id);
        set_text(lua, "text", page.memories.at(&memory - person.heart.memories.data()));
        set_flag(lua, "fresh", world.now < memory.fresh_until);
    });
    lua_setfield(lua, -2, "memories");
    return 1;
}

int line_of(lua_State* lua) {
    const World& world = world_of(lua);
    const EntityId speaker = check_person(lua);
    const auto occasion = check_word<Occasion>(lua, 2, "occasion");
    const EntityId listener = entity_or_none(lua, 3);
    const bool is_heard = (is_member(world, speaker) || is_member(world, listener)) &&
                          (!listener || world.people.has(listener)) &&
                          world.is_alive(player_of(world));
    const std::optional<Utterance> said =
        is_heard ? Phrasebook().utter(world, occasion, speaker, listener,
                                      luaL_optstring(lua, 4, ""), true)
                 : std::nullopt;
    if (!said) {
        return 0;
    }
    push_text(lua, said->say);
    push_text(lua, world.content[said->line].id);
    return 2;
}

int speak_to(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::Speak{check_entity(lua, 1), entry_at<TalkTopic>(lua, 2)}));
}

int leave_with(lua_State* lua) {
    return push_outcome(
        lua, command_from(lua, command::Remember{check_person(lua), entry_at<Memory>(lua, 2),
                                                 entity_or_none(lua, 3)}));
}

int put_to_band(lua_State* lua) {
    return push_outcome(lua, command_from(lua, command::PutDilemma{player_of(world_of(lua)),
                                                                   entry_at<Dilemma>(lua, 1)}));
}

int gathering(lua_State* lua) {
    const World& world = world_of(lua);
    const std::optional<GatheringPlace> place = gathering_place(world, own_band(world).camp);
    if (!place) {
        return 0;
    }
    lua_newtable(lua);
    set_place(lua, place->camp);
    set_whole(lua, "in_days", days_until_gathering(world));
    return 1;
}

int story(lua_State* lua) {
    const World& world = world_of(lua);
    const Chronicle& chronicle = own_band(world).chronicle;
    lua_newtable(lua);
    push_list(lua, tell_years(world.content, chronicle, world.now), [&](const YearTold& year) {
        set_whole(lua, "year", year.year);
        set_text(lua, "text", year.text);
    });
    lua_setfield(lua, -2, "years");
    push_list(lua, chronicle.places, [&](const NamedPlace& named) {
        set_text(lua, "name", named.name);
        set_place(lua, named.place);
    });
    lua_setfield(lua, -2, "places");
    push_list(lua, chronicle.paintings, [&](const Painting& painting) {
        set_text(lua, "text",
                 annal_text(world.content, chronicle, chronicle.annals.at(painting.annal)));
        set_place(lua, painting.place);
    });
    lua_setfield(lua, -2, "paintings");
    lua_newtable(lua);
    for (SoulIndex index = 0; index < std::ssize(chronicle.souls); ++index) {
        if (!chronicle.souls[index].is_member()) {
            set_text(lua, chronicle.souls[index].name.c_str(),
                     epitaph(world.content, chronicle, index));
        }
    }
    lua_setfield(lua, -2, "epitaphs");
    return 1;
}

} // namespace

std::span<const luaL_Reg> heart_methods() {
    static constexpr std::array<luaL_Reg, 3> methods{
        {{"heart", sealed<heart>}, {"line", guarded<line_of>}, {"remember", guarded<leave_with>}}};
    return methods;
}

void add_hearts(lua_State* lua) {
    constexpr auto functions = std::to_array<luaL_Reg>({{"speak", guarded<speak_to>},
                                                        {"put_dilemma", guarded<put_to_band>},
                                                        {"gathering", sealed<gathering>},
                                                        {"story", sealed<story>},
                                                        {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
