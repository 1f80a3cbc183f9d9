#include "sim/text/story.hpp"
#include <fmt/format.h>

namespace ochre {

std::string soul_text(const Content& content, const Chronicle& chronicle, SoulIndex index,
                      Turns now) {
    const Soul& soul = chronicle.souls.at(index);
    const Turns last = std::clamp(std::min(soul.died, soul.left), Turns{}, now);
    const std::string_view gone = soul.died == never ? "chronicle.gone" : "chronicle.dead";
    std::string text = content.text(soul.is_member() ? "chronicle.living" : gone,
                                    {{"age", std::to_string((last - soul.born) / one_year)},
                                     {"year", std::to_string(date_of(last).year)}});
    for (const auto& [key, kin] :
         {std::pair{"chronicle.mate", soul.mate}, {"chronicle.father", soul.father}}) {
        text += kin != no_soul ? content.text(key, {{"name", chronicle.souls.at(kin).name}}) : "";
    }
    return text;
}

std::vector<Descent> family_tree(const Chronicle& chronicle) {
    std::vector<Descent> rows;
    std::vector<Descent> waiting{{no_soul, -1}};
    while (!waiting.empty()) {
        const Descent parent = waiting.back();
        waiting.pop_back();
        if (parent.soul != no_soul) {
            rows.push_back(parent);
        }
        for (auto i = static_cast<SoulIndex>(chronicle.souls.size()); i-- > 0;) {
            if (chronicle.souls[i].mother == parent.soul) {
                waiting.push_back({i, parent.depth + 1});
            }
        }
    }
    return rows;
}

std::vector<Series> charts_of(const Chronicle& chronicle) {
    const auto chart = [&](std::string_view key, auto Tally::*measure) {
        Series series{key, 1};
        for (const Tally& tally : chronicle.tallies) {
            series.most = std::max(series.most, 1.0 * (tally.*measure));
        }
        for (const Tally& tally : chronicle.tallies) {
            const Turns first = chronicle.tallies.front().turn;
            series.points.push_back(
                {ratio(tally.turn - first,
                       std::max(one_day, chronicle.tallies.back().turn - first)),
                 tally.*measure / series.most});
        }
        return series;
    };
    return {chart("chronicle.alive", &Tally::alive), chart("chronicle.food", &Tally::food_days),
            chart("chronicle.fat", &Tally::fat_kg)};
}

std::string series_text(const Content& content, const Series& series) {
    return content.text(series.key,
                        {{"most", series.most < 100 ? fmt::format("{:.3g}", series.most)
                                                    : fmt::format("{:.0f}", series.most)}});
}

} // namespace ochre
