#include "content/recipes.hpp"

#include "content/content.hpp"
#include <fmt/format.h>
#include <utility>

namespace ochre {
namespace {

constexpr double walk_s = 300;
constexpr double search_s = 1500;
constexpr double hunt_s = 1800;
/// The share of a tool or a workplace that one job is charged with.
constexpr double upkeep = 0.1;

/// Lowers each cost to what some action can do it for, until none falls any more.
class Costing {
public:
    Costing(const Content& content, Recipes& recipes) : content_(content), recipes_(recipes) {
        for (const Action& action : content.all<Action>()) {
            source_s_.values.push_back(source_s(action));
        }
    }

    void settle() {
        constexpr int most_passes = 100;
        for (int pass = 0; pass < most_passes && std::exchange(fell_, false); ++pass) {
            for (const Action& action : content_.all<Action>()) {
                relax(action);
            }
            for (const Item& item : content_.all<Item>()) {
                if (item.spoils_to) {
                    lower(recipes_.item_s[item.spoils_to],
                          recipes_.item_s[content_.id_of(item)] + hunt_s);
                }
            }
        }
    }

private:
    double source_s(const Action& action) const {
        if (action.on != On::feature) {
            return action.on == On::carcass ? hunt_s : 0;
        }
        double least = out_of_reach;
        for (const Feature* feature : features_with(content_, action.tag)) {
            if (feature->stock > 0 || action.deed == Deed::fell) {
                least = std::min(least, feature->patch_m > 0 ? search_s : walk_s);
            }
        }
        return least;
    }

    double tool_s(TagId tag) const {
        double least = out_of_reach;
        for (const ItemId item : recipes_.tools[tag]) {
            least = std::min(least, recipes_.item_s[item]);
        }
        return least;
    }

    double workplace_s(const Action& action) const {
        double least = out_of_reach;
        for (const Structure& structure : content_.all<Structure>()) {
            if (structure.may_serve_as(action.tag) &&
                (action.unattended_h == 0 || structure.batches > 0)) {
                least = std::min(least, recipes_.structure_s[content_.id_of(structure)]);
            }
        }
        return least;
    }

    void relax(const Action& action) {
        const ActionId id = content_.id_of(action);
        double cost =
            action.duration_s / action.chance + source_s_[id] + upkeep * 3600 * action.unattended_h;
        for (const Stack& input : action.inputs) {
            cost += input.count * recipes_.item_s[input.item];
        }
        for (const TagId tool : action.tools) {
            cost += upkeep * tool_s(tool);
        }
        cost += action.on == On::structure ? upkeep * workplace_s(action) : 0;
        cost += action.deed == Deed::mend ? upkeep * tool_s(action.tag) : 0;
        lower(recipes_.action_s[id], cost);
        for (const Stack& output : action.outputs) {
            if (cost / output.count < recipes_.item_s[output.item] &&
                (action.on != On::carcass ||
                 !species_with(content_, action, output.item).empty())) {
                lower(recipes_.item_s[output.item], cost / output.count);
            }
        }
        if (action.builds) {
            lower(recipes_.structure_s[action.builds], cost);
        }
        if (action.deed == Deed::bury) {
            for (const Species& species : content_.all<Species>()) {
                if (species.life.grave) {
                    lower(recipes_.structure_s[species.life.grave], cost);
                }
            }
        }
    }

    void lower(double& cost, double to) {
        if (to < cost) {
            cost = to;
            fell_ = true;
        }
    }

    const Content& content_;
    Recipes& recipes_;
    ById<Action, double> source_s_;
    bool fell_ = true;
};

template <class Entry, class Value>
void size_for(const Content& content, ById<Entry, Value>& table, const Value& value = {}) {
    table.values.assign(content.all<Entry>().entries.size(), value);
}

void link(const Action& action, ActionId id, Recipes& recipes) {
    for (const Stack& output : action.outputs) {
        recipes.makers[output.item].push_back(id);
    }
    for (const Stack& input : action.inputs) {
        recipes.users[input.item].push_back(id);
    }
    for (const TagId tag : action.tools) {
        for (const ItemId tool : recipes.tools[tag]) {
            if (!contains(recipes.users[tool], id)) {
                recipes.users[tool].push_back(id);
            }
        }
    }
    if (action.builds) {
        recipes.builders[action.builds].push_back(id);
    }
}

void link_crafts(const Content& content, Recipes& recipes) {
    size_for(content, recipes.craft_of);
    size_for(content, recipes.keepers);
    for (const Craft& craft : content.all<Craft>()) {
        for (const ActionId action : craft.actions) {
            recipes.craft_of[action] = content.id_of(craft);
        }
        for (const Stack& kept : craft.keeps) {
            recipes.keepers[kept.item].push_back(content.id_of(craft));
        }
    }
}

void rank(const Content& content, Recipes& recipes) {
    for (const Item& item : content.all<Item>()) {
        const ItemId id = content.id_of(item);
        std::ranges::stable_sort(recipes.makers[id], {}, [&](ActionId action) {
            return recipes.action_s[action] / count_in(content[action].outputs, id);
        });
        if (item.keep > 0) {
            recipes.kept.push_back(id);
        }
        if (item.staple && item.kcal > 0) {
            recipes.staples.push_back(id);
        }
    }
    for (const Structure& structure : content.all<Structure>()) {
        std::ranges::stable_sort(recipes.builders[content.id_of(structure)], {},
                                 [&](ActionId action) { return recipes.action_s[action]; });
        if (structure.keep_rank > 0) {
            recipes.camp.push_back(content.id_of(structure));
        }
    }
    for (std::vector<ItemId>& tools : recipes.tools.values) {
        std::ranges::stable_sort(tools, {}, [&](ItemId tool) { return recipes.item_s[tool]; });
    }
    std::ranges::stable_sort(recipes.kept, {}, [&](ItemId id) { return content[id].keep_rank; });
    std::ranges::stable_sort(recipes.staples, {},
                             [&](ItemId id) { return recipes.item_s[id] / content[id].kcal; });
    std::ranges::stable_sort(recipes.camp, {},
                             [&](StructureId id) { return content[id].keep_rank; });
}

bool is_of_use(const Content& content, const Item& item) {
    const ItemId id = content.id_of(item);
    return !content.recipes.users[id].empty() || item.is_edible() || item.is_garment() ||
           item.is_weapon() || item.holds_kg > 0 || item.hauls_kg > 0 ||
           item.hauls_on_snow_kg > 0 || item.bed_clo > 0 || item.spoils_to ||
           std::ranges::count(content.all<Item>(), id, &Item::shoots) > 0;
}

} // namespace

Recipes index_recipes(const Content& content) {
    Recipes recipes;
    size_for(content, recipes.makers);
    size_for(content, recipes.builders);
    size_for(content, recipes.tools);
    size_for(content, recipes.users);
    size_for(content, recipes.item_s, out_of_reach);
    size_for(content, recipes.structure_s, out_of_reach);
    size_for(content, recipes.action_s, out_of_reach);
    for (const Item& item : content.all<Item>()) {
        for (const TagId tag : item.tags) {
            recipes.tools[tag].push_back(content.id_of(item));
        }
    }
    for (const Action& action : content.all<Action>()) {
        link(action, content.id_of(action), recipes);
    }
    link_crafts(content, recipes);
    Costing(content, recipes).settle();
    rank(content, recipes);
    return recipes;
}

std::vector<const Feature*> features_with(const Content& content, TagId tag) {
    std::vector<const Feature*> found;
    const auto search = [&](const auto& catalog) {
        for (const Feature& feature : catalog) {
            if (contains(feature.tags, tag) && !feature.biomes.empty() &&
                feature.open_per_ha + feature.wood_per_ha + feature.bank_per_ha +
                        feature.hill_per_ha + feature.stony_per_ha >
                    0) {
                found.push_back(&feature);
            }
        }
    };
    search(content.all<Plant>());
    search(content.all<Deposit>());
    return found;
}

std::vector<SpeciesId> species_with(const Content& content, const Action& action, ItemId item) {
    std::vector<SpeciesId> found;
    for (const Species& species : content.all<Species>()) {
        if (!species.biomes.empty() && contains(species.carcass_tags, action.tag) &&
            yield_of(species, content[item], 1) > 0) {
            found.push_back(content.id_of(species));
        }
    }
    return found;
}

int yield_of(const Species& species, const Item& item, double size) {
    if (!contains(species.carcass_tags, item.yield.tag)) {
        return 0;
    }
    const double pieces = species.mass_kg * size * size * size * item.yield.share *
                          (item.yield.fattens ? species.fatness : 1) / item.mass_kg;
    // There is a mouthful of flesh on the smallest.
    return static_cast<int>(
        std::clamp(pieces + 0.5, item.flesh && item.yield.share > 0.2 ? 1.0 : 0.0, 1e5));
}

int count_in(const std::vector<Stack>& stacks, ItemId item) {
    const auto stack = std::ranges::find(stacks, item, &Stack::item);
    return stack != stacks.end() ? stack->count : 0;
}

std::vector<std::string> find_dead_ends(const Content& content) {
    std::vector<std::string> lines;
    const auto check = [&]<class Entry>(const ById<Entry, double>& costs, std::string_view cure) {
        for (const Entry& entry : content.all<Entry>()) {
            if (costs[content.id_of(entry)] == out_of_reach) {
                lines.push_back(fmt::format("{}.{} can't be reached from bare hands; {}",
                                            Entry::kind, entry.id, cure));
            }
        }
    };
    check(content.recipes.item_s, "make it the output of an action that can");
    check(content.recipes.structure_s, "have an action that can build it");
    check(content.recipes.action_s, "see to its inputs, tools and place");
    for (const Item& item : content.all<Item>()) {
        if (!is_of_use(content, item)) {
            lines.push_back(fmt::format(
                "item.{} is of no use; make it an input, a tool, food or gear", item.id));
        }
    }
    return lines;
}

} // namespace ochre
