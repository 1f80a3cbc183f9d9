#include "sim/rules/happenings/beasts.hpp"

#include "sim/queries/grounds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/wounds.hpp"
#include "sim/rules/things/carcasses.hpp"

namespace ochre {
namespace {

constexpr double lives_within_m = 12'000;

SpeciesId take_one(World& world, const Occurrence& occurrence, Dice& dice) {
    const Happening& happening = world.content[occurrence.happening];
    const Wanted wanted = [&](const Species& species) {
        const SpeciesId id = world.content.id_of(species);
        return occurrence.species ? id == occurrence.species : contains(happening.species, id);
    };
    const int count = count_wild(world, occurrence.place, lives_within_m, wanted);
    // The last in the count are those that are far from everyone.
    return count > 0 ? take_wild(world, occurrence.place, lives_within_m, wanted,
                                 dice.whole(count * 3 / 4, count - 1))
                     : SpeciesId{};
}

/// On a bank, out of sight of everyone.
std::optional<Vec2> bank_near(const World& world, Vec2 camp, Dice& dice) {
    for (int tries = 0; tries < 40; ++tries) {
        const Vec2 way = heading(dice.between(0, full_turn));
        const std::optional<Vec2> site =
            camp_site_near(world.land.terrain(), camp + way * dice.between(1200, 2600));
        if (site && distance(*site, camp) < 3000 && distance(*site, camp) > 900 &&
            !is_anyone_near(world, *site, 500) && world.land.going_at(*site).is_passable()) {
            return site;
        }
    }
    return std::nullopt;
}

bool bring_beast(World& world, Occurrence& occurrence, Dice& dice, double to_water_m) {
    const std::optional<Vec2> bank = bank_near(world, occurrence.place, dice);
    occurrence.species = bank ? take_one(world, occurrence, dice) : SpeciesId{};
    if (!bank || !occurrence.species) {
        return false;
    }
    const Terrain& terrain = world.land.terrain();
    occurrence.place =
        *bank + terrain.landward(*bank) * (to_water_m - terrain.relief(*bank).to_water_m);
    occurrence.beast =
        world.herds[add_herd(world, occurrence.species, occurrence.place, 1, 0)].members.front();
    return true;
}

} // namespace

std::string name_beast(const Happening& happening, Dice& dice) {
    return happening.names.empty() ? happening.name
                                   : happening.names[dice.bits() % happening.names.size()];
}

bool rouse_man_eater(World& world, Occurrence& occurrence, Dice& dice) {
    occurrence.name = name_beast(world.content[occurrence.happening], dice);
    return bring_beast(world, occurrence, dice, 30);
}

bool mire_beast(World& world, Occurrence& occurrence, Dice& dice) {
    if (!bring_beast(world, occurrence, dice, 5)) {
        return false;
    }
    Herd& herd = world.herds[world.animals[occurrence.beast].herd];
    herd.mood = Mood::held;
    herd.blind_until = occurrence.until + one_day;
    world.creatures[occurrence.beast].health *= world.content[occurrence.happening].amount;
    return true;
}

bool strand_carcasses(World& world, Occurrence& occurrence, Dice& dice) {
    const std::optional<Vec2> bank = bank_near(world, occurrence.place, dice);
    for (int i = 0; bank && i < world.content[occurrence.happening].amount; ++i) {
        if (const SpeciesId species = take_one(world, occurrence, dice)) {
            occurrence.species = species;
            add_carcass(world, species,
                        *bank - world.land.terrain().landward(*bank) * 14 + dice.within(8));
        }
    }
    occurrence.place = bank.value_or(occurrence.place);
    return static_cast<bool>(occurrence.species);
}

bool fail_migration(World& world, Occurrence& occurrence, Dice& /*dice*/) {
    const Band& band = world.bands[occurrence.band];
    const std::optional<GroundKey> key = ground_at_camp(world, band);
    if (!key || !world.content[key->plenty].species ||
        is_in_season(world.content[key->plenty], world.now)) {
        return false;
    }
    const Plenty& plenty = world.content[key->plenty];
    occurrence.ground = *key;
    occurrence.species = plenty.species;
    occurrence.name = plenty.name;
    occurrence.from = world.now + days_until_season(plenty, world.now) * one_day;
    occurrence.until = end_of_season(plenty, world.now);
    return true;
}

void follow_man_eater(World& world, Occurrence& occurrence) {
    const Animal* animal = world.animals.find(occurrence.beast);
    const Band* band = world.bands.find(occurrence.band);
    if (animal == nullptr || band == nullptr ||
        distance(band->camp, world.place_of(occurrence.beast)) >
            1000 * world.content[occurrence.happening].reach_km) {
        occurrence.until = std::min(occurrence.until, world.now);
        return;
    }
    occurrence.place = world.place_of(occurrence.beast);
    const auto is_its_range = [&](const auto& entry) { return entry.second.herd == animal->herd; };
    if (occurrence.count == 0) {
        occurrence.count = 1;
        if (world.herds[animal->herd].members.size() > 1 ||
            std::ranges::any_of(world.ranges, is_its_range)) {
            part_from_herd(world, occurrence.beast);
        }
    }
    // It doesn't vanish before anyone's eyes.
    if (world.now >= occurrence.until && is_anyone_near(world, occurrence.place, 200)) {
        occurrence.until = world.now + one_hour;
    }
}

void release_beast(World& world, const Occurrence& occurrence) {
    const Animal* animal = world.animals.find(occurrence.beast);
    if (animal == nullptr) {
        return;
    }
    if (works_of(world, occurrence) == Works::mired) {
        die(world, occurrence.beast, Cause::fatigue, {});
        return;
    }
    const Vec2 place = world.place_of(occurrence.beast);
    shed_missiles(world, occurrence.beast);
    leave_herd(world, occurrence.beast);
    world.remove(occurrence.beast);
    world.ledger.debit(occurrence.species);
    return_to_wild(world, occurrence.species, place, lives_within_m / 4);
}

} // namespace ochre
