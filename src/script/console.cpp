#include "script/console.hpp"

#include "script/sandbox.hpp"
#include "script/tables.hpp"

namespace ochre {
namespace {

constexpr const char* console_key = "ochre.console";
constexpr std::size_t most_lines = 400;
/// A turn that passes counts as a step, so one line can wait for about a month.
constexpr script::Budget console_budget{50'000'000, 64 * megabyte};

void call(lua_State* lua, const char* function, const std::string& line) {
    lua_getfield(lua, LUA_REGISTRYINDEX, console_key);
    lua_getfield(lua, -1, function);
    script::push_text(lua, line);
    lua_call(lua, 1, 1);
}

int entity_names(lua_State* lua) {
    return script::push_texts(lua, script::entity_names());
}

} // namespace

Console::Console(Simulation& simulation, std::function<void(const Event&)> overhear)
    : sandbox_(std::make_unique<script::Sandbox>(
          script::Link{.content = simulation.view().content,
                       .print = [this](std::string_view text) { print(text); },
                       .simulation = &simulation,
                       .may_wait = true,
                       .turns_are_steps = true,
                       .overhear = std::move(overhear),
                       .budget = console_budget})) {
    sandbox_->run("console", [](lua_State* lua) {
        constexpr std::array<luaL_Reg, 1> host{{{"entity_names", entity_names}}};
        script::run_prelude(lua, script::prelude::console, host);
        lua_setfield(lua, LUA_REGISTRYINDEX, console_key);
    });
}

Console::~Console() = default;

void Console::print(std::string_view text, Line::Sort sort) {
    for (std::string& line : split(clipped(text, 8000), '\n')) {
        std::ranges::replace(line, '\t', ' ');
        lines_.push_back({std::move(line), sort});
    }
    lines_.erase(lines_.begin(),
                 lines_.end() - static_cast<std::ptrdiff_t>(std::min(lines_.size(), most_lines)));
}

void Console::enter(const std::string& line) {
    print("> " + line, Line::Sort::typed);
    try {
        sandbox_->run("console", [&](lua_State* lua) { call(lua, "enter", line); });
    } catch (const Error& error) {
        print(error.what(), Line::Sort::error);
    }
}

std::vector<std::string> Console::complete(const std::string& line) {
    std::vector<std::string> found;
    try {
        sandbox_->run("console", [&](lua_State* lua) {
            call(lua, "complete", line);
            script::each_value(lua, [&] { found.emplace_back(luaL_checkstring(lua, -1)); });
        });
    } catch (const Error& error) {
        print(error.what(), Line::Sort::error);
    }
    return found;
}

void Console::hear(const Event& event) {
    script::Link& link = sandbox_->link();
    if (link.listeners[event.kind()].empty()) {
        return;
    }
    link.may_wait = false;
    try {
        sandbox_->run("console", [&](lua_State* lua) { script::deliver(lua, event); });
    } catch (const Error& error) {
        print(error.what(), Line::Sort::error);
        link.listeners = {};
    }
    link.may_wait = true;
}

} // namespace ochre
