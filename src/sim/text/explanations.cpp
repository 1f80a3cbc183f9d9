#include "sim/text/explanations.hpp"
#include "core/text.hpp"
#include "sim/queries/wording.hpp"
#include <fmt/ranges.h>

namespace ochre {
namespace {

/// The plants and deposits with the tag, each with where and when it is found.
std::string sources_of(const Content& content, TagId tag, BiomeId here) {
    constexpr std::size_t most = 3;
    std::vector<std::string> lines;
    for (const Feature* feature : features_from(content, tag, here)) {
        if (lines.size() < most) {
            lines.push_back(whereabouts(content, *feature, here));
        }
    }
    return fmt::format("{}", fmt::join(lines, "; "));
}

} // namespace

std::vector<const Feature*> features_from(const Content& content, TagId tag, BiomeId here) {
    std::vector<const Feature*> features = features_with(content, tag);
    std::ranges::stable_partition(features,
                                  [&](const Feature* one) { return contains(one->biomes, here); });
    return features;
}

std::string whereabouts(const Content& content, const Feature& feature, BiomeId here) {
    constexpr std::size_t most = 3;
    std::vector<std::string> biomes;
    for (const BiomeId biome : feature.biomes) {
        biomes.insert(biome == here ? biomes.begin() : biomes.end(),
                      lower_case(content[biome].name));
    }
    if (biomes.size() > most + 1) {
        biomes.resize(most);
        biomes.push_back(content.text("found.elsewhere"));
    }
    const std::array grounds{
        std::pair{feature.open_per_ha, "open"}, std::pair{feature.wood_per_ha, "wood"},
        std::pair{feature.bank_per_ha, "bank"}, std::pair{feature.hill_per_ha, "hill"}};
    const std::string ground =
        std::ranges::max(grounds, {}, [](const auto& one) { return one.first; }).second;
    const bool all_year = feature.ripe_from_day == 1 && feature.ripe_to_day == 365;
    return content.text(all_year ? "found.always" : "found.in_season",
                        {{"name", feature.name},
                         {"ground", content.text("found." + ground)},
                         {"biomes", list_text(content, biomes)},
                         {"from", content.day_text(feature.ripe_from_day)},
                         {"to", content.day_text(feature.ripe_to_day)}});
}

std::string explain(const Content& content, const Refusal& refusal, BiomeId here) {
    if (const CraftId craft = refusal.action ? content.recipes.craft_of[refusal.action] : CraftId{};
        craft && refusal.why == Why::undiscovered) {
        return content.text("refusal.needs_craft", {{"craft", content[craft].name}});
    }
    if (refusal.action) {
        const std::string key = "forbids." + content[refusal.action].id;
        if (std::string own = content.text(key); own != key) {
            return own;
        }
    }
    return content.text(
        "refusal." + std::string(name_of(refusal.why)),
        {{"thing", refusal.tag ? content[refusal.tag].name : ""},
         {"where", refusal.why == Why::no_source || refusal.why == Why::not_in_season
                       ? sources_of(content, refusal.tag, here)
                       : ""},
         {"item", refusal.stack.item ? content[refusal.stack.item].name : ""},
         {"count", std::to_string(refusal.stack.count)}});
}

} // namespace ochre
