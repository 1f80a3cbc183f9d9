#include "sim/rules/chronicle/annals.hpp"

#include "sim/queries/people.hpp"

namespace ochre {
namespace {

constexpr double kcal_a_day = 2300;

/// At winter's end, if it has cost lives or most of the band's fat.
void judge_winter(World& world) {
    const Chronicle& chronicle = world.chronicle;
    const Turns from = world.now - 100 * one_day;
    const auto lost = std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
        return soul.died != never && soul.died > from &&
               (soul.cause == Cause::cold || soul.cause == Cause::hunger);
    });
    const bool lean = std::ranges::any_of(chronicle.tallies, [&](const Tally& tally) {
        return tally.turn > from && tally.fat_kg < 0.8 * world.species_of(world.player.body).fat_kg;
    });
    if (lost > 0 || lean) {
        record(world, {.what = Happening::hard_winter, .amount = static_cast<double>(lost)});
    }
}

SoulIndex soul_of(const World& world, EntityId person) {
    return world.people[person].life.soul;
}

} // namespace

void record(World& world, Annal annal) {
    annal.turn = world.now;
    world.chronicle.annals.push_back(std::move(annal));
}

void record_kill(World& world, EntityId victim, const event::Died& death) {
    const EntityId hunter = death.culprit;
    if (!world.is_member(hunter)) {
        return;
    }
    const Species& species = world.species_of(victim);
    const bool great = species.mass_kg >= world.balance.story.great_beast_kg ||
                       (species.hunts() && species.mass_kg >= world.balance.story.fierce_beast_kg);
    if (great && std::ranges::none_of(world.chronicle.annals, [&](const Annal& annal) {
            return annal.what == Happening::great_hunt && annal.name == species.name &&
                   world.now - annal.turn < 10 * one_year;
        })) {
        record(world, {.what = Happening::great_hunt,
                       .who = world.people[hunter].life.soul,
                       .name = species.name});
    }
}

void take_tally(World& world) {
    constexpr std::size_t most_tallies = 600;
    Tally tally{world.now, count_members(world)};
    double people = 0;
    const auto count_food = [&](const Lots& lots) {
        for (const Lot& lot : lots) {
            tally.food_days += lot.count * world.content[lot.item].kcal / kcal_a_day;
        }
    };
    for (const auto& [id, person] : world.people) {
        if (world.is_member(id)) {
            count_food(person.carried);
            tally.fat_kg += person.physique.fat_kg;
            ++people;
        }
    }
    for (const auto& row : world.stores) {
        count_food(row.component.lots);
    }
    tally.food_days /= std::max(1.0, people);
    tally.fat_kg /= std::max(1.0, people);
    std::vector<Tally>& tallies = world.chronicle.tallies;
    if (tallies.size() == most_tallies) {
        std::size_t i = 0;
        std::erase_if(tallies, [&](const Tally& /*old*/) { return i++ % 2 == 1; });
    }
    tallies.push_back(tally);
    if (date_of(world.now).day <= 10 && tallies.size() > 1) {
        judge_winter(world);
    }
}

void record_death(World& world, EntityId /*person*/, const fact::LifeEnded& end) {
    const Turns age = world.now - world.chronicle.souls.at(end.soul).born;
    record(
        world,
        {.what = Happening::death, .who = end.soul, .amount = static_cast<double>(age / one_year)});
}

void record_birth(World& world, EntityId mother) {
    const Person& person = world.people[mother];
    record(world,
           {.what = Happening::birth, .who = person.life.infants.back(), .name = person.name});
}

void record_coming_of_age(World& world, EntityId person) {
    record(world, {.what = Happening::came_of_age, .who = soul_of(world, person)});
}

void record_victory(World& world, EntityId person) {
    record(world, {.what = Happening::won, .who = soul_of(world, person)});
}

void record_pairing(World& world, EntityId person, const event::Paired& pairing) {
    record(world, {.what = Happening::paired,
                   .who = soul_of(world, person),
                   .name = world.people[pairing.mate].name});
}

void record_lost_lore(World& world, EntityId person, const event::LoreLost& loss) {
    record(world, {.what = Happening::lore_lost,
                   .who = soul_of(world, person),
                   .name = world.content[loss.skill].name});
}

void record_journey(World& world, EntityId leader, const event::JourneyEnded& journey) {
    if (const double km = distance(journey.start, world.place_of(leader)) / 1000;
        km >= world.balance.story.journey_from_km) {
        record(world, {.what = Happening::journey, .amount = km});
    }
}

void record_move(World& world, EntityId /*leader*/, const event::CampMoved& move) {
    record(world,
           {.what = Happening::camp_moved, .amount = distance(world.camp, move.from) / 1000});
}

void record_meeting(World& world, EntityId /*band*/, const event::BandMet& met) {
    record(world, {.what = Happening::met, .name = met.band_name});
}

void record_joining(World& world, EntityId person, const event::Joined& joined) {
    record(world,
           {.what = Happening::joined, .who = soul_of(world, person), .name = joined.band_name});
}

void record_alliance(World& world, EntityId band) {
    record(world, {.what = Happening::allied, .name = world.bands[band].name});
}

void record_robbery(World& world, EntityId /*thief*/, const event::Robbed& robbery) {
    record(world, {.what = Happening::robbed, .name = robbery.band_name});
}

void record_raid(World& world, EntityId first, const event::StrangersCame& came) {
    if (world.bands[world.people[first].band].presence == Presence::raiding) {
        record(world, {.what = Happening::raided, .name = came.band_name});
    }
}

void record_claim(World& world, EntityId /*person*/) {
    record(world, {.what = Happening::cave_claimed});
}

void record_lost_cave(World& world, EntityId /*band*/, const event::CaveTaken& taken) {
    record(world, {.what = Happening::cave_taken, .name = taken.band_name});
}

} // namespace ochre
