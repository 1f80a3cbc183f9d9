#include "script/binding.hpp"
#include "script/tables.hpp"
#include "sim/door/commands.hpp"
#include "sim/text/explanations.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

/// Holds the flag up until the listeners are done, or one fails.
class Listening {
public:
    explicit Listening(Link& link) : link_(link) { link_.in_listener = true; }
    ~Listening() { link_.in_listener = false; }
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;

private:
    Link& link_;
};

} // namespace

void deliver(lua_State* lua, const Event& event) {
    if (event.is<event::Died>()) {
        // Brings the handle up to date, for when the carcass is gone.
        push_handle(lua, event.subject);
        lua_pop(lua, 1);
    }
    // A copy, since a listener may add another.
    const std::vector<int> listeners = link_of(lua).listeners[event.kind()];
    for (const int listener : listeners) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, listener);
        push_event(lua, event);
        lua_call(lua, 1, 0);
    }
}

void deliver_events(lua_State* lua) {
    constexpr int longest_chain = 1000;
    Link& link = link_of(lua);
    if (link.in_listener) {
        return;
    }
    const Listening listening(link);
    for (int round = 0; link.simulation->has_events(); ++round) {
        if (round == longest_chain) {
            throw Error("listeners keep raising the events that call them, and no turn passes");
        }
        for (const Event& event : link.simulation->take_events()) {
            if (link.overhear) {
                link.overhear(event);
            }
            deliver(lua, event);
        }
    }
}

Outcome command_from(lua_State* lua, const Command& command) {
    constexpr int most_in_a_turn = 2000;
    constexpr std::int64_t steps_for_one = 200;
    Link& link = link_of(lua);
    const Turns now = world_of(lua).now;
    if (link.read_only) {
        throw Error("this function only answers a question, and can't change the world");
    }
    link.steps_left -= steps_for_one;
    if (link.inside != nullptr) {
        link.commands = {now, link.commands.first == now ? link.commands.second + 1 : 1};
        if (link.commands.second > most_in_a_turn) {
            throw Error(fmt::format(
                "over {} changes in one turn; do handlers keep raising the events that call them?",
                most_in_a_turn));
        }
        note_handles(lua);
        return apply_command(*link.inside, command);
    }
    const Outcome outcome = link.simulation->apply(command);
    if (link.may_wait) {
        deliver_events(lua);
    }
    return outcome;
}

int push_outcome(lua_State* lua, const Outcome& outcome) {
    lua_pushboolean(lua, outcome.refusal ? 0 : 1);
    if (!outcome.refusal) {
        return 1;
    }
    push_text(lua, explain(world_of(lua).content, outcome.refusal));
    return 2;
}

Outcome command_from(lua_State* lua, const PlayerRequest& request) {
    return command_from(lua, PlayerCommand{player_of(world_of(lua)), request});
}

} // namespace ochre::script
