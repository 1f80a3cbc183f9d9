#include "sim/state/lot.hpp"

#include "content/content.hpp"

namespace ochre {
namespace {

/// Lots that differ by more than this in decay are kept apart.
constexpr double as_fresh = 0.15;

} // namespace

bool is_sound(const Lot& lot) {
    return is_sound(lot.stack()) && lot.wear >= 0 && lot.wear < 1 && lot.decay >= 0 &&
           lot.decay < 1 && lot.heirloom >= 0 && lot.heirloom <= largest_stack &&
           ((!lot.worn && lot.heirloom == 0) || lot.count == 1);
}

int count_of(const Lots& lots, ItemId item) {
    int count = 0;
    for (const Lot& lot : lots) {
        count = std::min(largest_stack, count + (lot.item == item ? lot.count : 0));
    }
    return count;
}

double weight_of(const Content& content, const Lots& lots) {
    double kg = 0;
    for (const Lot& lot : lots) {
        kg += lot.count * content[lot.item].mass_kg;
    }
    return kg;
}

void add_to(Lots& lots, Lot lot) {
    const auto like = std::ranges::find_if(lots, [&](const Lot& held) {
        return held.item == lot.item && held.grade == lot.grade && !held.worn && !lot.worn &&
               held.heirloom + lot.heirloom == 0 && (held.wear == 0 || lot.wear == 0) &&
               std::abs(held.decay - lot.decay) < as_fresh;
    });
    if (like == lots.end()) {
        lots.push_back(lot);
        return;
    }
    like->decay = (like->decay * like->count + lot.decay * lot.count) / (like->count + lot.count);
    like->wear = std::max(like->wear, lot.wear);
    like->count = std::min(largest_stack, like->count + lot.count);
}

Lot split_off(Lots& lots, std::size_t index, int count) {
    Lot part = lots.at(index);
    part.worn = false;
    if (count < part.count) {
        lots[index].count -= count;
        part.count = count;
        part.wear = 0;
    } else {
        lots.erase(lots.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return part;
}

Lots take_from(Lots& lots, Stack stack) {
    Lots taken;
    while (stack.count > 0 && count_of(lots, stack.item) > 0) {
        const auto first = std::ranges::min_element(lots, {}, [&](const Lot& lot) {
            return std::tuple(lot.item != stack.item, lot.heirloom > 0, lot.worn, -lot.decay);
        });
        stack.count -= taken.emplace_back(split_off(lots, first - lots.begin(), stack.count)).count;
    }
    return taken;
}

std::size_t find_lot(std::span<const Lot> lots, const LotName& name) {
    std::size_t best = lots.size();
    double least = 3;
    for (std::size_t i = 0; i < lots.size(); ++i) {
        const Lot& lot = lots[i];
        const double unlike = std::abs(lot.wear - name.wear) + std::abs(lot.decay - name.decay);
        if (lot.item == name.item && lot.grade == name.grade && lot.worn == name.worn &&
            unlike < least) {
            best = i;
            least = unlike;
        }
    }
    return best;
}

} // namespace ochre
