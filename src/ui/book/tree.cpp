#include "ui/book/tree.hpp"

#include "core/overloaded.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/phrases.hpp"

namespace ochre {
namespace {

/// How far down the parts of parts are followed.
constexpr int deepest = 5;
constexpr std::size_t most_sources = 4;

class Tree {
public:
    Tree(const Content& content, BiomeId here)
        : content_(content), recipes_(content.recipes), here_(here) {}

    void grow(ItemId item) {
        head("handbook.comes_from", !recipes_.makers[item].empty());
        for (const ActionId way : recipes_.makers[item]) {
            add_way(way, 0, way == recipes_.makers[item].front() ? deepest : 1);
        }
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
        for (const ActionId way : recipes_.builders[structure]) {
            add_way(way, 0, way == recipes_.builders[structure].front() ? deepest : 1);
        }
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

    std::vector<Branch> rows;

private:
    void head(std::string_view key, bool wanted) {
        if (wanted) {
            rows.push_back({.text = content_.text(key), .heading = true});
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
            const std::vector<ActionId>& ways = recipes_.makers[input.item];
            rows.back().note = ways.empty() ? "" : content_[ways.front()].name;
            if (!ways.empty() && levels > 1 && !contains(shown_, input.item)) {
                shown_.push_back(input.item);
                add_needs(content_[ways.front()], depth + 1, levels - 1);
            }
        }
        for (const TagId tag : action.tools) {
            if (const std::vector<ItemId>& tools = recipes_.tools[tag]; !tools.empty()) {
                rows.push_back({depth, content_[tools.front()].model,
                                content_.text("pack.with", {{"tool", content_[tag].name}}), "",
                                tools.front()});
            }
        }
        add_place(action, depth, depth <= 1 ? most_sources : 1);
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
            std::vector<const Feature*> features = features_with(content_, action.tag);
            std::ranges::stable_partition(
                features, [&](const Feature* one) { return contains(one->biomes, here_); });
            for (const Feature* feature : features) {
                add({depth, feature->model, whereabouts(content_, *feature)});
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

    const Content& content_;
    const Recipes& recipes_;
    BiomeId here_;
    /// Each part's own parts are shown once.
    std::vector<ItemId> shown_;
};

} // namespace

std::vector<Branch> tree_of(const Content& content, const Topic& topic, BiomeId here) {
    Tree tree(content, here);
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
