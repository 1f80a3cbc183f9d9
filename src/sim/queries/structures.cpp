#include "sim/queries/structures.hpp"

namespace ochre {

bool serves_as(const World& world, const Built& built, TagId tag) {
    const Structure& structure = world.content[built.structure];
    return contains(structure.tags, tag) ||
           (built.is_burning(world.now) && contains(structure.burning_tags, tag));
}

double soundness(const World& world, const Built& built) {
    const double lasts_days = world.content[built.structure].lasts_days;
    return lasts_days > 0
               ? std::max(0.0, 1 - ratio(world.now - built.tended_at, one_day) / lasts_days)
               : 1;
}

bool is_ashes(const World& world, const Built& built) {
    return world.content[built.structure].burns_h > 0 && !built.is_burning(world.now);
}

bool is_by_torch(const World& world, Vec2 place) {
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return world.now < row.component.torch_until &&
               distance(world.place_of(row.id), place) < world.balance.herds.torch_wards_m;
    });
}

bool is_warded(const World& world, Vec2 place) {
    return std::ranges::any_of(world.built, [&](const auto& row) {
        return row.component.is_burning(world.now) &&
               distance(world.place_of(row.id), place) <
                   world.content[row.component.structure].wards_m;
    });
}

bool is_sheltered(const World& world, Vec2 place) {
    return world.land.caves().over(place) != nullptr ||
           std::ranges::any_of(world.built, [&](const auto& row) {
               return distance(world.place_of(row.id), place) <
                      world.content[row.component.structure].shelters_m;
           });
}

int stock_left(const World& world, Cell plot) {
    const Feature* feature = world.land.plot(plot).feature;
    if (feature == nullptr || !feature->is_in_season(world.now)) {
        return 0;
    }
    const auto harvest = world.harvests.find(plot);
    const bool whole = harvest == world.harvests.end() || harvest->second.regrown_at <= world.now;
    return whole ? feature->stock : std::max(0, feature->stock - harvest->second.taken);
}

} // namespace ochre
