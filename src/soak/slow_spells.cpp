#include "soak/slow_spells.hpp"

#include <algorithm>
#include <utility>

namespace ochre {

void SlowSpellFinder::note(const std::map<std::string, double>& seconds, double people) {
    // The animals round even a lone person cost as much as a head more.
    const double heads = people + 1;
    Cost cost;
    double most = 0;
    for (const auto& [system, so_far] : seconds) {
        const double taken = so_far - std::exchange(seconds_[system], so_far);
        cost.seconds_a_head += taken / heads;
        cost.system = taken > most ? system : cost.system;
        most = std::max(most, taken);
    }
    // A world in which all have died is no measure of the usual.
    costs_.push_back(people > 0 ? cost : Cost{});
}

std::vector<SlowSpell> SlowSpellFinder::spells() const {
    std::vector<double> sorted;
    for (const Cost& cost : costs_) {
        if (cost.seconds_a_head > 0) {
            sorted.push_back(cost.seconds_a_head);
        }
    }
    std::ranges::sort(sorted);
    // Less than the median, since a world may have been slow for most of its run.
    const double usual = sorted.empty() ? 1 : sorted[sorted.size() / 3];
    const double days = ratio(stretch, one_day);
    std::vector<SlowSpell> spells;
    double day = 0;
    for (const Cost& cost : costs_) {
        if (const double times = cost.seconds_a_head / usual; times >= slow_from) {
            if (spells.empty() || spells.back().to_day != day) {
                spells.push_back({day});
            }
            SlowSpell& spell = spells.back();
            spell.to_day = day + days;
            spell.system = times > spell.times ? cost.system : spell.system;
            spell.times = std::max(spell.times, times);
        }
        day += days;
    }
    return spells;
}

} // namespace ochre
