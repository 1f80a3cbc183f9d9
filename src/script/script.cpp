#include "script/script.hpp"

#include "script/sandbox.hpp"

#include <ostream>

namespace ochre {
namespace {

/// The steps start afresh whenever it waits.
constexpr script::Budget script_budget{1'000'000'000, 512 * megabyte};

} // namespace

void run_script(Simulation& simulation, std::string_view source, const std::string& name,
                std::ostream& output) {
    const script::Sandbox sandbox(
        {.content = simulation.view().content,
         .print = [&](std::string_view line) { output << line << '\n'
                                                      << std::flush; },
         .simulation = &simulation,
         .may_wait = true,
         .budget = script_budget});
    std::string failures;
    sandbox.link().overhear = [&](const Event& event) {
        if (event.is<event::RuleFailed>() && sandbox.link().listeners[event.kind()].empty()) {
            failures += (failures.empty() ? "" : "\n") + field_of<std::string>(event);
        }
    };
    try {
        sandbox.run(name, [&](lua_State* lua) {
            script::push_chunk(lua, {name, std::string(source)});
            lua_call(lua, 0, 0);
        });
    } catch (const Error& error) {
        throw Error(failures + (failures.empty() ? "" : "\n") + error.what());
    }
    if (!failures.empty()) {
        throw Error(failures);
    }
}

} // namespace ochre
