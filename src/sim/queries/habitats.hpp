/// Where the seed puts animals. It is a function of the date alone, and what untouched land holds.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Small, middling and large animals are individuals within these distances of people.
inline constexpr std::array individual_within_m{180.0, 800.0, 2000.0};

/// Hunters range widely, and count as a size up.
inline std::int32_t size_class(const Species& species) {
    if (species.medium == Medium::water || species.mass_kg < 12) {
        return species.hunts() || species.has(Habit::scavenges) ? 1 : 0;
    }
    return species.mass_kg >= 100 || species.hunts() ? 2 : 1;
}

/// The side of a square that has an even chance of a herd.
double range_side_m(const Species& species);

/// How far a species that migrates has gone from its summer home.
Vec2 wintering(const World& world, const Species& species);
bool is_migrating_time(Turns now);

struct NaturalHerd {
    /// At this time of year.
    Vec2 home;
    /// 0 if the seed puts nothing in the range.
    int count = 0;
};

NaturalHerd natural_herd(const World& world, const RangeKey& key);
/// Its members, with this year's young among them.
std::vector<Beast> natural_beasts(const World& world, const Species& species, int count);

/// Calls `visit(key, natural)` for each range of the species with a home this near the place.
void each_range_near(const World& world, SpeciesId id, Vec2 place, double within_m,
                     const auto& visit) {
    const Species& species = world.content[id];
    const auto offer = [&](const RangeKey& key) {
        if (const NaturalHerd natural = natural_herd(world, key);
            natural.count > 0 && distance(natural.home, place) < within_m) {
            visit(key, natural);
        }
    };
    if (species.per_km2 > 0) {
        each_cell_near(place - wintering(world, species), within_m, range_side_m(species),
                       [&](Cell cell) {
                           offer({id, false, cell});
                       });
    }
    if (species.has(Habit::dens)) {
        each_cell_near(place, within_m, region_m, [&](Cell region) { offer({id, true, region}); });
    }
}

} // namespace ochre
