#include "sim/queries/structures.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/scarcity.hpp"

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
    return any_near(world, Layer::people, place, world.balance.herds.torch_wards_m,
                    [&](EntityId id) { return world.now < world.people[id].torch_until; });
}

EntityId warding_fire(const World& world, Vec2 place) {
    return nearest_in(world, Layer::structures, place, world.structure_reach_m,
                      [&](EntityId id) {
                          const Built& built = world.built[id];
                          return built.is_burning(world.now) &&
                                 distance(world.place_of(id), place) <
                                     world.content[built.structure].wards_m;
                      })
        .found;
}

bool is_warded(const World& world, Vec2 place) {
    return static_cast<bool>(warding_fire(world, place));
}

double upkeep_of(const World& world, const Built& built) {
    return mix(0.4, 1, ramp(0, 0.5, soundness(world, built)));
}

bool is_anothers(const World& world, EntityId structure, EntityId person) {
    const Built* built = world.built.find(structure);
    return built != nullptr && built->owner != world.people[person].band &&
           world.bands.has(built->owner);
}

int stock_left(const World& world, Cell plot) {
    const Feature* feature = world.land.plot(plot).feature;
    if (feature == nullptr || !feature->is_in_season(world.now) || !bears(world, plot, *feature)) {
        return 0;
    }
    const auto harvest = world.harvests.find(plot);
    const bool whole = harvest == world.harvests.end() || harvest->second.regrown_at <= world.now;
    return whole ? feature->stock : std::max(0, feature->stock - harvest->second.taken);
}

} // namespace ochre
