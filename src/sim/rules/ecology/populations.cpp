#include "sim/rules/ecology/populations.hpp"

#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/harm/harm.hpp"
#include <set>

namespace ochre {
namespace {

/// For each region and species with a stored range, its numbers against those of untouched land.
class Census {
public:
    explicit Census(const World& world) : world_(world) {
        for (const auto& [key, range] : world.ranges) {
            const NaturalHerd natural = natural_herd(world, key);
            lacking_[region_of(key)][key.species] += natural.count - count_in(world, key, natural);
        }
    }

    Cell region_of(const RangeKey& key) const {
        return key.den ? key.cell
                       : cell_of(centre_of(key.cell, range_side_m(world_.content[key.species])),
                                 region_m);
    }

    /// By mass, of the species in the region that pass the test; 1 if none has been disturbed.
    double share(Cell region, const auto& counts) const {
        constexpr double habitable_km2 = 0.5 * region_m * region_m / 1e6;
        double whole_kg = 1e-9;
        double lacking_kg = 0;
        for (const auto& [id, lacking] : lacking_.at(region)) {
            if (const Species& species = world_.content[id]; counts(species)) {
                whole_kg += species.per_km2 * habitable_km2 * species.mass_kg;
                lacking_kg += lacking * species.mass_kg;
            }
        }
        return std::clamp(1 - lacking_kg / whole_kg, 0.0, 1.0);
    }

private:
    const World& world_;
    std::map<Cell, std::map<SpeciesId, int>> lacking_;
};

void gain(World& world, SpeciesId species, Range& range, Beast beast, Dice& dice) {
    world.ledger.credit(species);
    if (const Herd* herd = world.herds.find(range.herd)) {
        add_member(world, range.herd, place_of_herd(world, *herd) + dice.within(3), beast);
    } else {
        range.beasts.push_back(beast);
    }
}

void lose(World& world, SpeciesId species, Range& range, Cause cause) {
    if (const Herd* herd = world.herds.find(range.herd)) {
        die(world, herd->members.back(), cause, {});
    } else if (!range.beasts.empty()) {
        range.beasts.pop_back();
        world.ledger.debit(species);
    }
}

void breed(World& world, Range& range, const Species& species, int count, double room, Dice& dice) {
    const double expected =
        count >= std::min(2, species.herd_min) ? count * species.young_a_year : 0;
    const auto young = static_cast<int>(std::min(expected + dice.fraction(), room - count));
    for (int i = 0; i < young; ++i) {
        gain(world, world.content.id_of(species), range,
             {1, world.now + span_of(species.grown_in_days, one_day)}, dice);
    }
}

/// True once the range is as the seed made it, and folded.
bool tend(World& world, const Census& census, const RangeKey& key, Range& range) {
    const Species& species = world.content[key.species];
    const NaturalHerd natural = natural_herd(world, key);
    const int count = count_in(world, key, natural);
    const Cell region = census.region_of(key);
    const bool folded = !world.herds.has(range.herd);
    Dice dice(world.setting.terrain.seed, "ecology", key.cell.x, key.cell.z, hash_text(species.id),
              world.now.count);
    const double prey =
        species.diet == Diet::meat
            ? census.share(region, [&](const Species& other) { return preys_on(species, other); })
            : 1;
    const double room = natural.count * std::min(1.0, 0.3 + prey) *
                        (summer_of(world.now) > -0.5 ? world.balance.ecology.summer_plenty : 1);
    if (date_of(world.now).day == species.born_on_day) {
        breed(world, range, species, count, room, dice);
    }
    if (count > room + 0.5 && dice.chance((count - room) / world.balance.ecology.starves_in_days)) {
        lose(world, key.species, range, Cause::hunger);
    } else if (const double gaps = std::min<double>(natural.count, room + 0.5) - count; gaps >= 1) {
        const double kin =
            census.share(region, [&](const Species& other) { return &other == &species; });
        // A herd that is individuals has real predators.
        const double hunters =
            folded && !species.hunts()
                ? census.share(region,
                               [&](const Species& other) { return preys_on(other, species); })
                : 0;
        if (dice.chance(gaps * mix(world.balance.ecology.from_afar, 1, kin) /
                        species.restock_days)) {
            gain(world, key.species, range, {}, dice);
        } else if (dice.chance(count * hunters * world.balance.ecology.predation / 365)) {
            lose(world, key.species, range, Cause::wounds);
        }
    }
    for (Beast& beast : range.beasts) {
        beast.health = std::min(1.0, beast.health + 24 / species.heals_in_h);
    }
    return folded && std::ssize(range.beasts) == natural.count &&
           std::ranges::all_of(range.beasts, [](const Beast& beast) { return beast.health == 1; });
}

/// Tame, gone wild again or put there: no range keeps count of them. They age one by one, and only
/// in the second half of a life.
void age_strays(World& world) {
    std::set<EntityId> ranged;
    for (const auto& entry : world.ranges) {
        ranged.insert(entry.second.herd);
    }
    for (const EntityId id : world.animals.ids_where(
             [&](const Animal& animal) { return !ranged.contains(animal.herd); })) {
        const double prime_y = world.species_of(id).lives_years / 2;
        if (world.now >= world.animals[id].grown_at + span_of(prime_y, one_year) &&
            world.dice(id, "old age").chance(1 / prime_y)) {
            die(world, id, Cause::old_age, {});
        }
    }
}

} // namespace

void tend_populations(World& world) {
    const Census census(world);
    for (auto entry = world.ranges.begin(); entry != world.ranges.end();) {
        auto& [key, range] = *entry;
        const bool as_seeded = tend(world, census, key, range);
        world.ledger.debit(key.species, as_seeded ? natural_herd(world, key).count : 0);
        entry = as_seeded ? world.ranges.erase(entry) : ++entry;
    }
}

void age_animals(World& world) {
    age_strays(world);
    for (auto& [key, range] : world.ranges) {
        const Species& species = world.content[key.species];
        Dice dice(world.setting.terrain.seed, "old age", key.cell.x, key.cell.z,
                  hash_text(species.id), world.now.count);
        for (int left = count_in(world, key, {}); left > 0; --left) {
            if (dice.chance(1 / species.lives_years)) {
                lose(world, key.species, range, Cause::old_age);
            }
        }
    }
}

} // namespace ochre
