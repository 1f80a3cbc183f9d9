#include "script/director.hpp"

#include "script/sandbox.hpp"
#include "script/tables.hpp"

namespace ochre {
namespace {

using namespace script;

constexpr const char* scene_key = "ochre.scene";
/// For one frame.
constexpr Budget scene_budget{5'000'000, 32 * megabyte};

Theatre& theatre_of(lua_State* lua) {
    return *static_cast<Theatre*>(link_of(lua).host);
}

template <class Entry>
Id<Entry> check_id(lua_State* lua) {
    return link_of(lua).content.get<Entry>(luaL_checkstring(lua, 1));
}

int chunk(lua_State* lua) {
    const Cutscene& scene = link_of(lua).content[check_id<Cutscene>(lua)];
    theatre_of(lua).log("scene: " + scene.id);
    push_chunk(lua, scene.source);
    return 1;
}

int sound(lua_State* lua) {
    theatre_of(lua).play(check_id<Sound>(lua), lua_isnoneornil(lua, 2)
                                                   ? std::nullopt
                                                   : std::optional(check_point(lua, 2)));
    return 0;
}

int key(lua_State* lua) {
    push_text(lua, theatre_of(lua).key_for(luaL_checkstring(lua, 1)));
    return 1;
}

int backdrop(lua_State* lua) {
    lua_pushboolean(lua, theatre_of(lua).raise_backdrop(check_id<Scene>(lua)) ? 1 : 0);
    return 1;
}

int advise(lua_State* lua) {
    lua_pushboolean(
        lua, theatre_of(lua).advise(luaL_checkstring(lua, 1), luaL_optstring(lua, 2, "")) ? 1 : 0);
    return 1;
}

int times(lua_State* lua) {
    lua_pushinteger(lua, theatre_of(lua).times(luaL_checkstring(lua, 1)));
    return 1;
}

/// Calls `read` on a field of the table on top of the stack, if that is a table too.
void with_table(lua_State* lua, const char* field, const auto& read) {
    if (lua_getfield(lua, -1, field) == LUA_TTABLE) {
        read();
    }
    lua_pop(lua, 1);
}

void each_in(lua_State* lua, const char* field, const auto& read) {
    with_table(lua, field, [&] { each_value(lua, read); });
}

Vec3 get_point(lua_State* lua, const char* field) {
    Vec3 point;
    with_table(lua, field, [&] { point = check_point(lua, lua_gettop(lua)); });
    return point;
}

void read_tableau(lua_State* lua, const Path& frame, Tableau& tableau) {
    tableau.fade = std::max(tableau.fade, get_number(lua, "fade"));
    tableau.emblem = std::max(tableau.emblem, get_number(lua, "emblem"));
    with_table(lua, "lens", [&] {
        tableau.lens = {get_point(lua, "eye"), get_point(lua, "target")};
    });
    with_table(lua, "hint", [&] {
        tableau.hint = get_text(lua, "text");
        with_table(lua, "goal", [&] { tableau.goal = check_point(lua, lua_gettop(lua)); });
    });
    with_table(lua, "speech", [&] {
        Tableau::Speech speech{get_text(lua, "speaker"), get_text(lua, "text"), {}, frame};
        each_in(lua, "choices", [&] { speech.choices.emplace_back(luaL_checkstring(lua, -1)); });
        tableau.speech = tableau.speech.value_or(speech);
    });
    each_in(lua, "words", [&] {
        tableau.words.push_back({get_text(lua, "text"), get_text(lua, "face"), get_number(lua, "y"),
                                 get_number(lua, "opacity")});
    });
    each_in(lua, "bursts", [&] {
        tableau.bursts.push_back({get_text(lua, "kind"), get_point(lua, "place"),
                                  get_number(lua, "age"), get_number(lua, "size")});
    });
    each_in(lua, "acts", [&] {
        const std::string clip = get_text(lua, "clip");
        lua_getfield(lua, -1, "who");
        tableau.clips[check_entity(lua, -1)] = clip;
        lua_pop(lua, 1);
    });
}

} // namespace

struct Director::Performance {
    Id<Cutscene> scene;
    Part part = Part::cutscene;
    script::Sandbox sandbox;
    bool holds_player = false;
    bool speaks = false;
};

Director::Director(const Content& content, Theatre& theatre, Simulation* simulation)
    : content_(content), theatre_(theatre), simulation_(simulation) {}

Director::~Director() = default;

void Director::play(Id<Cutscene> scene, Part part) {
    constexpr std::array<luaL_Reg, 6> host{{{"chunk", guarded<chunk>},
                                            {"sound", guarded<sound>},
                                            {"key", guarded<key>},
                                            {"backdrop", guarded<backdrop>},
                                            {"advise", guarded<advise>},
                                            {"times", guarded<times>}}};
    if (!scene) {
        return;
    }
    try {
        Sandbox sandbox({.content = content_,
                         .print = [this](std::string_view line) { theatre_.log(line); },
                         .simulation = simulation_,
                         .host = &theatre_,
                         .budget = scene_budget});
        sandbox.run(content_[scene].source.path, [&](lua_State* lua) {
            run_prelude(lua, prelude::scenes, host);
            lua_getfield(lua, -1, "begin");
            push_text(lua, content_[scene].id);
            lua_call(lua, 1, 0);
            lua_setfield(lua, LUA_REGISTRYINDEX, scene_key);
        });
        performances_.push_back({scene, part, std::move(sandbox), part == Part::cutscene});
        tableau_.holds_player = tableau_.holds_player || part == Part::cutscene;
    } catch (const Error& error) {
        theatre_.report(error.what());
    }
}

bool Director::is_playing(Id<Cutscene> scene) const {
    return std::ranges::count(performances_, scene, &Performance::scene) > 0;
}

bool Director::is_idle() const {
    return performances_.empty();
}

bool Director::perform(Performance& performance, const char* function, double seconds) {
    const Cutscene& scene = content_[performance.scene];
    // Of two that speak, only the first is seen, and so is answered.
    const bool heard = !tableau_.speech;
    const bool had_lens = tableau_.lens.has_value();
    bool goes_on = false;
    try {
        performance.sandbox.run(scene.source.path, [&](lua_State* lua) {
            lua_getfield(lua, LUA_REGISTRYINDEX, scene_key);
            lua_getfield(lua, -1, function);
            lua_pushnumber(lua, seconds);
            answer_&& heard ? lua_pushinteger(lua, *answer_ + 1) : lua_pushnil(lua);
            lua_call(lua, 2, 1);
            if (lua_istable(lua, -1)) {
                read_tableau(lua, scene.frame.path, tableau_);
                goes_on = true;
            }
        });
    } catch (const Error& error) {
        theatre_.report(error.what());
    }
    const bool speaks = heard && tableau_.speech;
    if (std::exchange(performance.speaks, speaks)) {
        answer_.reset();
    }
    performance.holds_player =
        goes_on && (performance.part == Part::cutscene || speaks || (tableau_.lens && !had_lens));
    tableau_.holds_player = tableau_.holds_player || performance.holds_player;
    if (!goes_on) {
        theatre_.log("scene over: " + scene.id);
    }
    return goes_on;
}

void Director::step(double seconds) {
    const bool only_cutscenes =
        std::ranges::count(performances_, Part::cutscene, &Performance::part) > 0;
    tableau_ = {};
    performances_.remove_if([&](Performance& one) {
        return (one.part == Part::cutscene || !only_cutscenes) && !perform(one, "step", seconds);
    });
    answer_.reset();
}

void Director::skip(Id<Cutscene> scene) {
    performances_.remove_if([&](Performance& one) {
        // Of a guide, only what it is saying or showing is cut short.
        const char* function = scene || one.part == Part::cutscene ? "skip" : "hurry";
        return (scene ? one.scene == scene : one.holds_player) && !perform(one, function, 0);
    });
    step(0);
}

void Director::hear(const Event& event) {
    performances_.remove_if([&](const Performance& one) {
        try {
            if (!one.sandbox.link().listeners[event.kind()].empty()) {
                one.sandbox.run(content_[one.scene].source.path,
                                [&](lua_State* lua) { deliver(lua, event); });
            }
            return false;
        } catch (const Error& error) {
            theatre_.report(error.what());
            return true;
        }
    });
}

} // namespace ochre
