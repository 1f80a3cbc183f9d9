#include "content/dependents.hpp"

#include <algorithm>
#include <array>

namespace ochre {
namespace {

struct Dependence {
    std::string_view kind;
    std::string_view key;
    std::string_view on;
    /// Whether the entry goes when the key has nothing left.
    bool vital = true;
    /// Whether the key stands in tables within the entry.
    bool nested = false;
};

/// A kind comes after those that it depends on.
constexpr auto dependences = std::to_array<Dependence>({
    {"craft", "actions", "action"},
    {"craft", "handling", "item"},
    {"craft", "watching", "species", false},
    {"craft", "skill", "skill", false},
    {"craft", "basic_in", "biome", false},
    {"craft", "keeps", "item", false},
    {"craft", "builds", "structure", false},
    {"craft", "does", "action", false},
    {"craft", "after", "craft", false},
    {"plenty", "biomes", "biome"},
    {"plenty", "species", "species"},
    {"plenty", "builds", "structure"},
    {"plenty", "work", "action"},
    {"plenty", "material", "item"},
    {"happening", "biomes", "biome"},
    {"happening", "species", "species"},
    {"happening", "ailment", "ailment"},
    {"goal", "plenty", "plenty"},
    {"goal", "species", "species"},
    {"goal", "structure", "structure"},
    {"goal", "teaches", "craft", false},
    {"goal", "skill", "skill", false},
    {"goal", "after", "goal", false},
    {"scenario", "knows", "craft", false},
    {"scenario", "goal", "goal"},
    {"people", "wears", "item", false},
    {"people", "wares", "item", false},
    {"people", "lacks", "item", false},
    {"people", "crafts", "craft", false},
    {"people", "follows", "plenty", false},
    {"reply", "skill", "skill", false},
    {"species", "fare", "item", false, true},
    {"byname", "species", "species"},
    {"want", "traits", "trait"},
    {"want", "memories", "memory"},
    {"dilemma", "traits", "trait"},
    {"dilemma", "happenings", "happening"},
    {"dilemma", "memories", "memory"},
    {"dilemma", "wants", "want"},
    {"dilemma", "ailment", "ailment", false, true},
    {"dilemma", "skill", "skill", false, true},
    {"dilemma", "memory", "memory", false, true},
    {"dilemma", "byname", "byname", false, true},
    {"line", "traits", "trait"},
    {"line", "happenings", "happening"},
    {"line", "memories", "memory"},
    {"line", "wants", "want"},
    {"line", "peoples", "people"},
    {"topic", "after", "topic"},
});

/// True if that has left nothing of it.
bool prune(Node& value, const auto& is_gone) {
    if (value.type == Node::Type::text) {
        return is_gone(value.text);
    }
    const auto names_the_gone = [&](const Node& child) {
        return is_gone(value.type == Node::Type::table ? child.key : child.text);
    };
    return std::erase_if(value.children, names_the_gone) > 0 && value.children.empty();
}

/// True if the key has gone from the table itself.
bool prune_key(Node& table, const Dependence& dependence, const auto& is_gone) {
    for (Node& child : table.children) {
        if (dependence.nested && child.type == Node::Type::table) {
            prune_key(child, dependence, is_gone);
        }
    }
    const auto value = std::ranges::find(table.children, dependence.key, &Node::key);
    if (value == table.children.end() || !prune(*value, is_gone)) {
        return false;
    }
    table.children.erase(value);
    return true;
}

} // namespace

void drop_dependents(std::map<std::string, Tables>& tables, std::set<EntryName>& removed) {
    const std::size_t before = removed.size();
    for (const Dependence& dependence : dependences) {
        const auto is_gone = [&](const std::string& id) {
            return removed.contains({std::string(dependence.on), id});
        };
        for (auto& [id, table] : tables.at(std::string(dependence.kind))) {
            if (prune_key(table, dependence, is_gone) && dependence.vital) {
                removed.insert({std::string(dependence.kind), id});
            }
        }
    }
    // What has just gone may have dependents that were looked at already.
    if (removed.size() > before) {
        drop_dependents(tables, removed);
    }
}

} // namespace ochre
