#include "sim/rules/chronicle/tallies.hpp"

#include "sim/queries/grounds.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/rules/chronicle/annals.hpp"
#include "sim/rules/chronicle/places.hpp"
#include "world/climate.hpp"

namespace ochre {
namespace {

constexpr double kcal_a_day = 2300;

/// At winter's end, if it has cost lives or most of the band's fat.
void judge_winter(World& world, EntityId band) {
    const Chronicle& chronicle = world.bands[band].chronicle;
    const Turns from = world.now - 100 * one_day;
    const auto lost = std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
        return soul.died != never && soul.died > from &&
               (soul.cause == Cause::cold || soul.cause == Cause::hunger);
    });
    const bool lean = std::ranges::any_of(chronicle.tallies, [&](const Tally& tally) {
        return tally.turn > from && tally.fat_kg < 0.8 * world.content[world.setting.people].fat_kg;
    });
    if (lost > 0 || lean) {
        record(world, band, {.what = AnnalKind::hard_winter, .amount = static_cast<double>(lost)});
    } else if (world.now > world.bands[band].aims.since + 100 * one_day &&
               usual_temperature_c(world.bands[band].camp, 0, world.now - 45 * one_day) < 0 &&
               !world.setting.is_flat()) {
        record(world, band,
               {.what = AnnalKind::wintered, .amount = outlook_of(world, band).food_days});
    }
}

void tally_up(World& world, EntityId band) {
    constexpr std::size_t most_tallies = 600;
    Tally tally{world.now, world.bands[band].count()};
    double people = 0;
    const auto count_food = [&](const Lots& lots) {
        for (const Lot& lot : lots) {
            tally.food_days += lot.count * world.content[lot.item].kcal / kcal_a_day;
        }
    };
    for (const EntityId id : living_members(world, band)) {
        const Person& person = world.people[id];
        count_food(person.carried);
        tally.fat_kg += person.physique.fat_kg;
        ++people;
    }
    for (const auto& row : world.stores) {
        if (const EntityId owner = world.built[row.id].owner; !owner || owner == band) {
            count_food(row.component.lots);
        }
    }
    tally.food_days /= std::max(1.0, people);
    tally.fat_kg /= std::max(1.0, people);
    std::vector<Tally>& tallies = world.bands[band].chronicle.tallies;
    if (tallies.size() == most_tallies) {
        std::size_t i = 0;
        std::erase_if(tallies, [&](const Tally& /*old*/) { return i++ % 2 == 1; });
    }
    tallies.push_back(tally);
    if (date_of(world.now).day <= 10 && tallies.size() > 1) {
        judge_winter(world, band);
    }
}

/// One annal for a season at a ground, which keeps the most that the band had there.
void note_harvest(World& world, EntityId id) {
    constexpr double worth_telling_days = 20;
    Band& band = world.bands[id];
    const std::optional<GroundKey> here = ground_at_camp(world, band);
    if (!here || !is_in_season(world.content[here->plenty], world.now) ||
        world.now < band.policy.camped_at + 3 * one_day) {
        return;
    }
    const Plenty& plenty = world.content[here->plenty];
    const double days = outlook_of(world, id).food_days;
    const auto told = std::ranges::find_if(band.chronicle.annals, [&](const Annal& annal) {
        return annal.what == AnnalKind::harvest && world.now < annal.turn + 90 * one_day &&
               annal.name == plenty.name;
    });
    if (told != band.chronicle.annals.end()) {
        told->amount = std::max(told->amount, days);
    } else if (days >= worth_telling_days) {
        record(world, id, {.what = AnnalKind::harvest, .name = plenty.name, .amount = days});
    }
}

/// A player who only looks through another's eyes has not changed who leads.
void note_new_leader(World& world, EntityId id) {
    const Chronicle& chronicle = world.bands[id].chronicle;
    const Turns since = world.now - std::min(world.now, chronicle.leader_died);
    if (since >= 3 * one_day && since < 4 * one_day &&
        !(std::ranges::any_of(chronicle.annals, [&](const Annal& annal) {
            return annal.what == AnnalKind::chose && annal.turn > chronicle.leader_died;
        }))) {
        record(world, head_of(world, id), {.what = AnnalKind::leads});
    }
}

} // namespace

void take_tally(World& world) {
    for (const EntityId band : played_bands(world)) {
        tally_up(world, band);
    }
}

void review_day(World& world) {
    for (const EntityId band : played_bands(world)) {
        if (world.is_alive(head_of(world, band)) && !world.bands[band].journey.moves_camp()) {
            name_camp(world, band);
            note_harvest(world, band);
            note_new_leader(world, band);
        }
    }
}

} // namespace ochre
