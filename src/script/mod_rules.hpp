/// One mod's rules, loaded into a Lua state of their own. That state remembers nothing between
/// calls.
#pragma once

#include "script/sandbox.hpp"

#include <set>

namespace ochre::script {

/// What a mod can have one handler for, by name.
enum class Role : std::uint8_t { allows, round, behaviour, values, click, drive, measure };
constexpr auto names_of(Role /*unused*/) {
    return words("allows", "round", "behaviour", "values", "click", "drive", "measure");
}

class ModRules {
public:
    /// Throws an `Error` if they don't load. With no world they are only being checked.
    ModRules(const Content& content, std::string mod, World* world);
    ModRules(const ModRules&) = delete;
    ModRules& operator=(const ModRules&) = delete;
    ~ModRules() = default;

    bool handles(Role role, const std::string& name) const {
        return handlers_.contains({role, name});
    }
    Turns next_due() const;
    void run_systems();
    void hear(const Event& event);
    bool allows(EntityId person, ActionId action, const Target& target);
    std::optional<Prompting> prompts(EntityId person, Id<Drive> drive);
    void add_measures(Measured& measured);
    void add_values(Id<Panel> panel, PanelValues& values);

private:
    /// A reference in Lua's registry, which is the same whenever the same source is loaded.
    using Handler = int;
    /// Is given the handler on top of the stack, and calls it.
    using Call = std::function<void(lua_State*)>;

    static ModRules& of(lua_State* lua) { return *static_cast<ModRules*>(link_of(lua).host); }
    static int check_loading(lua_State* lua);
    static int add_handler(lua_State* lua);
    static int add_system(lua_State* lua);
    static int push_saved(lua_State* lua);
    static int roll(lua_State* lua);
    static int push_module(lua_State* lua);

    void load(lua_State* lua);
    void push_source(lua_State* lua, const LuaSource& source);
    bool is_stopped(Handler handler) const;
    void act(Handler handler, const Call& call);
    void act(Role role, const std::string& name, const Call& call);
    void ask(Role role, const std::string& name, const Call& call);
    void run(Handler handler, bool read_only, const Call& call);
    void report(const Error& error);

    std::string mod_;
    World* world_;
    Sandbox sandbox_;
    std::uint64_t source_hash_ = 0;
    bool loading_ = true;
    int depth_ = 0;
    /// What was put in `mod.saved` while loading.
    std::string defaults_;
    std::map<std::pair<Role, std::string>, Handler> handlers_;
    std::vector<std::pair<Turns, Handler>> systems_;
    /// A question that fails can't change the state, so it is asked again, but reported only once.
    std::set<Handler> reported_;
};

} // namespace ochre::script
