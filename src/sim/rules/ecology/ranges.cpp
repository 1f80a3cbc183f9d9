#include "sim/rules/ecology/ranges.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/wounds.hpp"

namespace ochre {
namespace {

constexpr Turns haunted_for = 30 * one_minute;

double side_of(const Haunt& haunt) {
    return individual_within_m.at(haunt.size) / 2;
}

/// From its middle, to take in what is near anyone who is in it.
double reach_of(const Haunt& haunt) {
    return individual_within_m.at(haunt.size) + 0.3 * side_of(haunt);
}

void unfold(World& world, const RangeKey& key, const NaturalHerd& natural) {
    const auto stored = world.ranges.find(key);
    if ((stored != world.ranges.end() && stored->second.beasts.empty()) ||
        keeps_away(world, key, natural.home)) {
        return;
    }
    const Species& species = world.content[key.species];
    // One that is on its way over a lake or a peak is left to pass unseen.
    if (species.migrates_km > 0 && species.medium == Medium::land &&
        (!world.land.going_at(natural.home).is_passable() ||
         world.land.going_at(natural.home).wet)) {
        return;
    }
    Range& range = stored_range(world, key);
    range.herd = add_herd(world, key.species, natural.home, std::exchange(range.beasts, {}));
    world.herds[range.herd].hungry_at =
        world.now +
        span_of(species.hungry_after_h * world.dice(range.herd, "fed").fraction(), one_hour);
}

void unfold_round(World& world, const Haunt& haunt, bool migrants_only) {
    for (const Species& species : world.content.all<Species>()) {
        if (size_class(species) == haunt.size && (!migrants_only || species.migrates_km > 0)) {
            each_range_near(world, world.content.id_of(species),
                            centre_of(haunt.cell, side_of(haunt)), reach_of(haunt),
                            [&](const RangeKey& key, const NaturalHerd& natural) {
                                unfold(world, key, natural);
                            });
        }
    }
}

bool is_haunted(const World& world, std::int32_t size, Vec2 place) {
    for (auto entry = world.haunts.lower_bound({size, {INT32_MIN, 0}});
         entry != world.haunts.end() && entry->first.size == size; ++entry) {
        if (distance(centre_of(entry->first.cell, side_of(entry->first)), place) <
            1.1 * reach_of(entry->first)) {
            return true;
        }
    }
    return false;
}

/// What it has yet to lose by bleeding, it loses now.
void fold(World& world, Range& range) {
    for (const EntityId member : std::vector(world.herds[range.herd].members)) {
        const Creature& creature = world.creatures[member];
        const double health = (creature.health - creature.bleeding) / full_health(world, member);
        if (health > 0) {
            range.beasts.push_back({std::min(1.0, health), world.animals[member].grown_at});
            shed_missiles(world, member);
        } else {
            die(world, member, Cause::wounds, {});
        }
    }
    if (const EntityId herd = std::exchange(range.herd, {}); world.herds.has(herd)) {
        remove_herd(world, herd);
    }
}

/// One that has learnt to keep away makes off, and is gone once it is out of everyone's sight.
bool has_made_off(World& world, const RangeKey& key, Herd& herd) {
    constexpr double out_of_sight_m = 550;
    if (herd.master || !herd.is_unaware() ||
        !keeps_away(world, key, natural_herd(world, key).home)) {
        return false;
    }
    const Vec2 place = place_of_herd(world, herd);
    const EntityId person = nearest_person(world, place, out_of_sight_m).found;
    if (person && world.content[herd.species].medium == Medium::land) {
        herd.home =
            kept_on_continent(place + unit(place - world.place_of(person)) * out_of_sight_m -
                              wintering(world, world.content[herd.species]));
    }
    return !person;
}

/// Whether a herd that is individuals need be so no longer.
bool is_left_behind(World& world, const RangeKey& key, Herd& herd) {
    const std::int32_t size = size_class(world.content[key.species]);
    // Migrants that the land has held up find their way on, once nobody is looking.
    const bool passing = world.content[key.species].migrates_km > 0 && !herd.watched;
    return has_made_off(world, key, herd) ||
           ((passing || !is_haunted(world, size, place_of_herd(world, herd))) &&
            !is_haunted(world, size, natural_herd(world, key).home));
}

/// Calls `visit(species, count, herd, key)`, where the herd is none for a range that is folded,
/// until it gives true.
void each_wild(const World& world, Vec2 place, double within_m, const Wanted& wanted,
               const auto& visit) {
    bool done = false;
    each_herd_near(world, place, within_m, [&](EntityId id) {
        const Herd& herd = world.herds[id];
        if (!done && !herd.master && wanted(world.content[herd.species]) &&
            distance(place_of_herd(world, herd), place) < within_m) {
            done = visit(herd.species, static_cast<int>(herd.members.size()), id, RangeKey{});
        }
    });
    for (const Species& species : world.content.all<Species>()) {
        if (!wanted(species)) {
            continue;
        }
        each_range_near(
            world, world.content.id_of(species), place, within_m,
            [&](const RangeKey& key, const NaturalHerd& natural) {
                const auto stored = world.ranges.find(key);
                if (!done &&
                    (stored == world.ranges.end() || !world.herds.has(stored->second.herd)) &&
                    !keeps_away(world, key, natural.home)) {
                    done = visit(key.species, count_in(world, key, natural), EntityId{}, key);
                }
            });
    }
}

} // namespace

void survey_round(World& world, EntityId person) {
    const Vec2 place = world.place_of(person);
    for (std::int32_t size = 0; size < std::ssize(individual_within_m); ++size) {
        const Haunt haunt{size, cell_of(place, side_of({size}))};
        if (world.haunts.insert_or_assign(haunt, world.now).second) {
            unfold_round(world, haunt, false);
        }
    }
}

void survey_ranges(World& world) {
    for (const auto& row : world.people) {
        // One who has been still all this while is noted only now and then.
        const bool stirred = world.bodies[row.id].until + one_minute >= world.now;
        if ((stirred || world.now % (10 * one_minute) == Turns{}) && world.is_alive(row.id)) {
            survey_round(world, row.id);
        }
    }
}

void fold_ranges(World& world) {
    std::erase_if(world.haunts,
                  [&](const auto& entry) { return entry.second + haunted_for < world.now; });
    for (auto entry = world.ranges.begin(); entry != world.ranges.end();) {
        auto& [key, range] = *entry;
        bool as_seeded = false;
        if (Herd* herd = world.herds.find(range.herd);
            herd != nullptr && is_left_behind(world, key, *herd)) {
            const int count = natural_herd(world, key).count;
            fold(world, range);
            as_seeded = std::ssize(range.beasts) == count &&
                        std::ranges::all_of(range.beasts,
                                            [](const Beast& beast) { return beast.health == 1; });
            world.ledger.debit(key.species, as_seeded ? count : 0);
        }
        entry = as_seeded ? world.ranges.erase(entry) : ++entry;
    }
    // Herds come by on their migration, and once a night an emptied range may have a stray.
    const bool nightly = world.now % one_day == one_hour;
    if (nightly || is_migrating_time(world.now)) {
        for (const auto& entry : world.haunts) {
            unfold_round(world, entry.first, !nightly);
        }
    }
}

int count_in(const World& world, const RangeKey& key, const NaturalHerd& natural) {
    const auto stored = world.ranges.find(key);
    if (stored == world.ranges.end()) {
        return natural.count;
    }
    const Herd* herd = world.herds.find(stored->second.herd);
    return static_cast<int>(herd != nullptr ? herd->members.size() : stored->second.beasts.size());
}

Range& stored_range(World& world, const RangeKey& key) {
    const auto [entry, fresh] = world.ranges.try_emplace(key);
    if (fresh) {
        entry->second.beasts =
            natural_beasts(world, world.content[key.species], natural_herd(world, key).count);
        world.ledger.credit(key.species, std::ssize(entry->second.beasts));
    }
    return entry->second;
}

int count_wild(const World& world, Vec2 place, double within_m, const Wanted& wanted) {
    int total = 0;
    each_wild(world, place, within_m, wanted, [&](SpeciesId, int count, EntityId, const RangeKey&) {
        total += count;
        return false;
    });
    return total;
}

SpeciesId take_wild(World& world, Vec2 place, double within_m, const Wanted& wanted, int number) {
    std::tuple<SpeciesId, EntityId, RangeKey> chosen;
    each_wild(world, place, within_m, wanted,
              [&](SpeciesId species, int count, EntityId herd, const RangeKey& key) {
                  chosen = {species, herd, key};
                  number -= count;
                  return number < 0;
              });
    const auto& [species, herd, key] = chosen;
    if (herd) {
        const EntityId member = world.herds[herd].members.back();
        shed_missiles(world, member);
        leave_herd(world, member);
        world.remove(member);
    } else {
        stored_range(world, key).beasts.pop_back();
    }
    world.ledger.debit(species);
    return species;
}

void return_to_wild(World& world, SpeciesId species, Vec2 place, double within_m) {
    std::optional<std::pair<EntityId, RangeKey>> found;
    const Wanted kin = [&](const Species& other) { return &other == &world.content[species]; };
    for (int times = 1; !found && times <= 16; times *= 4) {
        each_wild(world, place, times * within_m, kin,
                  [&](SpeciesId, int, EntityId herd, const RangeKey& key) {
                      found = {herd, key};
                      return true;
                  });
    }
    if (!found) {
        // A herd with no range never folds, so a migrant would be followed for its whole way.
        if (world.content[species].migrates_km == 0) {
            add_herd(world, species, place, 1, 0);
        }
        return;
    }
    world.ledger.credit(species);
    if (found->first) {
        add_member(world, found->first, place_of_herd(world, world.herds[found->first]), {});
    } else {
        stored_range(world, found->second).beasts.emplace_back();
    }
}

} // namespace ochre
