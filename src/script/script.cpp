#include "script/script.hpp"

#include "script/sandbox.hpp"

#include <ostream>

namespace ochre {
namespace {

/// The steps start afresh whenever it waits.
constexpr script::Budget budget{1'000'000'000, 512 * megabyte};

} // namespace

void run_script(Simulation& simulation, std::string_view source, const std::string& name,
                std::ostream& output) {
    const script::Sandbox sandbox(
        {.content = simulation.view().content,
         .print = [&](std::string_view line) { output << line << '\n'
                                                      << std::flush; },
         .simulation = &simulation,
         .may_wait = true,
         .budget = budget});
    sandbox.run(name, [&](lua_State* lua) {
        script::push_chunk(lua, {name, std::string(source)});
        lua_call(lua, 0, 0);
    });
}

} // namespace ochre
