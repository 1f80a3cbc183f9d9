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

} // namespace

void drop_dependents(std::map<std::string, Tables>& tables, std::set<EntryName>& removed) {
    for (const Dependence& dependence : dependences) {
        const auto is_gone = [&](const std::string& id) {
            return removed.contains({std::string(dependence.on), id});
        };
        for (auto& [id, table] : tables.at(std::string(dependence.kind))) {
            const auto value = std::ranges::find(table.children, dependence.key, &Node::key);
            if (value == table.children.end() || !prune(*value, is_gone)) {
                continue;
            }
            table.children.erase(value);
            if (dependence.vital) {
                removed.insert({std::string(dependence.kind), id});
            }
        }
    }
}

} // namespace ochre
