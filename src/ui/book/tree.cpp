#include "ui/book/tree.hpp"

#include "core/overloaded.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/phrases.hpp"

namespace ochre {
namespace {

/// How far down the parts of parts are followed.
constexpr int deepest = 5;
constexpr std::size_t most_sources = 4;

class Tree {
public:
    Tree(const World& world, const Plan& plan)
        : world_(world), person_(world.people[player_of(world)]), content_(world.content),
          recipes_(content_.recipes), here_(biome_here(world)), steps_(plan.steps) {}

    void grow(ItemId item) {
        head("handbook.comes_from", !recipes_.makers[item].empty());
        shown_.push_back(item);
        add_ways(recipes_.makers[item], way_to(item));
        for (const Item& fresh : content_.all<Item>()) {
            if (fresh.spoils_to == item) {
                rows.push_back({0, fresh.model, fresh.name, content_.text("handbook.spoils"),
                                content_.id_of(fresh)});
            }
        }
        head("handbook.used_for", !recipes_.users[item].empty());
        for (const ActionId use : recipes_.users[item]) {
            add_use(use);
        }
    }

    void grow(StructureId structure) {
        head("handbook.comes_from", true);
        const std::vector<ActionId>& ways = recipes_.builders[structure];
        const ActionId planned = taken_of(ways);
        add_ways(ways, planned ? planned : known_of(ways));
        const auto is_use = [&](const Action& action) {
            return action.on == On::structure && content_[structure].may_serve_as(action.tag);
        };
        head("handbook.used_for", std::ranges::any_of(content_.all<Action>(), is_use));
        for (const Action& action : content_.all<Action>()) {
            if (is_use(action)) {
                add_use(content_.id_of(action));
            }
        }
    }

    void grow(ActionId id) {
        const Action& action = content_[id];
        head("handbook.needs", !action.inputs.empty() || !action.tools.empty() || action.tag ||
                                   action.on == On::water);
        add_needs(action, 0, 2);
        head("handbook.gives", !action.outputs.empty() || action.builds);
        for (const Stack& output : action.outputs) {
            add_stack(output, 0);
        }
        if (action.builds) {
            rows.push_back({0, content_[action.builds].model, content_[action.builds].name, "",
                            action.builds});
        }
    }

    void grow(SpeciesId id) {
        const Species& species = content_[id];
        const std::vector<Stack> yields = yields_of(content_, species, 1);
        head("handbook.gives", !yields.empty());
        for (const Stack& part : yields) {
            add_stack(part, 0);
        }
    }

    template <class Kind>
    void grow(Id<Kind> id) {
        const Feature& feature = content_[id];
        const auto is_use = [&](const Action& action) {
            return action.on == On::feature && contains(feature.tags, action.tag);
        };
        head("handbook.gives", std::ranges::any_of(content_.all<Action>(), is_use));
        for (const Action& action : content_.all<Action>()) {
            for (const Stack& output : is_use(action) ? action.outputs : std::vector<Stack>()) {
                add_stack(output, 0);
                rows.back().note = action.name;
            }
        }
    }

    std::vector<Branch> rows;

private:
    void head(std::string_view key, bool wanted) {
        if (wanted) {
            rows.push_back({.text = content_.text(key), .heading = true});
        }
    }

    /// The last of them that the plan has a step of, or none.
    ActionId taken_of(const std::vector<ActionId>& ways) const {
        const auto step = std::find_if(steps_.rbegin(), steps_.rend(), [&](const PlanStep& each) {
            return contains(ways, each.action);
        });
        return step != steps_.rend() ? step->action : ActionId{};
    }

    /// The first that the band knows, or else the first.
    ActionId known_of(const std::vector<ActionId>& ways) const {
        const auto known = std::ranges::find_if(
            ways, [&](ActionId way) { return band_can(world_, own_band(world_), way); });
        if (known != ways.end()) {
            return *known;
        }
        return ways.empty() ? ActionId{} : ways.front();
    }

    ActionId way_to(ItemId item) {
        const std::vector<ActionId>& ways = recipes_.makers[item];
        if (!taken_of(ways)) {
            const Plan own = plan_task(world_, player_of(world_),
                                       {.item = item, .count = count_of(person_, item) + 1}, true);
            steps_.insert(steps_.begin(), own.steps.begin(), own.steps.end());
        }
        const ActionId planned = taken_of(ways);
        return planned ? planned : known_of(ways);
    }

    /// One that they have, or that the plan gets, or else the easiest to come by.
    ItemId tool_for(TagId tag) const {
        if (const Lot* own = tool_with(content_, person_, tag)) {
            return own->item;
        }
        const std::vector<ItemId>& tools = recipes_.tools[tag];
        const auto planned = std::ranges::find_if(tools, [&](ItemId tool) {
            return taken_of(recipes_.makers[tool]) ||
                   std::ranges::count(steps_, tool, &PlanStep::item) > 0;
        });
        return planned != tools.end() ? *planned : tools.front();
    }

    void add_ways(const std::vector<ActionId>& ways, ActionId first) {
        if (first) {
            add_way(first, 0, deepest);
        }
        head("handbook.other_ways", ways.size() > 1);
        for (const ActionId way : ways) {
            if (way != first) {
                add_way(way, 0, 1);
            }
        }
    }

    void add_stack(Stack stack, int depth) {
        rows.push_back(
            {depth, content_[stack.item].model, stack_text(content_, stack), "", stack.item});
    }

    void add_use(ActionId id) {
        rows.push_back({0, icon_for(content_, id), content_[id].name, "", id});
    }

    void add_way(ActionId id, int depth, int levels) {
        const Action& action = content_[id];
        rows.push_back({depth, icon_for(content_, id), action.name,
                        duration_text(content_, span_of(action.duration_s, one_second)), id});
        add_needs(action, depth + 1, levels);
    }

    void add_needs(const Action& action, int depth, int levels) {
        for (const Stack& input : action.inputs) {
            add_stack(input, depth);
            const ActionId way = way_to(input.item);
            rows.back().note = way ? content_[way].name : "";
            if (way && levels > 1 && !contains(shown_, input.item)) {
                shown_.push_back(input.item);
                add_needs(content_[way], depth + 1, levels - 1);
            }
        }
        for (const TagId tag : action.tools) {
            if (const ItemId tool = recipes_.tools[tag].empty() ? ItemId{} : tool_for(tag)) {
                rows.push_back({depth, content_[tool].model,
                                content_.text("pack.with", {{"tool", content_[tag].name}}),
                                content_[tool].name, tool});
            }
        }
        add_place(action, depth, depth <= 1 ? most_sources : 1);
    }

    Topic page_of(const Feature& feature) const {
        const Id<Plant> plant = content_.find<Plant>(feature.id);
        return plant && &content_[plant] == &feature ? Topic(plant)
                                                     : content_.find<Deposit>(feature.id);
    }

    void add_place(const Action& action, int depth, std::size_t most) {
        const std::size_t end = rows.size() + most;
        const auto add = [&](Branch branch) {
            if (rows.size() < end) {
                rows.push_back(std::move(branch));
            }
        };
        if (action.on == On::water) {
            add({depth, {}, content_.text("handbook.by_water")});
        } else if (action.on == On::feature) {
            for (const Feature* feature : features_from(content_, action.tag, here_)) {
                add({depth, feature->model, whereabouts(content_, *feature, here_), "",
                     page_of(*feature)});
            }
        } else if (action.on == On::carcass) {
            const std::vector<SpeciesId> game =
                species_with(content_, action, action.outputs.front().item);
            add({depth, game.empty() ? ModelId{} : content_[game.back()].model,
                 content_.text("handbook.cut_from", {{"thing", content_[action.tag].name}})});
        } else if (action.on == On::structure) {
            for (const Structure& structure : content_.all<Structure>()) {
                if (structure.may_serve_as(action.tag)) {
                    add({depth, structure.model,
                         content_.text("handbook.at", {{"name", structure.name}}), "",
                         content_.id_of(structure)});
                }
            }
        }
    }

    const World& world_;
    const Person& person_;
    const Content& content_;
    const Recipes& recipes_;
    BiomeId here_;
    /// Of the plan, after those of any plans for its parts.
    std::vector<PlanStep> steps_;
    /// Each part's own parts are shown once.
    std::vector<ItemId> shown_;
};

} // namespace

std::vector<Branch> tree_of(const World& world, const Topic& topic, const Plan& plan) {
    Tree tree(world, plan);
    std::visit([&](auto id) { tree.grow(id); }, topic);
    return std::move(tree.rows);
}

const std::string& title_of(const Content& content, const Topic& topic) {
    return std::visit([&](auto id) -> const std::string& { return content[id].name; }, topic);
}

ModelId icon_for(const Content& content, const Topic& topic) {
    const auto of_action = [&](ActionId id) {
        const Action& action = content[id];
        const std::vector<Stack>& stacks = action.outputs.empty() ? action.inputs : action.outputs;
        if (action.builds || !stacks.empty()) {
            return action.builds ? content[action.builds].model
                                 : content[stacks.front().item].model;
        }
        const bool tooled =
            !action.tools.empty() && !content.recipes.tools[action.tools.front()].empty();
        return tooled ? content[content.recipes.tools[action.tools.front()].front()].model
                      : ModelId{};
    };
    return std::visit(Overloaded{of_action, [&](auto id) { return content[id].model; }}, topic);
}

void show_icon(const Page& page, const Box& box, const Toolkit& kit,
               const std::optional<Topic>& topic, ModelId model) {
    if (const ItemId* item = topic ? std::get_if<ItemId>(&*topic) : nullptr) {
        kit.icons.show(page, box, *item);
    } else {
        kit.icons.show(page, box, topic && !model ? icon_for(kit.content, *topic) : model);
    }
}

} // namespace ochre
