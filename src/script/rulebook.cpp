#include "script/rulebook.hpp"

#include "content/formats/widgets.hpp"
#include "content/load.hpp"
#include "script/mod_rules.hpp"

#include <list>

namespace ochre {
namespace {

using script::ModRules;
using script::Role;

std::vector<std::string> mods_with_rules(const Content& content) {
    std::vector<std::string> mods(content.rules.size());
    std::ranges::transform(content.rules, mods.begin(), &RulesFile::mod);
    mods.erase(std::ranges::unique(mods).begin(), mods.end());
    return mods;
}

/// Each mod has its say in load order.
class LuaRules final : public Rules {
public:
    explicit LuaRules(World& world) {
        for (const std::string& mod : mods_with_rules(world.content)) {
            mods_.emplace_back(world.content, mod, &world);
        }
    }

    Turns next_due() const override {
        Turns due = never;
        for (const ModRules& mod : mods_) {
            due = std::min(due, mod.next_due());
        }
        return due;
    }

    void run_systems() override { std::ranges::for_each(mods_, &ModRules::run_systems); }

    void hear(const Event& event) override {
        for (ModRules& mod : mods_) {
            mod.hear(event);
        }
    }

    bool allows(EntityId person, ActionId action, const Target& target) const override {
        return std::ranges::all_of(
            mods_, [&](ModRules& mod) { return mod.allows(person, action, target); });
    }

    std::optional<Prompting> prompts(EntityId person, Id<Drive> drive) const override {
        for (ModRules& mod : mods_) {
            if (const std::optional<Prompting> told = mod.prompts(person, drive)) {
                return told;
            }
        }
        return std::nullopt;
    }

    Measured measures() const override {
        Measured all;
        for (ModRules& mod : mods_) {
            mod.add_measures(all);
        }
        return all;
    }

    PanelValues values(Id<Panel> panel) const override {
        PanelValues all;
        for (ModRules& mod : mods_) {
            mod.add_values(panel, all);
        }
        return all;
    }

private:
    mutable std::list<ModRules> mods_;
};

class LuaRulebook final : public Rulebook {
public:
    std::shared_ptr<Rules> open(World& world) const override {
        return std::make_shared<LuaRules>(world);
    }
};

void add_clicks(const Widget& widget, std::vector<std::string>& clicks) {
    clicks.insert(clicks.end(), widget.click.empty() ? 0 : 1, widget.click);
    for (const Widget& child : widget.children) {
        add_clicks(child, clicks);
    }
}

void check_handled(const Content& content, const std::list<ModRules>& mods, Problems& problems) {
    const auto is_handled = [&](Role role, const std::string& name) {
        return std::ranges::any_of(mods,
                                   [&](const ModRules& mod) { return mod.handles(role, name); });
    };
    for (const Species& species : content.all<Species>()) {
        if (!species.behaviour.empty() && !is_handled(Role::behaviour, species.behaviour)) {
            problems.add(fmt::format(
                "species.{0}: no rules define its behaviour '{1}'; "
                R"(add mod.behaviour("{1}", ...) to a file that mod.toml lists under rules)",
                species.id, species.behaviour));
        }
    }
    for (const Drive& drive : content.all<Drive>()) {
        if (drive.does == Urge::script && !is_handled(Role::drive, drive.id)) {
            problems.add(fmt::format(
                R"(drive.{0}: no rules answer it; add mod.drive("{0}", ...) to a file that mod.toml lists under rules)",
                drive.id));
        }
    }
    for (const Panel& panel : content.all<Panel>()) {
        std::vector<std::string> clicks;
        if (panel.root) {
            add_clicks(*panel.root, clicks);
        }
        for (const std::string& click : clicks) {
            if (!is_handled(Role::click, panel.id + "." + click)) {
                problems.add(fmt::format(
                    R"({}: nothing handles the click '{}'; add it to mod.panel("{}", ...))",
                    panel.layout.path.string(), click, panel.id));
            }
        }
    }
}

} // namespace

void add_rulebook(Content& content, Problems& problems) {
    const std::size_t before = problems.lines().size();
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            problems.add(error.what());
        }
    };
    std::list<ModRules> mods;
    for (const std::string& mod : mods_with_rules(content)) {
        attempt([&] { mods.emplace_back(content, mod, nullptr); });
    }
    if (problems.lines().size() == before) {
        check_handled(content, mods, problems);
    }
    const script::Sandbox parser({.content = content, .budget = {10'000'000, 64 * megabyte}});
    for (const Cutscene& scene : content.all<Cutscene>()) {
        attempt([&] {
            parser.run(scene.source.path,
                       [&](lua_State* lua) { script::push_chunk(lua, scene.source); });
        });
    }
    if (!content.rules.empty()) {
        content.rulebook = std::make_shared<LuaRulebook>();
    }
}

Content load_with_rules(const std::vector<Path>& folders, const std::set<EntryName>& stand_ins) {
    Content content = load_content(folders, stand_ins);
    Problems problems;
    add_rulebook(content, problems);
    problems.throw_if_any();
    return content;
}

} // namespace ochre
