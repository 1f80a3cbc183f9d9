#include "ui/book/nature.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/phrases.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

std::string lands_text(const Content& content, const std::vector<BiomeId>& biomes) {
    std::vector<std::string> lands(biomes.size());
    std::ranges::transform(biomes, lands.begin(),
                           [&](BiomeId biome) { return lower_case(content[biome].name); });
    return lands.empty()
               ? ""
               : content.text("handbook.lives_in", {{"lands", list_text(content, lands)}});
}

Habitat told(const World& world, std::string words, const std::optional<Vec2>& nearest,
             std::string_view known, std::string_view unknown) {
    const Vec2 way = nearest.value_or(Vec2{}) - world.place_of(player_of(world));
    words += "\n\n" + world.content.text(nearest ? known : unknown,
                                         {{"far", distance_text(world.content, length(way))},
                                          {"way", way_text(world.content, way)}});
    return {words, nearest};
}

Habitat of_species(const World& world, SpeciesId id) {
    const GameSeen* last = nullptr;
    for (const GameSeen& seen : own_band(world).chart.game) {
        last = seen.species == id && (last == nullptr || seen.when > last->when) ? &seen : last;
    }
    return told(world, lands_text(world.content, world.content[id].biomes),
                last != nullptr ? std::optional(last->place) : std::nullopt, "handbook.last_seen",
                "handbook.not_seen");
}

Habitat of_feature(const World& world, const Feature& feature) {
    constexpr double looks_m = 300;
    const Vec2 here = world.place_of(player_of(world));
    Nearest<std::optional<Vec2>> nearest{looks_m};
    each_cell_near(here, looks_m, plot_m, [&](Cell cell) {
        if (const Plot& plot = world.land.plot(cell);
            plot.feature == &feature && (feature.stock == 0 || stock_left(world, cell) > 0)) {
            nearest.offer(on_map(plot.base), distance(on_map(plot.base), here));
        }
    });
    return told(world, whereabouts(world.content, feature, biome_here(world)), nearest.found,
                "handbook.nearest",
                feature.is_in_season(world.now) ? "handbook.none_near" : "refusal.out_of_season");
}

} // namespace

std::optional<Habitat> habitat_of(const World& world, const Topic& topic) {
    using Found = std::optional<Habitat>;
    return std::visit(
        Overloaded{[&](SpeciesId id) -> Found { return of_species(world, id); },
                   [&](Id<Plant> id) -> Found { return of_feature(world, world.content[id]); },
                   [&](Id<Deposit> id) -> Found { return of_feature(world, world.content[id]); },
                   [](auto /*made*/) -> Found { return std::nullopt; }},
        topic);
}

std::string facts_of(const Content& content, const Species& species) {
    std::string text;
    for (const auto& [key, amount] : {std::pair{"fact.mass", species.mass_kg},
                                      {"fact.runs", species.run_m_s},
                                      {"fact.sees", species.notices_m},
                                      {"fact.smells", species.smells_m},
                                      {"fact.herd", species.herd_max > 1 ? species.herd_max : 0}}) {
        add_clause(text,
                   amount > 0 ? content.text(key, {{"amount", fmt::format("{:g}", amount)}}) : "");
    }
    return text;
}

} // namespace ochre
