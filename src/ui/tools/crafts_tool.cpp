/// The crafting graph round one item: what it is made from, and what is made from it.
#include "sim/physics/boats.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/tools_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

constexpr std::size_t most_in_a_column = 13;

struct Knot {
    /// Just one of the two.
    ItemId item;
    ActionId action;
    /// In the column to its left, each with whether that is only a tool.
    std::vector<std::pair<std::size_t, bool>> from;
};

using Column = std::vector<Knot>;

/// Its place in the column, or none if that is full.
std::optional<std::size_t> place_item(Column& column, ItemId item) {
    if (std::ranges::count(column, item, &Knot::item) == 0 && column.size() < most_in_a_column) {
        column.push_back({item});
    }
    const auto found = std::ranges::find(column, item, &Knot::item);
    return found != column.end() ? std::optional<std::size_t>(found - column.begin())
                                 : std::nullopt;
}

/// Inputs, makers, the item, users and their outputs.
std::array<Column, 5> graph_of(const Content& content, ItemId item, std::size_t first_user) {
    std::array<Column, 5> columns;
    auto& [inputs, makers, middle, users, outputs] = columns;
    const Recipes& recipes = content.recipes;
    middle.push_back({item});
    for (const ActionId id : std::span(recipes.makers[item])
                                 .first(std::min(most_in_a_column, recipes.makers[item].size()))) {
        middle.front().from.emplace_back(makers.size(), false);
        Knot& maker = makers.emplace_back(Knot{.action = id});
        std::vector<std::pair<ItemId, bool>> needs;
        for (const Stack& input : content[id].inputs) {
            needs.emplace_back(input.item, false);
        }
        for (const TagId tool : content[id].tools) {
            needs.insert(needs.end(), recipes.tools[tool].empty() ? 0 : 1,
                         {recipes.tools[tool].empty() ? item : recipes.tools[tool].front(), true});
        }
        for (const auto& [needed, is_tool] : needs) {
            if (const std::optional<std::size_t> place = place_item(inputs, needed)) {
                maker.from.emplace_back(*place, is_tool);
            }
        }
    }
    for (std::size_t i = first_user;
         i < recipes.users[item].size() && users.size() < most_in_a_column; ++i) {
        const Action& action = content[recipes.users[item][i]];
        for (const Stack& output : action.outputs) {
            if (const std::optional<std::size_t> place = place_item(outputs, output.item)) {
                outputs[*place].from.emplace_back(users.size(), false);
            }
        }
        users.push_back(
            {.action = content.id_of(action), .from = {{0, count_in(action.inputs, item) == 0}}});
    }
    return columns;
}

class CraftsTool : public Tool {
public:
    using Tool::Tool;

    void try_it() override {
        state.entry = {std::string(Item::kind), item_};
        Tool::try_it();
    }

    void show(const Page& page, const Box& room) override {
        if (content_ != state.bench.content()) {
            content_ = state.bench.content();
            icons_ = content_ ? std::make_unique<Icons>(*content_) : nullptr;
            dead_ends_ = content_ ? find_dead_ends(*content_) : std::vector<std::string>();
            item_ = item_.empty() && state.entry.kind == Item::kind ? state.entry.id : item_;
        }
        if (!content_ || content_->all<Item>().entries.empty()) {
            return;
        }
        const Content& content = *content_;
        const ItemId item = content.find<Item>(item_) ? content.find<Item>(item_) : busiest();
        const std::size_t users = content.recipes.users[item].size();
        item_ = content[item].id;
        page.region({room.x, room.y, room.width, 28}, "choice", [&] {
            choose(inputs::picker("##item", item_, content.all<Item>().ids(), 15).value_or(item_));
            if (users > most_in_a_column &&
                inputs::flowing_button(
                    text("tools.more_uses", {{"count", std::to_string(users)}}))) {
                first_user_ =
                    first_user_ + most_in_a_column < users ? first_user_ + most_in_a_column : 0;
            }
            ImGui::SameLine();
            inputs::label(text("tools.how_crafts"), ink::ash);
        });
        show_graph(page, {room.x, room.y + 34, room.width, room.height - 60},
                   graph_of(content, item, first_user_));
        page.text({room.x, room.bottom() - 20},
                  page.fitted(dead_ends_.empty() ? text("tools.all_reached")
                                                 : fmt::format("{}", fmt::join(dead_ends_, "; ")),
                              Face::small, room.width),
                  {Face::small, dead_ends_.empty() ? ink::moss : ink::ochre});
    }

private:
    ItemId busiest() const {
        const Recipes& recipes = content_->recipes;
        return content_->id_of(
            *std::ranges::max_element(content_->all<Item>(), {}, [&](const Item& item) {
                return std::min<std::size_t>(6, recipes.makers[content_->id_of(item)].size()) *
                       std::min<std::size_t>(9, recipes.users[content_->id_of(item)].size());
            }));
    }

    void choose(const std::string& id) {
        first_user_ = std::exchange(item_, id) == id ? first_user_ : 0;
    }

    void show_graph(const Page& page, const Box& box, const std::array<Column, 5>& columns) {
        constexpr double width = 204;
        const auto box_of = [&](std::size_t column, std::size_t row) {
            const double rows = static_cast<double>(columns.at(column).size());
            return Box{box.x + static_cast<double>(column) * (box.width - width) / 4,
                       box.middle().y + 38 * (static_cast<double>(row) - rows / 2), width, 34};
        };
        int id = 1000;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            for (std::size_t row = 0; row < columns.at(column).size(); ++row) {
                const Knot& knot = columns.at(column)[row];
                const Box own = box_of(column, row);
                for (const auto& [from, is_tool] : knot.from) {
                    const Box other = box_of(column - 1, from);
                    page.line({other.right(), other.middle().y}, {own.x, own.middle().y},
                              is_tool ? faded(ink::ash, 0.3) : ink::ochre, 1.5);
                }
                page.fill(own,
                          column == 2 || page.is_pointed_at(own)
                              ? ink::red_ochre
                              : faded(knot.item ? ink::thong : ink::soot, 0.7),
                          knot.item ? 8 : 17);
                show_knot(page, own, knot, ++id);
            }
        }
    }

    void show_knot(const Page& page, const Box& box, const Knot& knot, int id) {
        const Content& content = *content_;
        const double left = knot.item ? 38 : 14;
        page.text({box.x + left, box.y + 9},
                  page.fitted(knot.item ? content[knot.item].name : content[knot.action].name,
                              Face::small, box.width - left - 8),
                  {Face::small});
        if (knot.item) {
            icons_->show(page, {box.x + 3, box.y + 2, 30, 30}, knot.item);
        }
        if (const bool clicked = page.is_clicked(box, id); clicked && knot.item) {
            choose(content[knot.item].id);
        } else if (clicked) {
            state.open({std::string(Action::kind), content[knot.action].id});
        }
    }

    std::shared_ptr<const Content> content_;
    std::unique_ptr<Icons> icons_;
    std::vector<std::string> dead_ends_;
    std::string item_;
    std::size_t first_user_ = 0;
};

} // namespace

std::unique_ptr<Tool> crafts_tool(App& app, ToolsState& state) {
    return std::make_unique<CraftsTool>(app, state);
}

} // namespace ochre
